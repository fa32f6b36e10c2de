"""A chart as SVG and as PNG, from one layout."""

import io

import matplotlib as mpl
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from pitchlab.analysis.render.drawing import STYLE, Drawing, lay_out

PALETTE_COLOURS = 256
WHITE = (255, 255, 255)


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


def _svg(figure: Figure) -> bytes:
    image = io.BytesIO()
    figure.savefig(
        image, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
    )
    return image.getvalue()


def as_svg_and_png(draw: Drawing, source: str) -> tuple[bytes, bytes]:
    with mpl.rc_context(STYLE):
        figure = draw()
        canvas = FigureCanvasAgg(figure)
        lay_out(figure, source)
        png = _png(canvas)
        return _svg(figure), png
