name: CI

# A push to main is checked too, by pages.yml, which calls this before it publishes.
on:
  push:
    branches-ignore: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # .ci/run installs Debian's browsers and servers, as root. This image has Node.js, Python and git.
    container:
      image: node:22-bookworm
      # Tests kill processes, whose orphans must be reaped, and browsers need more than 64 MB of shared memory.
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v6
        with:
          # The package is installed from this clone's git URL.
          fetch-depth: 0
          persist-credentials: false
      # .ci/tools builds actionlint with it.
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      # git, pip and Firefox all refuse a folder that belongs to the runner's own user.
      - run: chown -R root:root "$GITHUB_WORKSPACE" "$HOME"
      - run: .ci/run
        env:
          LANG: C.UTF-8
