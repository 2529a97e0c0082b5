name: Release gate

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/run
      - name: Keep the PDFs, the proofs and any snapshot differences
        if: always()
        uses: actions/upload-artifact@v4
        with:
          name: books
          path: |
            build/release/
            build/golden/
            dist/

  bounds:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python run.py wheels lowest

  # No step here needs bash or the links in gridpress/, which Git on Windows checks out as files.
  systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, macos-15-intel, ubuntu-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Prove every book with the installed wheel
        run: python run.py gate
      - name: Test what differs between systems
        run: >-
          python run.py tests -- tests/engine/files tests/product/test_desktops.py
          tests/product/test_early_interruption.py tests/product/test_worker_pool.py
