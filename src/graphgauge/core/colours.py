"""Colours, which specs and scenes write as "#rrggbb", and how well one shows against another."""

#: Red, green and blue, each from 0 to 255.
Rgb = tuple[int, int, int]

#: The least contrast of text or a line with what is behind it. It is WCAG 2's for text at level AA.
LEAST_CONTRAST = 4.5

_SHARES_OF_LUMINANCE = (0.2126, 0.7152, 0.0722)


def rgb_of(colour: str) -> Rgb:
    """Return the channels of a colour such as "#ffcc00"."""
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red, green, blue


def contrast(one: str, other: str) -> float:
    """Return the contrast ratio of two colours as WCAG 2 defines it: 1 if they are equal, and 21 for black on white."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    """Return how bright a colour looks, from 0 to 1."""
    values = [channel / 255 for channel in rgb_of(colour)]
    linear = [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in values]
    return sum(share * value for share, value in zip(_SHARES_OF_LUMINANCE, linear, strict=True))
