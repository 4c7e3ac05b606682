name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The programs need a C library as new as their builder's, so that is Debian 12's.
          - { runner: ubuntu-latest, container: "rust:1-bookworm", target: x86_64-unknown-linux-gnu }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
          - { runner: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.12"
      - run: rustup toolchain install stable --profile minimal --no-self-update --target "$TARGET"
      - run: scripts/test
      - run: scripts/archive "$TARGET"
      - run: scripts/try-archive target/marble-escape-*-"$TARGET".*
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: target/marble-escape-*-${{ matrix.target }}.*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes marble-escape-*
        env:
          GH_TOKEN: ${{ github.token }}
