name: Gatehouse
on:
  pull_request:
  merge_group:
permissions:
  contents: read
  pull-requests: write
jobs:
  gatehouse:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - name: Install what the tests need
        run: |
          . scripts/setup.sh
          need actionlint
          install_packages
          echo "$PWD/.tools/bin" >> "$GITHUB_PATH"
      # These measure no coverage, and the Test workflow runs them.
      - run: npm test -- --coverage --testPathIgnorePatterns test/act/ test/limits/ test/project/
      - uses: ./
        with:
          gates: arch-fitness, crap-diff, test-integrity
          all: true
  mutation:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - name: Install what the tests need
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          . scripts/setup.sh
          need act actionlint
          install_packages
          echo "$PWD/.tools/bin" >> "$GITHUB_PATH"
      - uses: ./actions/differential-mutation
