"""What the ledger says, arranged for a reader."""
