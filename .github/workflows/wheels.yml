name: Wheels

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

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
        os: [ubuntu-24.04, macos-latest, windows-latest]
        build-moderngl: [false]
        include:
          - { os: ubuntu-24.04-arm, build-moderngl: true }
          - { os: macos-15-intel, build-moderngl: true }
          - { os: windows-11-arm, build-moderngl: true }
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
      - name: moderngl for each Python, where PyPI has no wheel of it
        if: matrix.build-moderngl
        env:
          CIBW_BUILD: cp311-* cp312-* cp313-* cp314-*
        run: |
          python -m pip download --no-deps --no-binary moderngl moderngl
          python -m cibuildwheel --config-file "$GITHUB_WORKSPACE/cibuildwheel.toml" moderngl-*.tar.gz
      - name: The text libraries, where PyPI has no wheels of them
        if: matrix.os == 'windows-11-arm'
        run: python -m pip wheel --no-deps --wheel-dir wheelhouse uharfbuzz unicode-segmentation-rs
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: wheelhouse/*.whl
          if-no-files-found: error

  check:
    needs: wheel
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest, windows-11-arm]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      NO_OPENGL: ${{ matrix.os == 'windows-11-arm' && '1' || '' }} # The Mesa below is for x86-64.
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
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
        if: matrix.os == 'windows-latest'
        uses: pyvista/setup-headless-display-action@v4
        with:
          pyvista: false
      - run: sh scripts/check_wheel.sh python

  # The other wheels aren't ours to put on PyPI, so players get them from the release.
  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [sdist, check]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag dist/*
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [sdist, check]
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      id-token: write # for PyPI's trusted publishing
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: find dist -type f ! -name 'arcade_gl-*' -delete
      - uses: pypa/gh-action-pypi-publish@release/v1
