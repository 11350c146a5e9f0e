# Written by scripts/generate/actions.js.
name: Gatehouse recheck
description: Runs the gates again when an approval is given or withdrawn
inputs:
  workflow:
    description: The file name of the workflow that runs the gates. Unset, gatehouse.yml
  github-token:
    description: "Needs `actions: write` and `pull-requests: read`"
    default: ${{ github.token }}
runs:
  using: node24
  main: ../../dist/recheck.js
branding:
  icon: shield
  color: gray-dark
