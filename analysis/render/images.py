"""A chart as SVG, PNG or PDF, from one layout."""

import io
from pathlib import Path
from typing import cast

import matplotlib as mpl
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from pitchlab.analysis.render.drawing import STYLE, Drawing, lay_out

PALETTE_COLOURS = 256
WHITE = (255, 255, 255)
_UNSAID = {"svg": ("Date", "Creator", "Format", "Type"), "png": (), "pdf": ("CreationDate",)}


def _png(canvas: FigureCanvasAgg) -> bytes:
    """A palette makes the file a third of the size."""
    canvas.draw()  # type: ignore[no-untyped-call]
    pixels = Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba())  # type: ignore[no-untyped-call]
    indexed = pixels.convert("RGB").quantize(PALETTE_COLOURS, Image.Quantize.FASTOCTREE)
    palette = np.reshape(indexed.getpalette() or [], (-1, 3))
    palette[np.asarray(indexed)[0, 0]] = WHITE  # The paper, which was averaged with pale edges.
    indexed.putpalette(palette.ravel().tolist())
    image = io.BytesIO()
    indexed.save(image, "png")
    return image.getvalue()


def save(figure: Figure, file: Path | io.BytesIO, ending: str) -> None:
    """With no date, so that the same chart gives the same bytes."""
    with mpl.rc_context(STYLE):
        figure.savefig(file, format=ending, metadata=dict.fromkeys(_UNSAID[ending]))


def laid_out(draw: Drawing, source: str) -> Figure:
    with mpl.rc_context(STYLE):
        figure = draw()
        FigureCanvasAgg(figure)
        lay_out(figure, source)
        return figure


def as_svg_and_png(draw: Drawing, source: str) -> tuple[bytes, bytes]:
    figure, svg = laid_out(draw, source), io.BytesIO()
    with mpl.rc_context(STYLE):
        png = _png(cast(FigureCanvasAgg, figure.canvas))
    save(figure, svg, "svg")
    return svg.getvalue(), png
