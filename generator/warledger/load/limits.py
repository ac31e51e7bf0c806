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
