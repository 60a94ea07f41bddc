name: standalone

on:
  push:
    tags: ['**']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, launcher: cqlint }
          - { os: ubuntu-24.04-arm, launcher: cqlint }
          - { os: macos-latest, launcher: cqlint }
          - { os: windows-latest, launcher: cqlint.cmd }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - run: mvn -B -Dmaven.test.skip -P 'standalone,!lint' -pl cli -am package
      - name: Lint the examples with the archive's own Java
        env:
          LAUNCHER: unpacked/bin/${{ matrix.launcher }}
        run: |
          mkdir unpacked
          tar -xzf cli/target/standalone/cqlint-*.tar.gz -C unpacked --strip-components=1
          export JAVA_HOME=missing
          "$LAUNCHER" check examples/hotel
          # This one has source code, so it needs the platform's native parsers.
          "$LAUNCHER" check examples/application --fail-on never | tee report
          grep -qF 'error[unknown-column]' report
      - uses: actions/upload-artifact@v7
        with:
          name: cqlint-${{ runner.os }}-${{ runner.arch }}
          path: cli/target/standalone/cqlint-*.tar.gz
          if-no-files-found: error
