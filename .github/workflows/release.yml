# Pushing a tag such as v0.3.0 publishes the downloads as a GitHub release.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # Debian 12 keeps the package's glibc old enough, whatever the runner has.
    container: rust:1-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag is the version in Cargo.toml
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[@#]//')"
      - run: make test
      - run: make dist
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: target/dist/*
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        # GitHub retires the Intel runner in August 2027. Take it out of this list by then.
        os: [macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup default stable
      - run: make test
      - run: make dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/dist/*
          if-no-files-found: error

  publish:
    needs: [linux, macos]
    # A Mac that fails costs only its own download.
    if: ${{ !cancelled() && needs.linux.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Write the checksums
        run: cd dist && sha256sum curses-snake* >SHA256SUMS
      - name: Publish the release
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
