name: Test
on:
  push: { branches: [main] }
  pull_request:
  workflow_call:
permissions: { contents: read }

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy: { matrix: { target: [test, check-long] } }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - run: make ${{ matrix.target }}
