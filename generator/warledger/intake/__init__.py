"""Taking a new entry in. `accept`, `advance`, `record` and the recorder all come through here."""
