"""Whether one colour can be read on another, by the WCAG's measure."""

READABLE = 4.5


def contrast(one: str, other: str) -> float:
    """From 1 to 21, for colours written as six hex digits."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    parts = (each / 255 for each in bytes.fromhex(colour.removeprefix("#")))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
