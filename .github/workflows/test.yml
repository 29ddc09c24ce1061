# This workflow has not been run.
name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    # The system that the tests were written on. Ubuntu's Chromium is a snap.
    container:
      image: debian:12
      options: --init --shm-size=2g
    steps:
      - run: apt-get update && apt-get install -y ca-certificates curl git xauth
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - run: scripts/test
      - run: xvfb-run dbus-run-session cargo run --locked --features smoke

  other-targets:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - uses: mamba-org/setup-micromamba@v3
      - run: scripts/check-targets
      - run: scripts/notices target/THIRD-PARTY.txt

  arm:
    runs-on: ubuntu-latest
    timeout-minutes: 360
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - run: scripts/test-arm

  rust:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - run: cargo test --locked --workspace --no-fail-fast
      - run: cargo run --locked --features smoke

  android:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - uses: ./.github/actions/android
      - name: Build it shrunk, as a release is, and sign it with a key for this run
        env:
          ANDROID_KEY_ALIAS: smoke
          ANDROID_KEY_PASSWORD: smoke-test
        run: |
          export ANDROID_KEYSTORE="$RUNNER_TEMP/smoke.jks"
          keytool -genkeypair -keystore "$ANDROID_KEYSTORE" -storepass:env ANDROID_KEY_PASSWORD -alias smoke -keyalg RSA -dname CN=Smoke
          scripts/package-android --target x86_64 --features smoke
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          target: google_apis
          script: scripts/launch-android

  ios:
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - run: brew install xcodegen
      - run: scripts/package-ios --debug --target aarch64-sim --features smoke
      - run: scripts/launch-ios
