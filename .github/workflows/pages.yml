name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

# A deployment that has begun is left to finish.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Keep the tools that the build installs
        uses: actions/cache@v5
        with:
          path: ~/.cache/quoridor
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'tools/xtask/src/setup/*.rs') }}
          restore-keys: tools-${{ runner.os }}-
      - id: pages
        uses: actions/configure-pages@v5
      - run: cargo xtask build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          QUORIDOR_SERVER: ${{ vars.QUORIDOR_SERVER }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
