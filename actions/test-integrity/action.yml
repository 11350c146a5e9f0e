# Written by scripts/generate/actions.js.
name: Gatehouse test-integrity
description: No test was skipped, deleted or written so that it cannot fail
inputs:
  base:
    description: The branch or commit to compare with
  all:
    description: Audit the whole tree; nothing is inherited (true or false)
  coverage:
    description: Coverage reports, where they are not found unaided (one a line)
  strict:
    description: Block on evidence that cannot be verified (true or false)
  red-proof:
    description: Run new tests with and without the production change; {files} stands for the test files
  acceptance-wiring:
    description: Run acceptance tests with each Examples cell changed; {spec} and {ir} stand for the spec
  impact:
    description: List the DAE scenarios that the change affects (true or false)
  working-directory:
    description: The project to judge, relative to the workspace
  comment:
    description: "When to comment on the pull request: auto, always or never"
  sarif-file:
    description: Where to write the findings as SARIF, relative to the workspace
  github-token:
    description: For fetching the base, reading approvals and commenting
    default: ${{ github.token }}
outputs:
  verdict:
    description: pass, fail, skipped or error
  errors:
    description: The number of errors
  warnings:
    description: The number of warnings
  report:
    description: The path of the JSON report
  impact:
    description: With the impact input, the scenarios that the change affects as a JSON list, or ALL
runs:
  using: node24
  main: ../../dist/test-integrity.js
branding:
  icon: shield
  color: gray-dark
