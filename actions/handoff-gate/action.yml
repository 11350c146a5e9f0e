# Written by scripts/generate/actions.js.
name: Gatehouse handoff-gate
description: The work item that a pull request delivers went through every stage of its methodology
inputs:
  base:
    description: The branch or commit to compare with
  all:
    description: Audit the whole tree; nothing is inherited (true or false)
  coverage:
    description: Coverage reports, where they are not found unaided (one a line)
  strict:
    description: Block on evidence that cannot be verified (true or false)
  through:
    description: The last DAE checkpoint that a delivery needs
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
runs:
  using: node24
  main: ../../dist/handoff-gate.js
branding:
  icon: shield
  color: gray-dark
