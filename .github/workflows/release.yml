name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Empty where the repository has no site, and the game then copies codes.
  address:
    runs-on: ubuntu-latest
    permissions:
      pages: read
    outputs:
      site: ${{ steps.pages.outputs.site }}
    steps:
      - id: pages
        run: |
          site=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url) || site=
          echo "site=$site" >>"$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}

  archive:
    needs: address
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
      MARBLE_ESCAPE_SITE: ${{ needs.address.outputs.site }}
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
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      # Whichever of the two workflows ends first makes the release.
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" marble-escape-*
