name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/run

  app:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install -e ".[test,app]"
      - run: python -m pytest -n auto
      - run: python -m tools.build_app
      - run: python -m tools.check_app
      # An uploaded folder loses its permissions and links; an archive keeps them.
      - run: tar -czf Blackjack.tar.gz -C dist .
      - uses: actions/upload-artifact@v4
        with:
          name: Blackjack-${{ runner.os }}
          path: Blackjack.tar.gz
