# A version's tag makes a draft release. Run by hand, this only builds. See docs/releasing.md.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/check.yml

  package:
    needs: check
    strategy:
      matrix:
        include:
          - { os: macos-15, resources: dist/mac-arm64/hostel.app/Contents/Resources }
          - { os: ubuntu-latest, resources: dist/linux-unpacked/resources }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: The tag names the version in package.json
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm run package
        env:
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.CSC_LINK || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.CSC_KEY_PASSWORD || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
      - name: The signature holds
        if: runner.os == 'macOS'
        run: codesign --verify --deep --strict dist/mac-arm64/hostel.app
      - name: The bundle's command reads a statement and opens books
        run: |
          printf 'Date,Description,Amount\n2026-01-31,CORNER BAKERY,-12.40\n' > statement.csv
          ${{ matrix.resources }}/bin/hostel read statement.csv --json | grep -- -1240
          ${{ matrix.resources }}/bin/hostel call gl_chart --space Check
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: |
            dist/*.dmg
            dist/*.zip
            dist/*.AppImage
            dist/*.tar.gz
          if-no-files-found: error

  draft:
    needs: package
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum hostel-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" hostel-* SHA256SUMS --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
