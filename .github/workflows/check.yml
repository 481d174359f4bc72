name: Check

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: node:24-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      # The container's user does not own the checkout, and a test installs from it by a git URL.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run

  apple-silicon:
    runs-on: macos-15
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: brew install hledger libofx ollama
      - name: The tests, with that of the packaged app
        run: npm test
      - name: The packaged command's doctor passes, with the model for the smallest Mac
        if: ${{ !cancelled() }}
        run: |
          npm run package -- --dir
          ollama serve > ollama.log 2>&1 &
          curl --retry 30 --retry-connrefused --retry-delay 1 --silent http://127.0.0.1:11434/api/version
          ollama pull gemma4:e2b-it-qat
          # A runner has 7 GB, a little less than any Mac.
          dist/mac-arm64/hostel.app/Contents/Resources/bin/hostel doctor --load-anyway | tee -a "$GITHUB_STEP_SUMMARY"
        shell: bash
