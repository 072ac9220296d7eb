# A tag such as v1.0.0 tests, builds and publishes. Started by hand, it stops before publishing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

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
          # The Linux program needs a C library as new as the one it was built on, so it is built on Debian 12.
          - runner: ubuntu-24.04
            container: python:3.12-bookworm
          - runner: windows-2025
          - runner: macos-15
            wheels: macosx_11_0_arm64
          - runner: macos-15-intel
            wheels: macosx_11_0_x86_64
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.12"

      - name: Check that the tag names the version
        if: github.ref_type == 'tag'
        run: |
          version="$(sed -n 's/^VERSION = "\(.*\)"$/\1/p' game/version.py)"
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but game/version.py says $version."
            exit 1
          fi

      - name: Install a virtual screen
        if: runner.os == 'Linux'
        run: apt-get update && apt-get install --yes --no-install-recommends xvfb

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Install the wheels that older Macs can load
        if: runner.os == 'macOS'
        env:
          WHEELS: ${{ matrix.wheels }}
        run: |
          python -m pip download --only-binary :all: --platform "$WHEELS" --dest "$RUNNER_TEMP/wheels" numpy pygame-ce
          python -m pip install "$RUNNER_TEMP"/wheels/*.whl

      - name: Install
        run: python -m pip install --editable ".[test,release]"

      - name: Test
        run: python -m pytest

      - name: Unlock the signing certificate, if there is one
        if: runner.os == 'macOS'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          if [ -z "$CERTIFICATE" ]; then
            echo "No certificate: the app is signed ad hoc."
            exit 0
          fi
          keychain="$RUNNER_TEMP/signing.keychain-db"
          password="$(uuidgen)"
          printf %s "$CERTIFICATE" | base64 --decode > "$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -lut 7200 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -P "$CERTIFICATE_PASSWORD" -f pkcs12 -k "$keychain" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -s -k "$password" "$keychain" > /dev/null
          security list-keychains -d user -s "$keychain" login.keychain-db
          rm "$RUNNER_TEMP/certificate.p12"

      - name: Build, and play a match of each game with the frozen program
        env:
          MACOS_SIGNING_IDENTITY: ${{ runner.os == 'macOS' && secrets.MACOS_SIGNING_IDENTITY || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          APPLE_APP_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_PASSWORD || '' }}
        run: python -m tools.release

      - name: Install from the release file, play, and remove it again
        if: runner.os != 'Linux'
        run: python -m tools.release try-installer

      - name: Note which pygame-ce is inside
        run: |
          version="$(python -c 'from importlib.metadata import version; print(version("pygame-ce"), end="")')"
          touch "dist/pygame-ce-$version.used"

      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.runner }}
          path: |
            dist/Stichfest-*
            dist/*.used
          if-no-files-found: error

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.runner }}
          path: build/screenshots
          if-no-files-found: ignore

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
          path: dist

      - name: Add the source of pygame-ce, as its licence asks
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          for note in pygame-ce-*.used; do
            name="${note%.used}"
            gh release download "${name#pygame-ce-}" --repo pygame-community/pygame-ce --archive tar.gz --output "Source-of-$name.tar.gz"
            rm "$note"
          done

      - name: Write the checksums
        working-directory: dist
        run: sha256sum Stichfest-* Source-of-* > SHA256SUMS.txt

      - name: Attach the files to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          docs="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/docs"
          notes="[Which file to take, and how to install it]($docs/install.md) · [Anleitung auf Deutsch]($docs/installieren.md)"
          if ! gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Stichfest ${GITHUB_REF_NAME#v}" --notes "$notes"
          fi
          gh release upload "$GITHUB_REF_NAME" --clobber dist/*
          gh release edit "$GITHUB_REF_NAME" --draft=false
