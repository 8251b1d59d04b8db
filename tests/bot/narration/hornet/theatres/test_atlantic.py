from bot.narration.narrator import MAX_POST_TEXT
from rules.atlantic.percentile_rolls import PercentileRoll, Purpose
from rules.atlantic.plot import plot_of
from rules.atlantic.turn import play_turn
from rules.atlantic.vocabulary import BaseId, Call, Side, Task
from rules.core.codec import Codec
from rules.core.dice import SeededDice
from rules.core.events import Event
from rules.hornet.ruleset import HORNET
from rules.hornet.theatres.atlantic import events as ev
from rules.hornet.theatres.atlantic.referee import SquadronReferee
from tests.bot.narration.hornet.journals import BUILT_IN, NARRATOR
from tests.bot.narration.posts import text_of

NATO, SOVIET = Side
HOSTILE = "*a*"

TOLD = [
    (ev.Sailed(HOSTILE, BaseId.AMERICA), "Putting to sea"),
    (ev.TurnedHome(HOSTILE, "out of missiles"), "turns for home, out of missiles"),
    (ev.AirAttack(SOVIET, "Bergen", 16, HOSTILE, 3), "lose 3 of 16"),
    (ev.SalvoFired(SOVIET, HOSTILE, HOSTILE, 9, sams=7, hits=2), "9 Soviet missiles"),
    (ev.SurfaceBattle(HOSTILE, HOSTILE, HOSTILE), "Gun battle"),
    (ev.TorpedoesFired(NATO, HOSTILE, 2), "1 torpedo attack: 2 hits"),
    (ev.Explosion(NATO, HOSTILE), "Explosion on board"),
    (ev.ShipCrippled(NATO, HOSTILE), "NATO ships crippled"),
    (ev.ShipSunk(NATO, HOSTILE, 27, True), "(−27)"),
    (ev.DeckClosed(NATO, HOSTILE, 5, 6), "5 aircraft diverted · 6 aircraft ditched"),
    (ev.SquadronMoved(HOSTILE, 4), "4 Hornets had to ditch"),
    (ev.CargoLanded(NATO, BaseId.SCAPA_FLOW, 1, 48, 147), "1 company and 48 supplies at Scapa Flow (+147)"),
    (ev.AirfieldBombed(BaseId.ICELAND, 3, 2), "Bombs on Iceland"),
    (ev.LandBattle(BaseId.FAROES, {SOVIET: 4, NATO: 2}), "NATO 2, Soviet 4"),
    (ev.IslandTaken(SOVIET, BaseId.ICELAND, 12), "Soviet troops take Iceland"),
    (ev.Reinforced(SOVIET, BaseId.MURMANSK, 50), "emergency reserves (+50)"),
    (ev.CarrierHurried(HOSTILE, 50), "rushed out of the yards (−50)"),
    (ev.MoraleFell(39), "falls by 1, to 39"),
    (ev.SortieCounted(Call.RAID, 12, 88), "**12 bombers**"),
]


def longest_war():
    campaign = HORNET.begin(BUILT_IN, "north-atlantic-86-war", "", ())
    return SquadronReferee(BUILT_IN, campaign.theatre, campaign.squadron, SeededDice(0), [])


def report(events, watch=None):
    return text_of(NARRATOR.report(BUILT_IN, [*events, ev.WarReported(plot_of(watch or longest_war()))]))


def test_every_kind_of_event_is_told_with_its_names_escaped():
    others = {ev.WarReported, ev.WarEnded, ev.DiceThrown}
    assert {type(event) for event, _ in TOLD} | others == set(Codec(Event, ev).kinds.values())
    for event, words in TOLD:
        assert words in report([event])
        assert HOSTILE not in report([event])


def test_the_dice_button_shows_each_die_its_chance_and_what_came_of_it():
    throws = [
        PercentileRoll(Purpose.MISSILE, "AS-6 at Algol", 50, [51, 50, 3]),
        PercentileRoll(Purpose.CRITICAL, "Algol", 10, [11]),
    ]
    assert NARRATOR.dice(BUILT_IN, [ev.DiceThrown(4, throws)]) == [
        "Turn 4 · Missiles (AS-6 at Algol; d100, on 50 or less): 🎲**3 50** 51 → 2 hit",
        "Turn 4 · Critical hit (Algol; d100, on 10 or less): 🎲11 → no",
    ]


def test_a_great_handful_of_dice_shows_every_success_and_only_the_nearest_failures():
    [line] = NARRATOR.dice(
        BUILT_IN, [ev.DiceThrown(1, [PercentileRoll(Purpose.LAND_FIRE, "", 2, list(range(100, 0, -1)))])]
    )
    assert line.endswith(f"🎲**1 2** {' '.join(map(str, range(3, 27)))} and 74 more as high or higher → 2 hit")


def test_every_kind_of_throw_has_a_line_with_its_names_escaped():
    lines = NARRATOR.dice(
        BUILT_IN, [ev.DiceThrown(1, [PercentileRoll(purpose, HOSTILE, 50, [1]) for purpose in Purpose])]
    )
    assert len(set(lines)) == len(Purpose)
    assert HOSTILE not in "".join(lines)


def test_days_of_fighting_are_added_up():
    salvos = [
        ev.SalvoFired(SOVIET, "AS-6", "Convoy", 10, missed=7, hits=3),
        ev.SalvoFired(SOVIET, "AS-7", "Convoy", 5, missed=4, hits=1),
    ]
    text = report([*salvos, ev.ShipCrippled(NATO, "Algol"), ev.ShipSunk(NATO, "Algol", 27, True)])
    assert "15 Soviet missiles fired at Convoy: 4 hits.\n-# AS-6, AS-7 · 11 missed" in text
    assert "crippled" not in text


def test_an_attack_is_told_before_the_loss_that_it_caused():
    salvos = [ev.SalvoFired(SOVIET, "AS-6", "Convoy", 3, guns=1, hits=2) for _ in range(2)]
    text = report([salvos[0], ev.ShipSunk(NATO, "Algol", 27, True), salvos[1]])
    assert text.index("2 downed by guns") < text.index("We lose")


def test_forces_on_their_way_home_are_still_listed():
    watch = longest_war()
    watch.host().task = Task.RETURN
    assert "Homeward: Nimitz group" in report([], watch)


def test_even_four_months_in_one_report_fit_and_keep_the_score():
    watch = longest_war()
    for _ in range(252):
        play_turn(watch)
    text = report(watch.events, watch)
    assert len(text) <= MAX_POST_TEXT
    assert "Victory Points" in text


def test_the_manual_still_reads_when_a_pack_takes_wars_and_reinforcements_away():
    card = BUILT_IN.north_atlantic.model_copy(update={"wars": {}, "reinforcements": {}})
    content = BUILT_IN.model_copy(update={"north_atlantic": card})
    pages = [topic.id for topic in NARRATOR.topics(content) if "atlantic" in topic.id and ":" not in topic.id]
    assert len(pages) == 13
    assert all("QR.44" not in text_of(NARRATOR.topic(content, page)) for page in pages)
