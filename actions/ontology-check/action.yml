# Written by scripts/generate/actions.js.
name: Gatehouse ontology-check
description: A methodology's documents agree, and every requirement has a scenario
inputs:
  base:
    description: The branch or commit to compare with
  all:
    description: Audit the whole tree; nothing is inherited (true or false)
  coverage:
    description: Coverage reports, where they are not found unaided (one a line)
  strict:
    description: Block on evidence that cannot be verified (true or false)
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
  main: ../../dist/ontology-check.js
branding:
  icon: shield
  color: gray-dark
