"""Everything that writes into a campaign's folder."""
