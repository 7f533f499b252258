"""The picture that every fit logs. Matplotlib would take longer over it than the fit takes."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from disentangle.display.colours import class_colours

_SIZE, _MARGIN, _TOP, _BASE, _BINS = (820, 300), 30, 75, 250, 36


def histograms(title: str, classes: np.ndarray, raw: np.ndarray, clean: np.ndarray) -> bytes:
    """Each class's nouns along the semantic axis and along the clean one, on the same scales."""
    image = Image.new("RGB", _SIZE, "white")
    pen, font = ImageDraw.Draw(image, "RGBA"), ImageFont.load_default(14)
    edges, colours = np.histogram_bin_edges(np.concatenate([raw, clean]), _BINS), class_colours(classes)
    panels = {"Before removal: the semantic axis": raw, "After removal: the clean axis": clean}
    counts = np.array([[np.histogram(x[classes == c], edges)[0] for c in colours] for x in panels.values()])
    pen.text((_MARGIN, 8), title, "black", font)
    for number, (name, colour) in enumerate(colours.items()):
        pen.text((_MARGIN + 110 * number, 28), f"{name}", colour, font)
    for number, heading in enumerate(panels):
        places = np.linspace(_MARGIN, _SIZE[0] / 2 - _MARGIN, _BINS + 1) + number * _SIZE[0] / 2
        for colour, row in zip(colours.values(), counts[number], strict=True):
            heights = [_BASE, *np.repeat(_BASE - (_BASE - _TOP) * row / counts.max(), 2), _BASE]
            outline = list(zip(np.repeat(places, 2).tolist(), heights, strict=True))
            pen.polygon(outline, f"{colour}50")
            pen.line(outline, colour, 2)
        pen.text((places[0], _TOP - 22), heading, "black", font)
        pen.text((places[0], _BASE + 8), f"{edges[0]:+.2f} (feminine)", "black", font)
        pen.text((places[-1], _BASE + 8), f"{edges[-1]:+.2f} (masculine)", "black", font, "ra")
    image.save(out := io.BytesIO(), "png", compress_level=1)
    return out.getvalue()
