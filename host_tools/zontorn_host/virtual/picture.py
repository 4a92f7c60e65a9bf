"""Both displays side by side, as the manual shows them."""

from PIL import Image, ImageDraw

from zontorn.ui.font import SMALL
from zontorn_host.virtual.board import VirtualBoard
from zontorn_host.virtual.panel import PAGES, ROWS, WIDTH, VirtualPanel

CASE, GLASS, RIM, LABEL = "#23262d", "#04060a", "#3d424d", "#a9b0bd"
BRIGHT, DIM = "#e4f4ff", "#6f8494"
MARGIN, BEZEL, CAPTION = 6, 4, 12  # in display pixels, like every length here


def pixels(frame: bytes) -> Image.Image:
    """A frame in page order as a 128x64 image of one bit a pixel."""
    columns = b"".join(frame[x : WIDTH * PAGES : WIDTH] for x in range(WIDTH))
    sideways = Image.frombytes("1", (ROWS, WIDTH), columns, "raw", "1;R")
    return sideways.transpose(Image.Transpose.TRANSPOSE)


def picture(board: VirtualBoard, scale: int = 3) -> Image.Image:
    """A display that is not plugged in is left out, unless both are."""
    both = [("GM", board.gm_panel), ("PLAYERS", board.players_panel)]
    shown = [(label, panel) for label, panel in both if panel.plugged] or both
    pitch = WIDTH + 2 * BEZEL + MARGIN
    size = (MARGIN + pitch * len(shown), CAPTION + ROWS + 2 * BEZEL + MARGIN)
    image = Image.new("RGB", (size[0] * scale, size[1] * scale), CASE)
    for place, (label, panel) in enumerate(shown):
        _draw_display(image, MARGIN + place * pitch, label, panel, scale)
    return image


def _draw_display(image: Image.Image, x: int, label: str, panel: VirtualPanel, scale: int) -> None:
    draw = ImageDraw.Draw(image)
    left, top, bezel = x * scale, CAPTION * scale, BEZEL * scale
    width, height = WIDTH * scale, ROWS * scale
    glass = (left, top, left + width + 2 * bezel - 1, top + height + 2 * bezel - 1)
    draw.rounded_rectangle(glass, 3 * scale, GLASS, RIM)
    lit = pixels(panel.frame()).resize((width, height), Image.Resampling.NEAREST)
    image.paste(BRIGHT if panel.contrast >= 0x40 else DIM, (left + bezel, top + bezel), lit)
    _draw_label(image, label, left + bezel, top, max(1, 2 * scale // 3))


def _draw_label(image: Image.Image, label: str, left: int, bottom: int, zoom: int) -> None:
    """In the firmware's own font, which comes out the same on every computer."""
    frame = bytearray(WIDTH * PAGES)
    SMALL.write(label, frame, 0, WIDTH)
    lettering = pixels(bytes(frame)).resize((WIDTH * zoom, ROWS * zoom), Image.Resampling.NEAREST)
    image.paste(LABEL, (left, bottom - 10 * zoom), lettering)
