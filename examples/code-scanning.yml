# Save as .github/workflows/cllint.yml.
name: cllint
on:
  push:
    branches: [main]
  pull_request:
jobs:
  cllint:
    runs-on: ubuntu-latest
    permissions:
      actions: read # needed in private repositories only
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/cllint@main
