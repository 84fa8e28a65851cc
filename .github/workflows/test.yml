name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - name: Install Icarus Verilog, which conda-forge lacks for Apple Silicon
        if: runner.os == 'macOS'
        run: brew install icarus-verilog
      - uses: actions/cache@v5
        with:
          path: ${{ runner.temp }}/curvescope/stores
          key: tests-${{ matrix.os }}-${{ hashFiles('rtl/**', 'wasm/**') }}
          restore-keys: tests-${{ matrix.os }}-
      - run: npm test
        env:
          CURVESCOPE_CACHE: ${{ runner.temp }}/curvescope
