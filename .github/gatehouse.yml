# yaml-language-server: $schema=../gatehouse.schema.json
architecture:
  # Imports run down this list, and no gate imports another.
  stacked: true
  layers:
    - { name: cli, paths: src/cli, may_not_import: [action, github] }
    - { name: action, paths: src/action }
    - { name: github, paths: src/github }
    - { name: report, paths: src/report }
    - { name: suite, paths: src/suite }
    - { name: handoff, paths: src/gates/handoff-gate, may_not_import: [ontology, arch, crap, mutation, integrity] }
    - { name: ontology, paths: src/gates/ontology-check, may_not_import: [arch, crap, mutation, integrity] }
    - { name: arch, paths: src/gates/arch-fitness, may_not_import: [crap, mutation, integrity] }
    - { name: crap, paths: src/gates/crap-diff, may_not_import: [mutation, integrity] }
    - { name: mutation, paths: src/gates/differential-mutation, may_not_import: [integrity] }
    - { name: integrity, paths: src/gates/test-integrity }
    - { name: process, paths: src/process }
    - { name: evidence, paths: [src/coverage, src/scratch] }
    - { name: code, paths: src/code }
    - { name: policy, paths: src/policy }
    - { name: change, paths: src/change }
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
mutation:
  # The tests start git, so a mutant takes seconds.
  budget_seconds: 3000
  # The code that decides what a change is and what blocks it. The tests of the rest run other tools, and are slower still.
  exclude:
    paths: ["**", "!src/change", "!src/suite", "!src/process"]
waivers:
  - rule: crap/score
    path: src/gates/differential-mutation/workers
    reason: The tests run these inside other test runners' processes, where jest measures no coverage.
  - rule: crap/score
    path: [bench, scripts]
    reason: Development tools. They run whole, in scripts/test or a benchmark, and are not shipped.
  - rule: arch/unresolved
    path: test/fixtures/demo
    reason: The demo lays these folders over one another.
  - rule: mutation/reads-mutant
    path: [src/gates/differential-mutation, src/gates/test-integrity, test/mutation, test/integrity]
    reason: This is the code that switches mutants on and looks for the switch, and its tests.
