# Written by scripts/generate/actions.js.
name: Gatehouse differential-mutation
description: The tests notice when a changed function is broken
inputs:
  base:
    description: The branch or commit to compare with
  all:
    description: Audit the whole tree; nothing is inherited (true or false)
  coverage:
    description: Coverage reports, where they are not found unaided (one a line)
  strict:
    description: Block on evidence that cannot be verified (true or false)
  update:
    description: Write the verdicts to mutation-manifest.json (true or false)
  no-cache:
    description: Reuse no verdict of the mutation manifest (true or false)
  shard:
    description: Run one share of the mutants, into mutation-shards/
  merge-shards:
    description: Judge the mutants that mutation-shards/ holds (true or false)
  mutation-budget:
    description: How long mutants may run
  mutation-workers:
    description: How many test processes run at once
  mutation-report:
    description: "Another mutation tool's results to judge: the standard JSON, or a DAE manifest (one a line)"
  mutation-json:
    description: Write the standard mutation report
  mutation-html:
    description: Write the mutation report as a web page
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
  main: ../../dist/differential-mutation.js
branding:
  icon: shield
  color: gray-dark
