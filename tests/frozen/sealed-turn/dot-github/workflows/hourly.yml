# Its finishing starts the recorder, for deadlines and confirmation by silence. It is a workflow of
# its own because GitHub switches a scheduled one off, every trigger included, after 60 idle days.
name: Hourly
on:
  schedule:
    - cron: "23 * * * *"
permissions: {}
concurrency:
  group: hourly
jobs:
  tick:
    name: Tick
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: "true"
