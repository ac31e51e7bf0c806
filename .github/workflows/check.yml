# Shows what a pull request does. It runs the pull request's own code with no rights, so its
# verdict is advice: the recorder judges again on the default branch's code. Its finishing starts
# the recorder, which is why it is triggered by more than a change to the files.
name: Check
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, converted_to_draft, closed]
  pull_request_review:
permissions: {}
concurrency:
  group: check-${{ github.event_name }}-${{ github.event.pull_request.number }}
  cancel-in-progress: true
jobs:
  review:
    name: Review
    if: ${{ github.event_name == 'pull_request' && github.event.action != 'closed' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.13"
          cache: pip
          cache-dependency-path: |
            .github/constraints.txt
            .github/workflows/recorder.yml
      - run: |
          python -m pip install --constraint .github/constraints.txt .
      # The photos that the recorder has checked. This workflow reads that cache and saves none.
      - uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        continue-on-error: true
        with:
          path: ~/.cache/warledger
          key: photos-${{ github.event.pull_request.base.sha }}
          restore-keys: photos-
      - run: warledger review campaign-data --base "origin/$BASE" --author "$AUTHOR"
        env:
          BASE: ${{ github.base_ref }}
          AUTHOR: ${{ github.event.pull_request.user.login }}
