# This workflow has not been run.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # In an old system's container, so that the packages ask for an old glibc.
          - { platform: linux, runner: ubuntu-latest, container: "ubuntu:22.04", command: scripts/package }
          # Apart from the others, because it downloads its tools and so fails more easily.
          - platform: appimage
            runner: ubuntu-latest
            container: ubuntu:22.04
            command: APPIMAGE_EXTRACT_AND_RUN=1 scripts/package appimage --config packaging/appimage.json
          - { platform: windows, runner: windows-latest, command: scripts/package nsis }
          - { platform: macos, runner: macos-latest, command: scripts/package dmg --target universal-apple-darwin }
          - { platform: android, runner: ubuntu-latest, command: scripts/package-android }
          - { platform: ios, runner: macos-latest, command: scripts/package-ios }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - name: Prepare the container
        if: matrix.container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: apt-get update && apt-get install -y ca-certificates curl file git patchelf xdg-utils
      - uses: actions/checkout@v6
      - run: scripts/check-tag "$GITHUB_REF_NAME"
      - uses: ./.github/actions/tools

      # The Tauri CLI takes an empty variable for a set one, so each secret is passed on only if it exists.
      - name: Prepare macOS
        if: matrix.platform == 'macos'
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          rustup target add aarch64-apple-darwin x86_64-apple-darwin
          env | grep -E '^APPLE_[A-Z_]+=.' >>"$GITHUB_ENV" || true

      - name: Prepare iOS
        if: matrix.platform == 'ios'
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: |
          brew install xcodegen
          [[ -z $IOS_CERTIFICATE ]] || env | grep -E '^(APPLE|IOS)_[A-Z_]+=.' >>"$GITHUB_ENV"

      - uses: ./.github/actions/android
        if: matrix.platform == 'android'
      - name: Prepare Android
        if: matrix.platform == 'android'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          if [[ -n $KEYSTORE ]]; then
            base64 --decode <<<"$KEYSTORE" >"$RUNNER_TEMP/upload.jks"
            ANDROID_KEYSTORE="$RUNNER_TEMP/upload.jks" env | grep '^ANDROID_KEY' >>"$GITHUB_ENV"
          fi

      - name: Prepare Windows
        if: matrix.platform == 'windows'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          if ($env:CERTIFICATE) {
            $file = "$env:RUNNER_TEMP/signing.pfx"
            [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
            $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
            $imported = Import-PfxCertificate -FilePath $file -CertStoreLocation Cert:\CurrentUser\My -Password $password
            $signing = @{ certificateThumbprint = $imported.Thumbprint; digestAlgorithm = "sha256"; timestampUrl = "http://timestamp.digicert.com" }
            @{ bundle = @{ windows = $signing } } | ConvertTo-Json -Depth 3 | Set-Content src-tauri/tauri.windows.conf.json
          }

      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm
            target/release/bundle/appimage/*.AppImage
            target/release/bundle/nsis/*.exe
            target/*/release/bundle/dmg/*.dmg
            src-tauri/gen/android/app/build/outputs/apk/**/*.apk
            src-tauri/gen/android/app/build/outputs/bundle/**/*.aab
            src-tauri/gen/apple/build/**/*.ipa

  flatpak:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - run: scripts/package-flatpak
      - uses: actions/upload-artifact@v7
        with:
          name: flatpak
          if-no-files-found: error
          path: target/flatpak/Quintet.flatpak

  publish:
    needs: [build, flatpak]
    # The draft gets the platforms that built.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: packages
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          scripts/name-packages packages release
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes release/*
