name: Packages

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # A program that is built on an older Linux runs on the newer ones too.
        system: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: cargo xtask package
      - uses: actions/upload-artifact@v5
        with:
          name: server-${{ runner.os }}
          path: target/package/quoridor-server-*
      - if: runner.os == 'Linux'
        uses: actions/upload-artifact@v5
        with:
          name: site-and-element
          path: |
            target/package/quoridor-site-*
            target/package/*.tgz

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft ./*
        env:
          GH_TOKEN: ${{ github.token }}
