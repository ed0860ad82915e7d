name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run

  app:
    strategy:
      fail-fast: false
      matrix:
        # A Linux app runs on nothing older than the system that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install -e ".[test,app]"
      - name: The tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import bjgame; print(bjgame.__version__, end="")')"
      - run: python -m pytest -n auto
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - run: python -m tools.installer
      - uses: actions/upload-artifact@v6
        if: github.ref_type == 'tag'
        with:
          name: Blackjack-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*-setup.exe
            dist/*.dmg
          if-no-files-found: error
