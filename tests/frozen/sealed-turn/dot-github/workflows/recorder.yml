# Takes submissions in, closes phases and publishes the site. Every run deals with everything that
# is outstanding, so it does not matter which event started it or whether another was cancelled.
name: Recorder
on: # zizmor: ignore[dangerous-triggers] It checks out the default branch alone, and reads submissions as data.
  push:
    branches: [main, master]
  issues:
    types: [opened, edited, reopened]
  issue_comment:
    types: [created]
  workflow_run:
    workflows: [Check, Hourly]
    types: [completed]
  workflow_dispatch:
permissions: {}
concurrency:
  group: recorder
jobs:
  record:
    name: Record
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # to commit accepted entries
      issues: write # to comment on and close submissions
      pull-requests: write # likewise
      pages: read # to learn the site's address
    outputs:
      deploy: ${{ steps.upload.outcome == 'success' }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ github.event.repository.default_branch }}
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.13"
      - run: |
          python -m pip install "git+https://github.com/example/warledger@56c82cc59a93ce968bfdeea997eb2a57b34bdca5"
      - id: recorder
        run: warledger recorder . --out "$RUNNER_TEMP/site"
        env:
          GITHUB_TOKEN: ${{ github.token }}
          WARLEDGER_KEY: ${{ secrets.WARLEDGER_KEY }}
          DISCORD_WEBHOOK: ${{ secrets.DISCORD_WEBHOOK }}
      # One broken campaign fails the step above, and must not keep the others from being published.
      - id: upload
        if: ${{ !cancelled() && steps.recorder.outputs.deploy == 'true' }}
        uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: ${{ runner.temp }}/site
  publish:
    name: Publish
    needs: record
    if: ${{ !cancelled() && needs.record.outputs.deploy == 'true' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write # to deploy
      id-token: write # to prove where the deployment comes from
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
