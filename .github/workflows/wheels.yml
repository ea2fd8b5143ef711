name: Wheels

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  sdist:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: pipx run build --sdist
      - name: The tag names the version
        if: github.ref_type == 'tag'
        run: test -f "dist/arcade_gl-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v7
        with:
          name: sdist
          path: dist/*.tar.gz
          if-no-files-found: error

  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install "cibuildwheel~=4.4"
      - run: python -m cibuildwheel --config-file cibuildwheel.toml
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: wheelhouse/*.whl
          if-no-files-found: error

  # A wheel that builds and verifies can still hang in a window.
  window:
    needs: wheel
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v8
        with:
          name: wheel-${{ matrix.os }}
          path: wheelhouse
      - name: An X server and OpenGL for Linux
        if: runner.os == 'Linux'
        run: >-
          sh scripts/system-packages.sh xvfb xauth
          libgl1 libegl1 libgl1-mesa-dri libxrender1 libxi6 libopenal1 fontconfig
      - name: OpenGL for Windows, from Mesa
        if: runner.os == 'Windows'
        uses: pyvista/setup-headless-display-action@v4
        with:
          pyvista: false
      - run: python -m pip install wheelhouse/*.whl
      - run: ${{ runner.os == 'Linux' && 'xvfb-run --auto-servernum' || '' }} python scripts/smoke_test.py
      - name: Windows' own messages
        if: runner.os == 'Windows'
        run: |
          python -m pip install pytest hypothesis
          python -m pytest tests/window/test_on_windows.py

  publish:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [sdist, window]
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      id-token: write # for PyPI's trusted publishing
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - uses: pypa/gh-action-pypi-publish@release/v1
