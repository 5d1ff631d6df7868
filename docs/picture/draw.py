"""Draws docs/game.png from the tests' snapshots of Parlor's messages, at a phone's width.

It needs Pillow, and Debian's fonts-noto-core, fonts-noto-mono and fonts-noto-color-emoji:
python3 docs/picture/draw.py
"""

import re
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parents[2]
FONTS = Path("/usr/share/fonts/truetype/noto")
WIDTH, MARGIN, GAP, SIZE, KEY = 520, 24, 12, 22, 46
PAGE, CARD, CODE, TEXT = "#1e1f22", "#313338", "#2b2d31", "#dbdee1"
GREY, BLURPLE, GREEN, RED = "#4e5058", "#5865f2", "#248046", "#b5343a"
COLOURS = {
    "hit": GREEN,
    "miss": RED,
    "Stop": RED,
    "Solve": BLURPLE,
    "Play": BLURPLE,
    "Join": BLURPLE,
    **dict.fromkeys(("Hangman", "Vote", "Race", "word", "Practice"), BLURPLE),
    **dict.fromkeys(("scissors", "Duel", "Knock-out", "Mind-reader"), GREEN),
}
EMOJI = "[\u25ab\u2600-\u27bf\U0001f000-\U0001faff]\ufe0f?"

# Each column's messages: a feature, and a pattern for one message in its snapshot.
COLUMNS = [
    [("hangman", r"=== under way\n(.*?\[Give up\])")],
    [
        ("menu", r"(## Pick a game.*\[Mind-reader\])"),
        ("daily", r"(## Daily word · \d.*?\[Play\])"),
    ],
    [
        ("race", r"(## Hangman race\nAna hosts[^=]*?🥇[^=]*?1/2[^=]*?\[End race\])"),
        ("rps/view", r"=== being read\n(.*?\[Stop\])"),
    ],
]


@cache
def font(name: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONTS / f"Noto{name}.ttf", size)


def message(feature: str, pattern: str) -> str:
    snapshots = (ROOT / "src/features").rglob("*.snap")
    found = re.search(
        pattern, "".join(path.read_text() for path in snapshots), re.DOTALL
    )
    if not found:
        raise SystemExit(f"no snapshot of {feature} matches {pattern}")
    return re.sub(
        r"<t:(\d+):R>", lambda time: f"in {int(time[1]) // 60} minutes", found[1]
    )


class Card:
    """One message, drawn from the top down."""

    def __init__(self) -> None:
        self.image = Image.new("RGB", (WIDTH, 1200), CARD)
        self.pen = ImageDraw.Draw(self.image)
        self.y = MARGIN

    def write(
        self, text: str, left: int, top: int, size: int = SIZE, bold: bool = False
    ) -> int:
        """Wraps, and returns where the next line begins."""
        x, height = left, size * 14 // 10
        for piece in filter(None, re.split(f"(\\*\\*|{EMOJI}| )", text)):
            face, is_emoji = (
                font("Sans-Bold" if bold else "Sans-Regular", size),
                re.fullmatch(EMOJI, piece),
            )
            width = size + 4 if is_emoji else round(face.getlength(piece))
            if piece == "**":
                bold = not bold
                continue
            if x + width > WIDTH - MARGIN and piece != " ":
                x, top = left, top + height
            if is_emoji:
                glyph = Image.new("RGBA", (136, 128))
                ImageDraw.Draw(glyph).text(
                    (0, 0), piece[0], font=font("ColorEmoji", 109), embedded_color=True
                )
                glyph = glyph.resize((width, size + 2), Image.Resampling.LANCZOS)
                self.image.paste(glyph, (x, top + 3), glyph)
            else:
                self.pen.text((x, top), piece, "white" if bold else TEXT, face)
            x += width
        return top + height

    def code(self, block: str) -> None:
        bottom = self.y + 26 * len(block.splitlines()) + GAP
        self.pen.rounded_rectangle(
            (MARGIN, self.y, WIDTH - MARGIN, bottom), 6, CODE, PAGE
        )
        for index, line in enumerate(block.splitlines()):
            self.pen.text(
                (MARGIN + GAP, self.y + 4 + 26 * index),
                line,
                TEXT,
                font("SansMono-Regular", 21),
            )
        self.y = bottom + 6

    def buttons(self, row: str) -> None:
        x, top = MARGIN, self.y + 8
        for button in re.findall(r"\[(.*?)\]", row):
            label = re.sub(" (hit|miss)$", "", button)
            length = round(
                font("Sans-Regular", SIZE).getlength(re.sub(EMOJI, "MI", label))
            )
            width = max(90, length + 32)
            self.pen.rounded_rectangle(
                (x, top, x + width, top + KEY),
                10,
                COLOURS.get(button.split()[-1], GREY),
            )
            self.write(label, x + (width - length) // 2, top + 7)
            x += width + 8
        self.y = top + KEY

    def line(self, line: str) -> None:
        if line.startswith("["):
            self.buttons(line)
        elif line.startswith("#"):
            self.y = self.write(line.lstrip("# "), MARGIN, self.y, 28, bold=True) + 6
        elif line.startswith("> "):
            top, self.y = self.y, self.write(line[2:], MARGIN + 18, self.y)
            self.pen.rectangle((MARGIN, top, MARGIN + 5, self.y), GREY)
        else:
            self.y = self.write(line, MARGIN, self.y)


def draw(text: str) -> Image.Image:
    card = Card()
    for index, part in enumerate(text.split("```\n")):
        if index % 2:
            card.code(part)
        else:
            for line in part.splitlines():
                card.line(line)
    return card.image.crop((0, 0, WIDTH, card.y + MARGIN))


def main() -> None:
    columns = [[draw(message(*source)) for source in column] for column in COLUMNS]
    height = max(sum(card.height + GAP for card in column) for column in columns) + GAP
    page = Image.new("RGB", (len(columns) * (WIDTH + GAP) + GAP, height), PAGE)
    for index, column in enumerate(columns):
        top = GAP
        for card in column:
            page.paste(card, (GAP + index * (WIDTH + GAP), top))
            top += card.height + GAP
    page.save(ROOT / "docs/game.png", optimize=True)


if __name__ == "__main__":
    main()
