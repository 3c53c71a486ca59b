# A tag such as v1.2.0 gets a draft release, with the program for each system and the static site.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # An older Ubuntu, since a program needs the C library that it was built with, or a later one.
          - { system: linux, runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { system: windows, runner: windows-latest, target: x86_64-pc-windows-msvc }
          - { system: macos-arm, runner: macos-latest, target: aarch64-apple-darwin }
          - { system: macos-intel, runner: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Build
        run: |
          rustup target add ${{ matrix.target }}
          cargo xtask dist --target ${{ matrix.target }}
      - name: Pack
        run: |
          mkdir release
          cd target/dist
          case ${{ matrix.system }} in
            windows) cp tictactoe.exe ../../release ;;
            # An archive keeps the right to run it.
            *) tar -czf ../../release/tictactoe-${{ matrix.system }}.tar.gz tictactoe ;;
          esac
          if [ ${{ matrix.system }} = linux ]; then cp tictactoe-site.tar.gz ../../release; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: release

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*
        env:
          GH_TOKEN: ${{ github.token }}
