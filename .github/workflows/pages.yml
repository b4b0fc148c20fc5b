name: Pages

# In the repository's settings, set the source of Pages to "GitHub Actions".
# The variable FRIENDS_URL, if there is one, is the server that the site links to for playing with others.
on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  checks:
    permissions:
      contents: read
    uses: ./.github/workflows/ci.yml

  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          package-manager-cache: false
      - run: python -m pip install --constraint constraints.txt .
      - run: idoubtit site _site ${FRIENDS_URL:+--friends "$FRIENDS_URL"}
        env:
          FRIENDS_URL: ${{ vars.FRIENDS_URL }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: _site

  # The only job that may write, and it runs none of the project's code.
  publish:
    needs: [checks, build]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
