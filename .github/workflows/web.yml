name: Web

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal --no-self-update --component clippy --target wasm32-unknown-unknown
      - run: cargo clippy --locked --package marble-escape --target wasm32-unknown-unknown -- -D warnings
      - run: scripts/test-web
      # An artifact is a zip with index.html at its root, which is what itch.io takes.
      - uses: actions/upload-artifact@v6
        with:
          name: marble-escape-web
          path: site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  pages:
    if: github.ref == 'refs/heads/main'
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v4
        id: deploy

  attach:
    if: github.ref_type == 'tag'
    needs: site
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: marble-escape-web
      - run: zip -r "../marble-escape-$GITHUB_REF_NAME-web.zip" .
      # Whichever of the two workflows ends first makes the release.
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" ../marble-escape-*-web.zip
