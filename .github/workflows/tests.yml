# This workflow has never run. The README says where the tests really have.
name: tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.10", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      # In a venv, as users have it: on Windows its Python is a launcher.
      - run: python -m venv .venv
      - if: runner.os == 'Windows'
        run: Add-Content $env:GITHUB_PATH "$PWD\.venv\Scripts"
      - if: runner.os != 'Windows'
        run: echo "$PWD/.venv/bin" >> "$GITHUB_PATH"
      - run: python -m pip install -e ".[test]"
      - run: python -m pytest -n auto
      - run: python -m pytest -n auto -m exhaustive
