"""Atlantic Command's reports, replay and manual."""

import pytest

from bot.narration.atlantic.command import NavalNarrator
from bot.narration.atlantic.command.events import passages
from bot.narration.budget import length
from bot.narration.lines import SHORTENED
from bot.narration.manual import MAX_LESSON_TEXT
from bot.narration.paragraphs import all_of, stretches
from rules.atlantic.command.model import events as ev
from rules.atlantic.command.model.state import Fix
from rules.atlantic.command.model.vocabulary import Cargo, Homeward
from rules.atlantic.events import DiceThrown, SalvoFired, ShipSunk, TorpedoesFired
from rules.atlantic.percentile_rolls import Purpose
from rules.atlantic.vocabulary import BaseId, Duty, Side
from tests.bot.narration.posts import text_of
from tests.bot.naval.journals import WARS, journal
from tests.rules.atlantic.command.wars import CONTENT, ICELAND, NATO, QR44, SOVIET, Ocean, turns

NARRATOR = NavalNarrator()


def reports(war, seed, side):
    seen = [event for event in journal(war, seed) if event.is_seen_by(side)]
    return [told for told in stretches(seen, NARRATOR.ends_report) if NARRATOR.ends_report(told[-1])]


def told(events, us):
    return "\n".join(str(line) for passage in passages(CONTENT, events, us) for line in passage)


@pytest.mark.parametrize(("war", "seed"), WARS)
@pytest.mark.parametrize("side", Side)
def test_a_stop_fits_two_screens_has_one_map_and_says_why_each_force_turned_for_home(war, seed, side):
    turned = 0
    for events in reports(war, seed, side):
        post = NARRATOR.report(CONTENT, events)
        text = text_of(post)
        assert len(post.pictures) == 1 and "🎲" not in text
        assert length(text) <= 1800 or isinstance(events[-1], ev.WarOver)
        scene = all_of(events, ev.SituationReported | ev.ResultReported)[-1].scene
        left = {each.name for each in scene.forces} | {each.force for each in all_of(events, ev.ForceDocked)}
        for force, why in {
            each.force: each.why for each in all_of(events, ev.ForceTurnedHome) if each.force in left
        }.items():
            reasons = (why.value, why.value.replace(" its ", " their "))
            assert any(force in line and line.removesuffix(".").endswith(reasons) for line in text.splitlines())
            turned += 1
        assert len(NARRATOR.dice(CONTENT, events)) == sum(len(each.throws) for each in all_of(events, DiceThrown))
    assert turned or war == QR44


def test_the_same_fight_is_told_from_each_side_and_from_neither():
    events = [
        SalvoFired(NATO, "Harpoon", "Kirov group", 10, sams=6, hits=4),
        SalvoFired(NATO, "Harpoon", "Kirov group", 5, missed=4, hits=1),
        ShipSunk(SOVIET, "Kirov", 55, False),
    ]
    for us, loss in ((NATO, "We sink **Kirov** (+55)."), (SOVIET, "We lose **Kirov** (−55)."), (None, "(NATO +55).")):
        assert "15 NATO missiles fired at Kirov group: 5 hits." in told(events, us)
        assert loss in told(events, us)


def test_cargo_that_scores_is_told_to_the_soviets_without_its_amount_and_once_in_the_replay():
    landed = [ev.CargoUnloaded(NATO, BaseId.SCAPA_FLOW, 8, 48, 168, False)]
    heard = [ev.EnemyLanded(SOVIET, BaseId.SCAPA_FLOW, 0, 168)]
    assert told(heard, SOVIET) == "📦 NATO ships land cargo at Scapa Flow (−168)."
    assert told(landed + heard, None) == "📦 NATO ships land 8 companies and 48 supplies at Scapa Flow (NATO +168)."


def test_a_ship_that_leaves_her_force_says_which_and_why():
    event = ev.ForceTurnedHome(NATO, "Stark", Homeward.DAMAGE, BaseId.AMERICA, "Nimitz group")
    assert told([event], NATO) == "⚓ Stark (from Nimitz group) turns for home, too badly hurt to go on."


def test_a_force_with_a_plural_name_takes_a_plural_verb():
    def turning(name):
        return told([ev.ForceTurnedHome(NATO, name, Homeward.TORPEDOES, BaseId.AMERICA, "")], NATO)

    assert "** turn for home" in turning("British submarines") and "** turns for home" in turning("Dallas")


def test_a_report_agrees_with_its_map_on_who_is_left_and_where():
    names = ("Stark", "Caron", "Virginia")
    events = [
        ev.ContactMade(NATO, "Kirov group", Duty.SURFACE, "faroes", 5),
        ev.ForceArrived(NATO, "Stark", "biscay"),
        *(ev.ForceTurnedHome(NATO, name, Homeward.DAMAGE, BaseId.AMERICA, "") for name in names),
        ev.ForceDocked(NATO, "Virginia", BaseId.AMERICA, 9),
    ]
    fixes = [
        Fix(NATO, "Stark", Duty.SURFACE, "azores", 1, True),
        Fix(SOVIET, "Kirov group", Duty.SURFACE, "rockall", 5, True),
    ]
    assert told([*events, ev.TruthPlotted(3, "", fixes, {}, 0)], NATO).splitlines() == [
        "📡 Found: **Kirov group** (Rockall).",
        "⚓ **Stark** and **Virginia** turn for home, too badly hurt to go on.",
        "Docked at America: Virginia.",
    ]


def test_a_submarine_that_is_lost_in_her_own_attack_is_accounted_for():
    ocean = Ocean(contact=1, **{Purpose.COUNTERATTACK.value: 1, "firing range": 1, Purpose.ASW.value: 1})
    pack = ocean.sail("foxtrots", "azores")
    pack.ships = pack.ships[:1]
    ocean.sail("nimitz", "azores")
    ocean.run()
    events = [*ocean.seen(TorpedoesFired), *ocean.seen(ShipSunk)]
    assert "NATO ships under torpedo attack hit back at B-4.\n🆘 We lose **B-4**" in told(events, SOVIET)


def test_the_fleet_list_gives_each_forces_standing_orders():
    ocean = Ocean()
    convoy, carrier, boats = (ocean.sail(group, "azores") for group in ("qr44", "nimitz", "hunters"))
    orders = ocean.state.commands[NATO].forces
    orders[convoy.name].cargo, orders[carrier.name].escorts, orders[boats.name].hunts = Cargo.TROOPS, convoy.name, True
    text = text_of(NARRATOR.squadron(ocean.ask(NATO)))
    assert "**Convoy QR.44** Azores · transport mission, to load troops" in text
    assert "**Nimitz group** Azores · combat mission, escorting Convoy QR.44" in text
    assert "**American submarines** Azores · submarine mission, hunting" in text


def test_the_replay_has_a_true_map_for_every_turn_and_names_every_ship_sunk_and_what_was_hidden():
    events = journal(ICELAND, 1)
    pages = NARRATOR.replay(CONTENT, events)
    truths = all_of(events, ev.TruthPlotted)
    assert len(pages) == len(truths) == 1 + CONTENT.wars[ICELAND].turns
    for page, truth in zip(pages, truths, strict=True):
        assert all(fix.name in page.pictures[0].alt for fix in truth.forces)
        assert all(fix.name in text_of(page) for fix in truth.forces if not fix.found)
    whole = "\n".join(map(text_of, pages))
    assert all(sunk.ship in whole for sunk in all_of(events, ShipSunk)) and "We " not in whole
    assert "**Ceasefire: " in text_of(pages[-1])


def test_a_long_wars_replay_puts_several_turns_on_a_page_and_one_cut_short_has_no_ceasefire():
    pages = NARRATOR.replay(CONTENT, journal(*WARS[-1]))
    assert [page.title.partition(":")[0] for page in pages[:3]] == ["The opening", "Turns 1–2", "Turns 3–4"]
    assert "Ceasefire" not in text_of(pages[-1])


def test_the_fleet_list_has_every_ship_of_the_side_and_none_of_the_enemys():
    game, _ = next(turns(QR44, 1))
    war = CONTENT.wars[QR44]
    for side in Side:
        text = text_of(NARRATOR.squadron(game.view(side)))
        for group in (CONTENT.groups[key] for key in (*war.at_sea, *war.in_port)):
            assert {name in text for name, _ in group.roster} == {group.side is side}


def test_every_page_of_the_manual_and_the_lesson_fit_whole():
    game, _ = next(turns(QR44, 1))
    lesson = text_of(NARRATOR.explain(game.view(NATO)))
    assert SHORTENED not in lesson and length(lesson) <= MAX_LESSON_TEXT
    topics = NARRATOR.topics(CONTENT)
    for topic in topics:
        text = text_of(NARRATOR.topic(CONTENT, topic.id))
        assert not any(trace in text for trace in (SHORTENED, "{", "No such topic", "squadron", "Hornet")), topic
    assert [topic.id for topic in topics if "Ticonderoga" in topic.aliases] == ["force:nimitz"]
