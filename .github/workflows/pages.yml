# Puts the course online with GitHub Pages; docs/site.md has the steps. It has not yet been run on GitHub.
name: Website
on:
  workflow_dispatch:
    inputs:
      ciphers_only:
        description: Only the ciphers, with no word of the game
        type: boolean
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: { python-version: "3.12" }
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - run: pip install . -c constraints.txt
      - run: ktane-lab site --out site ${{ inputs.ciphers_only && '--ciphers-only' || '' }}
      - uses: actions/upload-pages-artifact@v4
        with: { path: site }
      - id: deploy
        uses: actions/deploy-pages@v4
