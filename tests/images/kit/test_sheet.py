from io import BytesIO

import pytest
from PIL import Image

from images.kit import palette
from images.kit.drawing import Drawing, Tone, rect
from images.kit.encoding import alt_text, gif, png
from images.kit.geometry import Box, facing_points
from images.kit.lettering import LABEL, Type
from images.kit.sheet import Layer, Look, Sheet
from tests.images.kit.faults import contrast, faults

COLOURS = {name: value for name, value in vars(palette).items() if name.isupper() and not name.startswith("_")}


def sheet_of(colour, height=100):
    sheet = Sheet()
    sheet.plate(sheet.band(height), Look(colour))
    return sheet


@pytest.mark.parametrize("name", COLOURS)
def test_each_named_colour_survives_encoding_exactly(name):
    image = Image.open(BytesIO(png(sheet_of(COLOURS[name]))))
    assert image.convert("RGB").getpixel((600, 60)) == COLOURS[name]


def test_an_animation_is_as_tall_as_its_tallest_frame():
    short, tall = sheet_of(palette.FOE), sheet_of(palette.FRIEND, height=300)
    image = Image.open(BytesIO(gif([(short, 500), (tall, 900)])))
    image.seek(1)
    assert (image.height, image.info["duration"]) == (tall.box.height, 900)
    assert image.convert("RGB").getpixel((600, 300)) == palette.FRIEND


@pytest.mark.parametrize("word", ["Hornet", "🐝🐝🐝"])
def test_alt_text_is_cut_to_discords_limit_at_a_word(word):
    text = alt_text([f"{word} {word}"] * 500)
    assert 1000 < len(text.encode("utf-16-le")) // 2 <= 1024
    assert text.rstrip(".…").endswith(word)


def test_opposite_arrows_take_separate_lanes():
    upper, lower = Box(0, 0, 200, 50), Box(0, 100, 200, 150)
    assert facing_points(upper, lower, lane=20) == ((80, 50), (80, 100))
    assert facing_points(lower, upper, lane=20) == ((120, 100), (120, 50))


def test_the_layout_check_finds_each_kind_of_fault():
    sheet = Sheet()
    band = sheet.band(400)
    sheet.region(((0, 0), (400, 0), (0, 400))).claim(Box(150, 150, 250, 250))
    sheet.claim(Box(240, 240, 300, 300))
    sheet.text("Tiny", band.last(200), Type(37))
    found = " ".join(faults(sheet))
    assert [found.count(fault) for fault in ("overlaps", "leaves", "too small")] == [1, 1, 1]


def test_contrast_is_measured_as_wcag_does():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((255, 255, 255), (118, 118, 118)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda sheet, box: sheet.wash(box, Look(palette.LINE), Layer.GROUND), "too faint"),
        (lambda sheet, box: sheet.hatch(box.corners), "too faint"),
        (lambda sheet, box: sheet.arrow((0, box.centre[1]), (900, box.centre[1]), palette.FRIEND), "too faint"),
        (lambda sheet, box: sheet.wash(box.last(10), Look(palette.PANEL)), "covered"),
    ],
)
def test_the_lettering_check_sees_what_is_really_behind_and_over_the_words(spoil, fault):
    sheet = Sheet()
    box = sheet.text("TARGET", sheet.band(100), LABEL, palette.MUTED)
    assert faults(sheet) == []
    spoil(sheet, box)
    (found,) = faults(sheet)
    assert fault in found


def test_a_large_drawing_blends_with_each_ground_that_it_crosses():
    sheet = sheet_of(palette.PANEL, height=400)
    sheet.wash(Box(400, 16, 1184, 416), Look(palette.GOLD))
    sheet.decorate(Drawing.of(rect(0, 0, 2, 1, Tone.HALF)), Box(200, 50, 800, 350), palette.FRIEND)
    two_thirds_ink = [(under + 2 * ink) / 3 for under, ink in zip(palette.PANEL, palette.FRIEND, strict=True)]
    assert sheet.render().convert("RGB").getpixel((300, 200)) == pytest.approx(two_thirds_ink, abs=12)
