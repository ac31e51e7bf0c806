"""What rulesets share, and the terms in which they describe their pages and forms."""
