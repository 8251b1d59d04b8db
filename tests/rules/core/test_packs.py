"""Reading a pack and laying it over a game's content. The 1991 game supplies the cards."""

import sys
from contextlib import suppress

import pytest

from rules.core.content import Source
from rules.core.packs import MAX_BYTES, BadPack, PackFile, as_one_file, differences, lay_over, open_pack, read_pack
from rules.core.packs.mistakes import MAX_MISTAKES
from rules.core.packs.provenance import parts
from rules.hornet.ruleset import HORNET
from tests.rules.packing import BOX, NEW_TARGET, mistakes, packed, places

WAR = "wars.north-atlantic-86-qr44"
CLEAN = """\
[campaigns.iran.enemy]
sams = { heavy = "light" }
migs = { mig-23 = "mig-21" }
[targets.5]
target_sams = "minimal"
[stores.e-pod]
weight = 3
[sams.values]
"very large" = 9
[sam_density]
heavy = { "1-9" = "very large*", "10" = "none" }
[conditions.low-clouds]
effects = [{ effect = "no high visibility" }, { effect = "modify", roll = "lock-on", value = 1 }]
"""


def test_a_pack_changes_only_what_it_names():
    content = packed("[targets.5]\nhits = 30\n[aviators.cobalt.shaken]\ncool = 9")
    expected = BOX.model_dump()
    expected["targets"]["5"]["hits"] = 30
    expected["aviators"]["cobalt"]["shaken"]["cool"] = 9
    assert content.model_dump() == expected


def test_a_table_of_modifiers_is_merged_and_a_cards_own_exceptions_are_replaced():
    content = packed(
        '[ground_attack]\naaa_penalty = { light = -9 }\n[campaigns.iran.enemy]\nmigs = { su-24 = "mig-27" }'
    )
    assert content.ground_attack.aaa_penalty == BOX.ground_attack.aaa_penalty | {"light": -9}
    assert content.campaigns["iran"].enemy.migs == {"su-24": "mig-27"}


def test_a_card_a_deck_and_an_optional_field_can_be_removed():
    content = packed('remove = ["Targets.3", "conditions", "aircraft.MIG-23.long_range"]')
    assert BOX.targets.keys() - content.targets.keys() == {"3"}
    assert content.conditions == {}
    assert content.aircraft["mig-23"].long_range is None


def test_a_removed_card_is_written_again_from_nothing():
    content = packed(f'remove = "targets.2"\n[targets.2]\n{NEW_TARGET}')
    assert BOX.targets["2"].naval
    assert not content.targets["2"].naval


def test_packs_stack():
    content = packed("[targets.dam]\nhits = 9", over=packed(f"[targets.dam]\n{NEW_TARGET}"))
    assert (content.targets["dam"].name, content.targets["dam"].hits) == ("Dam", 9)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r").replace(" = ", "\N{NO-BREAK SPACE}= "),
        CLEAN.upper(),
        CLEAN.title(),
        CLEAN.replace("_", "-").replace("very large", "Very_Large").replace("lock-on", "lock on"),
        CLEAN.replace("1-9", "1 – 9").replace("= 3", '= "3"').replace('"mig-21"', '" MiG 21 "'),
    ],
    ids=["byte-order mark", "crlf", "pasted", "capitals", "title case", "separators", "loose typing"],
)
def test_a_file_as_people_save_and_type_it_reads_the_same(text):
    content = packed(text)
    assert content == packed(CLEAN)
    assert content.campaigns["iran"].enemy.migs == {"mig-23": "mig-21"}
    assert content.sam_density.heavy[8].label == "Very Large + Long"


def test_headings_in_different_cases_are_one_deck():
    content = packed("[Targets.1]\nhits = 1\n[TARGETS.2]\nhits = 2\n[targets.2]\nbonus = 7")
    assert (content.targets["1"].hits, content.targets["2"].hits, content.targets["2"].bonus) == (1, 2, 7)


def test_a_plus_covers_the_rest_of_the_die():
    content = packed('[air_combat]\nresults = { "1-6" = "miss", "7+" = "destroyed" }')
    assert content.air_combat.results == ("miss",) * 6 + ("destroyed",) * 4


def test_text_on_several_lines_is_read_as_one():
    assert packed('[targets.1]\ntext = """Two\n  lines"""').targets["1"].text == "Two lines"


def test_an_accent_typed_as_two_characters_is_one():
    assert packed('[targets.1]\nname = "De\u0301po\u0302t"').targets["1"].name == "D\u00e9p\u00f4t"


def test_a_changed_value_stops_being_printed_and_its_neighbours_do_not():
    exported = as_one_file("hornet").data.decode()
    content = packed(exported.replace('"6" = "Small*", "7-9"', '"6" = "Large", "7-9"'))
    assert content.sam_density.light[5].label == "Large"
    assert content.sam_density.source_of("light.6") is Source.HOUSE
    assert content.sam_density.source_of("light.3") is Source.PRINTED


def test_a_card_that_was_all_printed_keeps_only_what_is_unchanged():
    card = packed("[aircraft.su-24]\nresult = 3").aircraft["su-24"]
    sources = [card.source_of(path) for path in ("result", "name", "counters.1.defense", "counters.1.style")]
    assert sources == [Source.HOUSE, Source.PRINTED, Source.PRINTED, Source.INFERRED]


def test_a_pack_cannot_call_its_own_values_printed():
    claim = 'source = "printed"\nprinted = ["hornets", "nonsense"]\n'
    content = packed(f"[targets.5]\n{claim}hornets = 8\n[targets.dam]\n{claim}{NEW_TARGET}")
    assert {content.targets[key].source_of("hornets") for key in ("5", "dam")} == {Source.HOUSE}
    assert content.targets["5"].printed == ("name", "migs")


def test_no_number_that_is_printed_or_inferred_keeps_its_mark_once_changed():
    def marked(value, card=None, inside=(), path=()):
        card, inside = (value, ()) if hasattr(value, "source_of") else (card, inside)
        if type(value) is int and card and card.source_of(".".join(inside)) is not Source.HOUSE:
            yield path, inside, value
        for step, inner in parts(value).items() if not isinstance(value, tuple) else ():
            yield from marked(inner, card, (*inside, step), (*path, step))

    changed = 0
    for path, inside, value in marked(BOX):
        with suppress(BadPack):
            card = packed(f"{'.'.join(map(repr, path))} = {value - 2 if value > 2 else value + 2}")
            for step in path[: -len(inside)]:
                card = parts(card)[step]
            assert card.source_of(".".join(inside)) is Source.HOUSE, path
            changed += 1
    assert changed > 20


@pytest.mark.parametrize(
    ("text", "entry", "field", "says"),
    [
        ("[targets.5]\nhitz = 4", "targets.5", "hitz", 'Did you mean "hits"?'),
        ("[target.5]\nhits = 4", "target", "", 'Did you mean "targets"?'),
        ("[targets.5]\nhits = 31", "targets.5", "hits", "31 is too high. The most allowed is 30."),
        ("[targets.5]\nhits = true", "targets.5", "hits", "not a yes-or-no"),
        ('[targets.5]\nhits = "four"', "targets.5", "hits", "must be a whole number"),
        ("[targets.5]\nhits = nan", "targets.5", "hits", "must be a whole number"),
        (f"[targets.5]\nhits = 0x{'f' * 5000}", "targets.5", "hits", "far too big"),
        ("[targets.5]\nhits = [4]", "targets.5", "hits", "A list will not do"),
        ("[targets.5]\nhits = 4\nHITS = 5", "targets.5", "hits", "written twice"),
        ('[targets.5]\nmigs = "hevy"', "targets.5", "migs", 'Did you mean "heavy"?'),
        ('[targets.5]\nname = "\\u0007"', "targets.5", "name", "cannot be shown"),
        ('[targets.5]\nname = "\\u200b"', "targets.5", "name", "cannot be shown"),
        (f'[targets.5]\nname = "{"x" * 41}"', "targets.5", "name", "40 characters"),
        ("[targets.5]\nsuccess = [1, 2, 3]", "targets.5", "success", "has 3 items, and needs at least 4"),
        ('[targets.5]\nremove = ["targets.3"]', "targets.5", "remove", "top of the file"),
        (f'[targets."dam!"]\n{NEW_TARGET}', "targets.dam!", "", "cannot be an id"),
        (f"[targets.dam]\n{NEW_TARGET.replace('hornets = 4', '')}", "targets.dam", "hornets", "missing"),
        ('[aaa]\nresults = { "1-3" = "miss", "5+" = "miss" }', "aaa", "results", "No result for die face 4."),
        ('[aaa]\nresults = { "1-5" = "miss", "5-10" = "miss" }', "aaa", "results", "5 is listed twice"),
        ('[aaa]\nresults = { "1-5" = "miss", "6+" = "boom" }', "aaa", "results.6+", '"boom" is not allowed'),
        ('[sam_density]\nlight = { "1-10" = "huge" }', "sam_density", "light.1-10", "Small to Very Large"),
        ('[conditions.leak]\neffects = [{ effect = "tomcat" }]', "conditions.leak", "effects.1", '"tomcats"?'),
        ("[conditions.leak]\neffects = [{ count = 1 }]", "conditions.leak", "effects.1", 'needs effect = "..."'),
        ('[conditions.leak]\neffects = [{ effect = "points" }]', "conditions.leak", "effects.1.value", "missing"),
        ('remove = ["targets.99"]', "", "remove", '"targets.99" is not there'),
        ('remove = ["targets.5.name"]', "targets.5", "name", "missing"),
        ("[targets.5]\nname = “Dam”", "targets.5", "line 2", "straight quotes"),
        ("[targets.5]\nnaval = True", "targets.5", "line 2", "small letters"),
        ("[targets.5]\n\nmigs = heavy", "targets.5", "line 3", 'need "quotes"'),
        ("[targets.5]\nhits = 1\n[targets.5]", "targets.5", "line 3", "repeats"),
        ("format = 0\n[targets.5]\nhits = 1", "", "format", "Write format = 2."),
        ('format = "toml"\n[targets.5]\nhits = 1', "", "format", "Write format = 2."),
        ("[targets.5]\nformat = 1", "targets.5", "format", "top of the file"),
        ("[targets.5]\ntarget sams = 1", "targets.5", "line 2", 'a space in it needs "quotes"'),
        ("[targets.5]\nhits: 4", "targets.5", "line 2", "Write ="),
        ("[targets.5]\nhits =", "targets.5", "line 2", "no value"),
        ("[targets.5]\nhits = 08", "targets.5", "line 2", "0 in front"),
        ("[targets.5]\n// mine", "targets.5", "line 2", "begins with #"),
        ('[aaa]\nresults = { 1-5 = "miss", 6+ = "miss" }', "aaa", "line 2", 'faces need "quotes"'),
        pytest.param(
            *('[campaigns.iran]\nenemy = { quality = "green",\n}', "campaigns.iran", "line 2", "on one line"),
            marks=pytest.mark.skipif(sys.version_info >= (3, 15), reason="Its tomllib reads TOML 1.1, which allows it"),
        ),
        ('[campaigns.iran]\nenemy = "green"', "campaigns.iran", "enemy", "such as { quality = ..., sams = ... }"),
        ('[campaigns.iran.enemy]\nmigs = ["mig-21"]', "campaigns.iran", "enemy.migs", "such as { id = ... }"),
        ("[[targets.5]]\nhits = 4", "targets.5", "", "[square brackets] too many"),
        ('author = "me"\n[targets.5]\nhits = 4', "author", "", "under a [heading]"),
        ('[aircraft.mig21]\nname = "Fishbed"', "aircraft.mig21", "counters", 'Did you mean to change "mig-21"?'),
        ("[north_atlantic.weather]\nwinter = { month = 11, day = 31 }", "north_atlantic", "weather.winter", "30 days"),
        (f'[north_atlantic.{WAR}]\nin_port = ["nimitz"]', "north_atlantic", f"{WAR}.in_port", "also in at_sea"),
        ("```toml\n[targets.5]\nhits = 4\n```", "", "line 1", "Delete this line"),
        (r"{\rtf1\ansi", "", "line 1", "rich text"),
        ("# nothing", "", "", "empty"),
    ],
    ids=lambda value: value[:40],
)
def test_a_mistake_is_reported_once_with_its_file_entry_and_field(text, entry, field, says):
    [mistake] = mistakes(text)
    assert mistake[:3] == ("a.toml", entry, field)
    assert says in mistake.problem


def test_every_kind_of_mistake_is_reported_together_each_in_its_own_file():
    found = mistakes(
        '[campaigns.iran]\nlength = 4\nmissions = 0\nenemy = { quality = "ace" }',
        '[aaa]\nresults = { "1-9" = "miss" }\n[campaigns.iran]\noutcomes = [4, 3, 2, 1]\nmissions = 2',
        "not toml",
    )
    assert {mistake[:3] for mistake in found} == {
        ("a.toml", "campaigns.iran", "length"),
        ("a.toml", "campaigns.iran", "missions"),
        ("b.toml", "campaigns.iran", "missions"),
        ("b.toml", "campaigns.iran", "outcomes"),
        ("b.toml", "aaa", "results"),
        ("c.toml", "", "line 1"),
    }, "The unreadable file might have held the missing quality, so that waits"
    assert places('[campaigns.iran]\nlength = 4\nmissions = 0\nenemy = { quality = "ace" }') == {
        "campaigns.iran length",
        "campaigns.iran missions",
        "campaigns.iran enemy.quality",
    }


def test_a_deck_whose_cards_are_all_faulty_is_not_called_empty():
    assert places('remove = "targets"\n[targets.1]\n' + NEW_TARGET.replace("= 4", "= 5")) == {"targets.1 hornets"}


def test_what_names_a_removed_card_says_so():
    problems = {mistake.problem for mistake in mistakes('remove = "campaigns.iran"')}
    assert problems == {"This names campaigns.iran, which the pack removes."}


def test_two_packs_may_remove_the_same_card():
    once = packed('remove = "conditions.leak"')
    assert packed('remove = "conditions.leak"', over=once) == once


def test_the_summary_gives_the_old_and_new_value_of_a_short_list():
    before = packed("[targets.5]\nsuccess = [1, 2, 3, 4]")
    after = packed("[targets.5]\nsuccess = [1, 2, 3, 5]\n[aircraft.su-24]\nlong_range = 1")
    assert list(differences(before, after)) == [
        "Changes targets.5.success from [1, 2, 3, 4] to [1, 2, 3, 5]",
        "Changes aircraft.su-24.long_range from nothing to 1",
    ]


def test_a_reference_to_a_faulty_new_entry_is_not_a_second_mistake():
    assert places('[qualities.ace]\nname = "Ace"\n[campaigns.iran.enemy]\nquality = "ace"') == {
        f"qualities.ace {field}" for field in ("positioning", "fire", "defense")
    }


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("#" * (MAX_BYTES + 1), "at most 256 KB"),
        ("a." * 100_000 + "a = 1", "50 full stops"),
        ("a = " + "[" * 100_000, "nested far too deep"),
        ("a = " + "9" * 100_000, "far too long"),
        ("".join(f"[targets.t{number}]\n" for number in range(201)), "201 entries, and the most allowed is 200"),
        ("".join(f"[targets.t{number}]\n{NEW_TARGET}" for number in range(190)), "216 entries in all"),
        (f'[aaa]\nresults = {{ "1{" " * 200_000}x" = "miss" }}', "not a die face"),
        (f"[targets.23]\nenemies = {{ 1-10 = {['mig-21'] * 21} }}", "21 entries"),
        (f"remove = {['tours'] * 201}", "201 entries"),
        (f"[stores.harm]\naliases = {['x'] * 201}", "201 entries"),
    ],
    ids=lambda value: value[:20],
)
def test_a_pack_past_a_limit_is_refused(text, says):
    [mistake] = mistakes(text)
    assert says in mistake.problem


def test_the_report_stops_at_its_limit_and_says_so():
    found = mistakes("".join(f"[targets.t{number}]\n" for number in range(150)))
    assert len(found) == MAX_MISTAKES + 1
    assert "more than 200 mistakes" in found[-1].problem


def test_text_that_is_not_utf_8_is_told_how_to_be_saved():
    with pytest.raises(BadPack, match=r"a\.toml: This is not UTF-8"):
        lay_over(read_pack([PackFile("a.toml", CLEAN.encode("utf-16"))]), HORNET, BOX)


def test_a_pack_is_for_the_game_that_it_names_or_else_the_first():
    def game(*texts):
        files = [PackFile(f"{number}.toml", text.encode()) for number, text in enumerate(texts)]
        return read_pack(files).game(["hornet", "other"])

    assert (game(""), game("", 'GAME = "Other"')) == ("hornet", "other")
    with pytest.raises(BadPack, match=r'0\.toml, game: "chess" is not allowed'):
        game('game = "chess"')
    with pytest.raises(BadPack, match=r"1\.toml, game: A pack is for one game"):
        game('game = "hornet"', 'game = "other"')


@pytest.mark.parametrize("line", ["format = 1", 'Format = "1"', "format = 1.0"])
def test_a_pack_that_names_no_format_is_of_format_1(line):
    assert packed(f"{line}\n{CLEAN}") == packed(CLEAN)


def test_a_pack_of_a_later_format_is_told_only_that():
    [mistake] = mistakes("[targets.5]\nhitz = 4", 'format = 3\ngame = "phantom"\n[tankers.ka-6]\nfuel = 3')
    assert str(mistake).startswith("b.toml, format: This pack needs a later release")


def test_a_folder_is_read_without_the_other_things_that_gather_in_it(tmp_path):
    (tmp_path / "ONE.TOML").write_text("[targets.1]\nhits = 29")
    (tmp_path / "two.toml.txt").write_text("[targets.2]\nhits = 30")
    for stray in ("notes.txt", "._two.toml", "two.toml~"):
        (tmp_path / stray).write_bytes(b"\xff\x00")
    changes = list(differences(BOX, lay_over(open_pack(tmp_path), HORNET, BOX)))
    assert changes == [
        f"Changes targets.1.hits from {BOX.targets['1'].hits} to 29",
        f"Changes targets.2.hits from {BOX.targets['2'].hits} to 30",
    ]


def test_a_folder_with_no_files_or_too_many_is_refused(tmp_path):
    with pytest.raises(BadPack, match=r"no \.toml file"):
        open_pack(tmp_path)
    for number in range(51):
        (tmp_path / f"{number}.toml").touch()
    with pytest.raises(BadPack, match="at most 50 files"):
        open_pack(tmp_path)
