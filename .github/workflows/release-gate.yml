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
    timeout-minutes: 15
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
