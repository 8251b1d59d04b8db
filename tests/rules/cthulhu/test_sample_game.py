"""The rulebook's sample game, move by move, on the built-in content. Rolls that it does not print are marked."""

from rules.core.game import Game
from rules.core.standing import AutoplaySettings, Pace
from rules.cthulhu.mission import phobias
from rules.cthulhu.model import events
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.orders import (
    Arm,
    Assign,
    Choose,
    Duty,
    Enlist,
    Evade,
    FireFirst,
    Launch,
    Move,
    NextAttacker,
    Suppress,
    Task,
    Withdraw,
)
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import TARGET, Phobia, Rank, Status, Timing
from rules.cthulhu.ruleset import CTHULHU, CTHULHU_STAFF
from tests.rules.cthulhu.positions import BUILT_IN, FAST, HIGH, LOW, SLOW, NamedDice, ScriptedGame, attack, suppress

E2 = "agm-65e2"
COLUMN, SA_15, MONOLITH, SPIRE, SA_10, BYAKHEE, BLUPES, MI_GO, MIG_23, SHAN, F_22, HORROR, SUMMONED = range(1, 14)
LOADS = {
    "banzai": {"agm-88": 1, E2: 2, "mk-82": 5},
    "bear": {"agm-88": 2, E2: 2, "mk-82": 4},
    "boston": {"agm-88": 2, E2: 2, "mk-82": 6},
    "lightning": {"aim-7": 4, "mk-82": 4},
    "wedge": {"aim-120": 2, "aim-7": 4, "aim-9": 2},
}


def areas(table):
    return {enemy.number: enemy.area for enemy in table.mission.enemies}


def totals(table, count):
    return [shot.roll.total for shot in table.seen(events.Fired)[-count:]]


def set_up():
    needed = ["sa-15-mig-21", "sa-10-none", "manpads-mig-23", "cult-f-22"]
    others = ["cult-none"] * 4 + ["zsu-23-mig-21"] * 3 + ["sa-6-none"] * 2 + ["zsu-23-none"] * 2
    dice = NamedDice(picks=[*needed, *others, *(f"ordinary-{number}" for number in range(1, 6))])
    game, _ = Game.start(
        CTHULHU, CTHULHU_STAFF, BUILT_IN, "cthulhu-mediterranean-medium", dice, AutoplaySettings(Pace.FULL)
    )
    table = ScriptedGame(game)
    squadron = ["anvil", "banzai", "boston", "lightning", "wedge", "otter", "gull", "bear", "keel", "moth"]
    table.play(*(Enlist(place, pilot) for place, pilot in enumerate(squadron)), picks=["70", "79", "88"])
    sites = ["column-none", "none-none", "sa-15-mig-21", "monolith-none", "spire-none", "sa-10-none"]
    table.play(Task(Duty.STRIKE, "70"), picks=sites)
    assert areas(table) == {
        COLUMN: Area.N_APPROACH,
        SA_15: Area.S_APPROACH,
        MONOLITH: Area.W_APPROACH,
        SPIRE: Area.CENTER,
        SA_10: Area.CENTER,
    }
    return table


def fly_out(table):
    plan = [Assign(seat, pilot) for seat, pilot in enumerate(LOADS)]
    plan += [Arm(seat, key, count) for seat, load in enumerate(LOADS.values()) for key, count in load.items()]
    table.play(*plan, picks=["cthulhu-1"])
    assert table.game.decision.title == "Cosmic Energies"
    table.play(Choose(Timing.TARGET_BOUND, 1), picks=["Bear", "demonophobia"], rolls=[6, 9, 19, 12, 2])
    starts = [Area.SW_STAND_OFF, Area.NW_PRE, Area.E_APPROACH, Area.E_PRE, Area.NE_STAND_OFF]
    assert [flier.area for flier in table.mission.flight] == starts
    bandits = ["citadel-byakhee", "none-blupes", "none-mi-go", "manpads-mig-23"]
    table.play(picks=[*bandits, "none-shan", "cult-f-22", "none-hunting-horror", "cthulhu-2"])
    assert [(enemy.card.name, enemy.area) for enemy in table.mission.enemies[SA_10:]] == [
        ("Byakhee", Area.N_APPROACH),
        ("Blupes", Area.E_APPROACH),
        ("Mi-go", Area.S_APPROACH),
        ("MiG-23", Area.W_APPROACH),
        *((name, Area.CENTER) for name in ("Shan", "F-22", "Hunting Horror")),
    ]
    assert [(flier.altitude, flier.load) for flier in table.mission.flight] == [(HIGH, load) for load in LOADS.values()]
    assert table.mission.attuned == "In Tune with the Chaos"


def first_turn(table):
    table.play(*attack("boston", SA_10, {"agm-88": 2}), rolls=[3, 9])
    amraams = [Launch("wedge", FAST, "aim-120", 0, MI_GO), Launch("wedge", FAST, "aim-120", 1, SHAN)]
    table.play(*attack("wedge", BYAKHEE, {"aim-7": 2}), *amraams, rolls=[3, 8, 1, 6])
    table.play(*attack("banzai", SA_15, {"agm-88": 1}), rolls=[7])  # not printed
    assert list(areas(table)) == [COLUMN, MONOLITH, SPIRE, BLUPES, MI_GO, MIG_23, F_22, HORROR]

    table.play(NextAttacker(TARGET), rolls=[2], picks=["monophobia"])
    table.play(NextAttacker(COLUMN), *suppress("bear", {E2: 1}), rolls=[3])
    assert totals(table, 1) == [8]
    table.play(NextAttacker(BLUPES), *suppress("lightning", {"aim-7": 2}), rolls=[2, 9])  # not printed
    assert BLUPES not in areas(table)
    table.play(NextAttacker(MI_GO), *suppress("lightning", {"aim-7": 1}), rolls=[2])  # not printed
    table.play(Evade("boston", True), rolls=[4, 6])
    assert phobias.status(table.mission, table["boston"]) is Status.SHAKEN
    for pilot in LOADS:
        assert table.refusal(NextAttacker(MIG_23), Suppress(pilot))
    table.play(NextAttacker(MIG_23), Evade("bear", True), rolls=[2, 10])
    table.play(NextAttacker(MONOLITH), *suppress("bear", {E2: 1}), rolls=[1])  # not printed
    table.play(Evade("bear", False), rolls=[7, 11])
    assert table["bear"].area is Area.NE_PRE
    table.play(Evade("boston", True), rolls=[1, 9])
    assert [flier.pilot.stress for flier in table.mission.flight] == [0, 2, 5, 0, 0]

    table.play(*attack("lightning", MI_GO, {"aim-7": 1}, SLOW), rolls=[8])  # not printed
    moves = {"banzai": Area.S_PRE, "wedge": Area.N_PRE, "bear": Area.E_APPROACH, "lightning": Area.E_APPROACH}
    table.play(*(Move(pilot, area, HIGH) for pilot, area in moves.items()))
    assert [areas(table)[bandit] for bandit in (F_22, HORROR, MIG_23)] == [
        Area.CENTER,
        Area.E_APPROACH,
        Area.W_APPROACH,
    ]


def second_turn(table):
    table.play(*attack("banzai", MONOLITH, {E2: 1}), rolls=[6])  # not printed
    table.play(*attack("boston", COLUMN, {E2: 1}), rolls=[3])  # not printed
    near_miss = table.seen(events.Fired)[-1].roll
    assert near_miss.total < near_miss.needed <= near_miss.total - dict(near_miss.modifiers)["Shaken"]
    table.play(*attack("wedge", MIG_23, {"aim-7": 1}), rolls=[7])  # not printed

    table.play(NextAttacker(HORROR), picks=["Lightning"])
    table.play(Evade("lightning", True), rolls=[2, 7])
    table.play(NextAttacker(COLUMN), rolls=[6], picks=["citadel-byakhee"])
    assert areas(table)[SUMMONED] is Area.N_APPROACH
    table.play(NextAttacker(F_22), picks=["Lightning"])
    # Ammutseba is then the last to attack, and rolls in flight order: Bear, Boston, Lightning.
    table.play(Evade("lightning", True), rolls=[4, 10, 7, 2, 5])
    assert (table["lightning"].damaged, table["lightning"].load, table["lightning"].pilot.stress) == (True, {}, 6)
    assert table["boston"].pilot.insanity == 3

    before = areas(table)
    dives = [Move("boston", Area.CENTER, LOW), Move("bear", Area.CENTER, LOW)]
    table.play(*dives, Move("banzai", Area.S_APPROACH, HIGH), Move("wedge", Area.N_APPROACH, HIGH))
    assert areas(table) == before


def third_turn(table):
    bombs = attack("boston", TARGET, {E2: 1, "mk-82": 6})
    table.play(*attack("banzai", SPIRE, {E2: 1}), *bombs, FireFirst(FAST, "banzai"), rolls=[5])  # not printed
    table.play(*bombs, rolls=[9, 9, 9, 6, 6, 6, 6])  # only the missile's is printed
    # The rulebook makes the missile's 9 an 8, but +3 and -2 make it 10. It is one hit either way.
    assert totals(table, 7) == [10, 10, 10, 7, 7, 7, 7]
    assert table.mission.hits == 1 + 8
    table.play(*attack("wedge", F_22, {"aim-9": 2, "aim-7": 1}), rolls=[5, 3, 10])
    assert totals(table, 3) == [2, 0, 7]

    table.play(NextAttacker(COLUMN), rolls=[2])
    table.play(NextAttacker(SUMMONED), *suppress("wedge", {"cannon": 1}), rolls=[9])
    assert table.seen(events.Suppressed)[-1].pilot.id == "wedge"
    table.play(NextAttacker(HORROR), Evade("lightning", True), rolls=[4, 8, 2, 4, 5, 2, 7], picks=["megalophobia"])
    assert [test.roll.made for test in table.seen(events.SanityTested)[-5:]] == [True, True, True, False, True]

    table.play(*attack("bear", TARGET, {"mk-82": 4}, SLOW), rolls=[8, 8, 5, 5])  # not printed
    assert sum(shot.hits for shot in table.seen(events.Fired)[-4:]) == 6
    assert table.mission.destroyed
    moves = [Move("banzai", Area.S_PRE, HIGH), Move("wedge", Area.N_PRE, HIGH), Move("lightning", Area.E_PRE, HIGH)]
    table.play(*moves, Move("boston", Area.E_APPROACH, LOW), Move("bear", Area.E_APPROACH, LOW), picks=["Wedge"])
    assert areas(table) == {COLUMN: Area.N_APPROACH, HORROR: Area.E_APPROACH, SUMMONED: Area.N_PRE}
    table.play(Withdraw(True), picks=["cthulhu-3"])


def test_the_sample_game_comes_out_as_printed():
    table = set_up()
    fly_out(table)
    first_turn(table)
    second_turn(table)
    third_turn(table)

    assert (table.game.decision.title, table["lightning"].pilot.stress) == ("The Abyss", 9)
    tomorrow = ["61", "63", "65"]
    table.play(Choose(Timing.HOME_BOUND, 0, "lightning"), rolls=[6, 5], picks=["kopophobia", *tomorrow])
    assert table.state.phase is Phase.TASKING

    pilots = [table.state.pilot(key) for key in LOADS]
    assert [pilot.stress for pilot in pilots] == [0, 3, 6, 5, 1]
    assert [(pilot.phobia, pilot.insanity) for pilot in pilots] == [
        (None, 0),
        (Phobia.DEMONOPHOBIA, 1),
        (Phobia.MONOPHOBIA, 3),
        (Phobia.MEGALOPHOBIA, 2),
        (Phobia.KOPOPHOBIA, 1),
    ]
    earned = dict.fromkeys(LOADS, 0)
    for event in table.seen(events.ExperienceGained):
        earned[event.pilot.id] += event.points
    for event in table.seen(events.InsanityChanged):
        earned[event.pilot.id] += event.experience
    assert list(earned.values()) == [2, 3, 8, 5, 3]
    assert [(event.pilot.id, event.rank) for event in table.seen(events.Promoted)] == [("boston", Rank.SKILLED)]
    assert [flier.load for flier in table.mission.flight] == [{"mk-82": 5}, {"agm-88": 2}, {}, {}, {}]
    assert (table.state.log.points, table.state.in_play) == (BUILT_IN.targets["70"].points, [])
