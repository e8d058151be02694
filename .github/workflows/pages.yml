# This workflow has never run. docs/browser.md says how a teacher uses it.
name: pages

on: workflow_dispatch

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python -m pip install .
      - run: |
          mkdir site
          battleship web site/index.html
          battleship web --teacher teacher.html
      # Only site/ is published, so the solutions are not.
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - run: cp site/index.html pupils.html
      - uses: actions/upload-artifact@v4
        with:
          name: both-pages
          path: |
            pupils.html
            teacher.html

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
