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
