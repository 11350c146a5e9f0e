# yaml-language-server: $schema=../gatehouse.schema.json
architecture:
  # Imports run down this list, and no gate imports another.
  layers:
    - name: cli
      paths: src/cli
      may_not_import: [action, github]
    - name: action
      paths: src/action
      may_not_import: [cli]
    - name: github
      paths: src/github
      may_not_import: [cli, action]
    - name: report
      paths: src/report
      may_not_import: [cli, action, github]
    - name: suite
      paths: src/suite
      may_not_import: [cli, action, github, report]
    - name: handoff
      paths: src/gates/handoff-gate
      may_not_import: [cli, action, github, report, suite, ontology, arch, crap, mutation, integrity]
    - name: ontology
      paths: src/gates/ontology-check
      may_not_import: [cli, action, github, report, suite, handoff, arch, crap, mutation, integrity]
    - name: arch
      paths: src/gates/arch-fitness
      may_not_import: [cli, action, github, report, suite, handoff, ontology, crap, mutation, integrity]
    - name: crap
      paths: src/gates/crap-diff
      may_not_import: [cli, action, github, report, suite, handoff, ontology, arch, mutation, integrity]
    - name: mutation
      paths: src/gates/differential-mutation
      may_not_import: [cli, action, github, report, suite, handoff, ontology, arch, crap, integrity]
    - name: integrity
      paths: src/gates/test-integrity
      may_not_import: [cli, action, github, report, suite, handoff, ontology, arch, crap, mutation]
    - name: process
      paths: src/process
      may_not_import: [cli, action, github, report, suite, handoff, ontology, arch, crap, mutation, integrity]
    - name: evidence
      paths: [src/coverage, src/scratch]
      may_not_import: [cli, action, github, report, suite, handoff, ontology, arch, crap, mutation, integrity, process]
    - name: code
      paths: src/code
      may_not_import:
        [cli, action, github, report, suite, handoff, ontology, arch, crap, mutation, integrity, process, evidence]
    - name: policy
      paths: src/policy
      may_not_import:
        [
          cli,
          action,
          github,
          report,
          suite,
          handoff,
          ontology,
          arch,
          crap,
          mutation,
          integrity,
          process,
          evidence,
          code,
        ]
    - name: change
      paths: src/change
      may_not_import:
        [
          cli,
          action,
          github,
          report,
          suite,
          handoff,
          ontology,
          arch,
          crap,
          mutation,
          integrity,
          process,
          evidence,
          code,
          policy,
        ]
  forbidden_patterns:
    - pattern: "from '.*@actions/core"
      paths: [src, "!src/action"]
      reason: Only the action's shell talks to the runner, so that the CLI can share the rest.
    - pattern: \bconsole\.|process\.std(out|err)\b
      paths: [src/suite, src/process, src/coverage, src/code, src/policy, src/change, src/report]
      reason: Return findings, or call `progress`. Only the shells write.
  naming:
    - filename_must_match: ^[a-z0-9]+(-[a-z0-9]+)*(\.d)?\.ts$
      paths: src
      reason: Source files are named in kebab-case.
  file_size:
    overrides:
      - paths: src
        max_lines: 300
