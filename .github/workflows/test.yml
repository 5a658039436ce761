name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - if: runner.os != 'Windows'
        run: .ci/need build test
      - run: cargo build --release --locked
      - run: cargo test --locked --lib
      - run: cargo test --locked --profile dev --test snake -- --test-threads=8
