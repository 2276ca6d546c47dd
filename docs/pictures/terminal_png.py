"""Renders the text of `tmux capture-pane -e` as an image. Needs Pillow and DejaVu Sans Mono."""
import re

from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 10, 20
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 16) for weight in ("", "-Bold")]

BASIC = "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 " \
        "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
LEVELS = (0, 95, 135, 175, 215, 255)
PALETTE = [tuple(bytes.fromhex(colour)) for colour in BASIC.split()]
PALETTE += [(r, g, b) for r in LEVELS for g in LEVELS for b in LEVELS]
PALETTE += [(grey,) * 3 for grey in range(8, 239, 10)]

# Terminals draw block characters themselves, so that they meet. Boxes are in eighths of a cell.
BLOCKS = {glyph: [(0, 7 - i, 8, 8)] for i, glyph in enumerate("▁▂▃▄▅▆▇█")}
BLOCKS |= {glyph: [(0, 0, i + 1, 8)] for i, glyph in enumerate("▏▎▍▌▋▊▉")}
BLOCKS |= {"▀": [(0, 0, 8, 4)], "▐": [(4, 0, 8, 8)], "▖": [(0, 4, 4, 8)], "▗": [(4, 4, 8, 8)],
           "▘": [(0, 0, 4, 4)], "▝": [(4, 0, 8, 4)],
           "▙": [(0, 0, 4, 8), (0, 4, 8, 8)], "▟": [(4, 0, 8, 8), (0, 4, 8, 8)]}


def restyle(style, parameters):
    codes = iter(int(code or 0) for code in parameters.split(";"))
    for code in codes:
        layer = "ink" if code // 10 in (3, 9) else "paper"
        if code == 0:
            style.clear()
        elif code in (1, 22):
            style["bold"] = code == 1
        elif code in (7, 27):
            style["reverse"] = code == 7
        elif code in (38, 48):
            next(codes)
            style[layer] = PALETTE[next(codes)]
        elif code in (39, 49):
            style.pop(layer, None)
        elif code >= 30:
            style[layer] = PALETTE[code % 10 + (8 if code >= 90 else 0)]


def render(capture, columns, rows, ink=(220, 220, 220), paper=(20, 20, 20)):
    image = Image.new("RGB", (columns * WIDTH, rows * HEIGHT), paper)
    draw = ImageDraw.Draw(image)
    style = {}
    for row, line in enumerate(capture.split("\n")):
        x, y = 0, row * HEIGHT
        for parameters, glyph in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if not glyph:
                restyle(style, parameters)
                continue
            colours = style.get("ink", ink), style.get("paper", paper)
            front, back = reversed(colours) if style.get("reverse") else colours
            draw.rectangle((x, y, x + WIDTH - 1, y + HEIGHT - 1), back)
            for left, top, right, bottom in BLOCKS.get(glyph, []):
                draw.rectangle((x + left * WIDTH // 8, y + top * HEIGHT // 8,
                                x + right * WIDTH // 8 - 1, y + bottom * HEIGHT // 8 - 1), front)
            if glyph not in BLOCKS:
                draw.text((x, y), glyph, front, FONTS[style.get("bold", False)])
            x += WIDTH
    return image
