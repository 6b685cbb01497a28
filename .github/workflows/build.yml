name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  check:
    name: Format, lint, types and unit tests
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run check
      - run: npm run test:unit
      - run: npm run test:slow:unit

  play:
    name: End to end in Electron (${{ matrix.os }}, ${{ matrix.shard }} of 3)
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15, ubuntu-24.04]
        shard: [1, 2, 3]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    env:
      # Without this, a failed download would quietly test a browser instead.
      SMOKE_AND_HONEY_SHELL: electron
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npx install-electron
      # One window at a time: a covered window stops its clock.
      - run: >-
          bash .github/with-display npx playwright test --config build/playwright.config.ts
          --project=quick --project=slow --workers=1 --shard=${{ matrix.shard }}/3
      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: failures-${{ matrix.os }}-${{ matrix.shard }}
          path: out/test-results
          retention-days: 7

  # Unsigned, and with no secrets, whoever started it.
  pack:
    name: Installers (${{ matrix.name }})
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: windows
            os: windows-2025
            executable: win-unpacked/smoke-and-honey.exe
          - name: mac
            os: macos-15
            executable: mac-universal/Smoke and Honey.app/Contents/MacOS/Smoke and Honey
          - name: linux
            os: ubuntu-24.04
            executable: linux-unpacked/smoke-and-honey
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      # A pull request would otherwise skip even the ad hoc signature, without which Apple silicon kills the app.
      CSC_FOR_PULL_REQUEST: 'true'
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run dist
      - name: Smoke-test the packed game
        run: bash .github/with-display npm run test:smoke
        env:
          SMOKE_AND_HONEY_EXECUTABLE: out/dist/${{ matrix.executable }}
      - run: npm run dist -- --demo
      # An artifact loses executable bits. The disk image and the zips keep their own.
      - uses: actions/upload-artifact@v6
        with:
          name: unsigned-${{ matrix.name }}
          path: |
            out/dist*/*.exe
            out/dist*/*.dmg
            out/dist*/*.AppImage
            out/dist*/*.zip
          if-no-files-found: error
          compression-level: 0
          retention-days: 14
      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: failures-packed-${{ matrix.name }}
          path: out/test-results
          retention-days: 7
