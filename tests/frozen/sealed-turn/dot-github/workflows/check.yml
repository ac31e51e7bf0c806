# Shows what a pull request does. It runs the pull request's own code with no rights, so its
# verdict is advice: the recorder judges again on the default branch's code.
name: Check
on:
  pull_request:
    paths: ["**"]
permissions: {}
concurrency:
  group: check-${{ github.event.pull_request.number }}
  cancel-in-progress: true
jobs:
  review:
    name: Review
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
      - run: |
          python -m pip install "git+https://github.com/example/warledger@56c82cc59a93ce968bfdeea997eb2a57b34bdca5"
      - run: warledger review . --base "origin/$BASE" --author "$AUTHOR"
        env:
          BASE: ${{ github.base_ref }}
          AUTHOR: ${{ github.event.pull_request.user.login }}
