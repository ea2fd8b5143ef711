name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Lint, tests, sanitizers, the speed gate and the wheel
        run: bash .ci/run
      - name: Keep the gate's timings
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: gate-${{ matrix.os }}
          path: build/gate.json
