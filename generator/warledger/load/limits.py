"""The limits on what is read, such as `COUNT` and `ARMY_LIST_BYTES`.

Each is far above what a club brings.
"""

FILE_BYTES = 2_000_000
STATE_BYTES = 100_000_000
NESTING = 20
COUNT = 100
LIST_ITEMS = 20_000
VALUES_IN_AN_ENTRY = 5_000
"""This counts names, numbers and other values. `3x Sword` counts as three."""
PHOTO_BYTES = 25_000_000
PHOTO_PIXELS = 110_000_000
PHOTOS_IN_AN_ENTRY = 24
ARMY_LIST_BYTES = 20_000_000
SHEET_BYTES = 20_000_000
SHEET_ROWS = 5_000
SHEET_COLUMNS = 100
RULESETS = 12
EXPRESSION_LENGTH = 500
EXPRESSION_DEPTH = 25
LARGEST_NUMBER = 10**12
WORD_LENGTH = 300
WORDS_IN_A_COUNTER = 1_000
DICE_IN_A_ROLL = 40
SIDES_OF_A_DIE = 100
NESTED_TABLES = 12
WORK = 1_000_000
"""The steps that YAML rules may take for one entry, or to work out one value."""
