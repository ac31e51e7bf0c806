"""A season's results, from a spreadsheet to battle reports."""
