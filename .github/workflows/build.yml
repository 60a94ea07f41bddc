name: build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        java: [17, 21, 25]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - run: mvn -B verify
      - if: matrix.java == 17
        run: .ci/checks/package && .ci/checks/launcher && .ci/checks/failures
      - if: matrix.java == 17
        uses: actions/upload-artifact@v7
        with:
          name: packages
          path: |
            cli/target/cqlint.jar
            cli/target/cqlint-*.tar.gz
            cli/target/cqlint-*.zip

  archive:
    needs: verify
    strategy:
      matrix:
        include:
          - { os: windows-latest, launcher: cqlint.cmd }
          - { os: macos-latest, launcher: cqlint }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/download-artifact@v8
        with:
          name: packages
      - shell: bash
        env:
          LAUNCHER: ${{ matrix.launcher }}
        run: |
          unzip -q cqlint-*.zip && mv cqlint-*/ unpacked
          "unpacked/bin/$LAUNCHER" check examples/hotel

  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          paths: examples/hotel
          upload: false
