# Lets an organiser who has copied this repository start a campaign in the browser alone.
name: New campaign
on:
  workflow_dispatch:
    inputs:
      title:
        description: The campaign's name
        required: true
      folder:
        description: A short name for its folder and address, such as outer-rim
        required: true
      ruleset:
        description: The game
        type: choice
        options: [league, territory, warband, army, armada, gothic, xwing, sfb, arcadia]
      remove_demos:
        description: Remove the demonstration campaigns
        type: boolean
permissions: {}
concurrency:
  group: new-campaign
jobs:
  start:
    name: Start
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write # to commit the new campaign
      actions: write # to start the recorder, which this token's push does not
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.13"
          cache: pip
          cache-dependency-path: .github/constraints.txt
      - run: python -m pip install --constraint .github/constraints.txt .
      - env:
          TITLE: ${{ inputs.title }}
          FOLDER: ${{ inputs.folder }}
          RULESET: ${{ inputs.ruleset }}
          REMOVE_DEMOS: ${{ inputs.remove_demos }}
          GH_TOKEN: ${{ github.token }}
        run: |
          if [[ ! $FOLDER =~ ^[a-z0-9][a-z0-9-]*$ ]]; then
            echo "The folder's name may have only small letters, digits and hyphens."
            exit 1
          fi
          if [[ $REMOVE_DEMOS == true ]]; then
            for demo in tests/frozen/1/*/; do rm -rf "campaign-data/$(basename "$demo")"; done
          fi
          warledger init "campaign-data/$FOLDER" --campaign-only --ruleset "$RULESET" \
            --title "$TITLE" --organiser "$GITHUB_ACTOR"
          git add --all campaign-data
          git -c user.name="$GITHUB_ACTOR" -c user.email="$GITHUB_ACTOR@users.noreply.github.com" \
            commit --message "Start $FOLDER"
          gh auth setup-git
          git push origin HEAD
          gh workflow run recorder.yml
          echo "Now put your players in campaign-data/$FOLDER/campaign.yaml." >> "$GITHUB_STEP_SUMMARY"
