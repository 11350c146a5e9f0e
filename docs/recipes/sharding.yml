name: Mutation
on: pull_request
permissions:
  contents: read
jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - uses: OWNER/gatehouse/actions/differential-mutation@v1
        with:
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
          comment: never
      - uses: actions/upload-artifact@v6
        with:
          name: mutation-shard-${{ matrix.shard }}
          path: mutation-shards/
          overwrite: true
  differential-mutation:
    needs: shard
    # A skipped job counts as passed, so this one must run whatever became of the shards.
    if: always()
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v7
        with:
          pattern: mutation-shard-*
          merge-multiple: true
          path: mutation-shards
      - uses: OWNER/gatehouse/actions/differential-mutation@v1
        with:
          merge-shards: true
