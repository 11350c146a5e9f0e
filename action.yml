# Written by scripts/generate/actions.js.
name: Gatehouse
description: Required status checks for pull requests that coding agents write
inputs:
  gates:
    description: The gates to run, set apart by commas, spaces or lines. Unset, the policy chooses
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
    value: ${{ steps.gates.outputs.verdict }}
  errors:
    description: The number of errors
    value: ${{ steps.gates.outputs.errors }}
  warnings:
    description: The number of warnings
    value: ${{ steps.gates.outputs.warnings }}
  report:
    description: The path of the JSON report
    value: ${{ steps.gates.outputs.report }}
  impact:
    description: With the impact input, the scenarios that the change affects as a JSON list, or ALL
    value: ${{ steps.gates.outputs.impact }}
runs:
  using: composite
  steps:
    - id: gates
      shell: bash
      run: exec node "$GITHUB_ACTION_PATH/dist/suite.js"
      env:
        INPUT_GATES: ${{ inputs.gates }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_ALL: ${{ inputs.all }}
        INPUT_COVERAGE: ${{ inputs.coverage }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_THROUGH: ${{ inputs.through }}
        INPUT_UPDATE: ${{ inputs.update }}
        INPUT_NO-CACHE: ${{ inputs.no-cache }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_MERGE-SHARDS: ${{ inputs.merge-shards }}
        INPUT_MUTATION-BUDGET: ${{ inputs.mutation-budget }}
        INPUT_MUTATION-WORKERS: ${{ inputs.mutation-workers }}
        INPUT_MUTATION-REPORT: ${{ inputs.mutation-report }}
        INPUT_MUTATION-JSON: ${{ inputs.mutation-json }}
        INPUT_MUTATION-HTML: ${{ inputs.mutation-html }}
        INPUT_RED-PROOF: ${{ inputs.red-proof }}
        INPUT_ACCEPTANCE-WIRING: ${{ inputs.acceptance-wiring }}
        INPUT_IMPACT: ${{ inputs.impact }}
        INPUT_WORKING-DIRECTORY: ${{ inputs.working-directory }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_SARIF-FILE: ${{ inputs.sarif-file }}
        INPUT_GITHUB-TOKEN: ${{ inputs.github-token }}
branding:
  icon: shield
  color: gray-dark
