"""What is said of particular moments. The dice are those of the rulebook's examples where it has them."""

from dataclasses import replace

from bot.narration.hornet.reports import passages, so_far
from bot.narration.narrator import MAX_SO_FAR_TEXT
from bot.narration.paragraphs import all_of
from rules.core.events import StandingOrderUsed, Who
from rules.core.rolls import Modifier, Roll
from rules.hornet.mission.ground_attack import TARGET
from rules.hornet.model import events as ev
from rules.hornet.model.aircraft import tomcat_who
from rules.hornet.model.areas import Area
from rules.hornet.model.effects import Branch, Choice, Dogfight, Modify, Points, RollKind
from rules.hornet.model.sams import Site
from rules.hornet.model.vocabulary import Fate, Result, Store
from tests.bot.narration.hornet.journals import BUILT_IN, NARRATOR, ordinary
from tests.bot.narration.posts import text_of

WEDGE, HUNTER, MIG = Who("wedge", "Wedge"), Who("hunter", "Hunter"), Who("#4", "MiG-21 #4")

LOCK = ev.LockOnRolled(Area.NORTH, Site.LARGE, HUNTER, Roll.of(8, "12.0", needed=6))
SAM_KILL = [
    LOCK,
    ev.SamFired(Area.NORTH, Site.LARGE, HUNTER, Roll.of(10, "12.0"), Result.DESTROYED),
    ev.HornetDestroyed(HUNTER, 301, Roll.of(7, "10.0", needed=3)),
]


def kill_by(shooter):
    position = Roll.of(1, "10.0", [Modifier("two Sidewinders", 5), Modifier("air-to-air skill", 5)], needed=11)
    return [
        ev.FirePositionRolled(shooter, MIG, False, (Store.SIDEWINDER,) * 2, position),
        ev.ShotResolved(shooter, MIG, False, Roll.of(6, "10.0", [Modifier("Sidewinder", 3)]), Result.DESTROYED),
        ev.MigDestroyed(MIG, shooter),
    ]


def bomb(die, hits):
    return ev.GroundAttacked(WEDGE, Store.MK83, TARGET, Roll.of(die, "11.2", needed=4), (4, 7, 10), hits)


def told(*events):
    return "\n".join(str(line) for passage in passages(BUILT_IN, events) for line in passage)


def before_a_vote(*events):
    return so_far(BUILT_IN, events)


def test_a_kill_is_one_line_with_both_of_its_rolls():
    line, rolls = told(*kill_by(WEDGE)).splitlines()
    assert all(part in line for part in ("**Wedge**", "MiG-21 #4", "2 Sidewinders"))
    assert rolls == (
        "-# position 🎲1 +5 Sidewinders +5 skill = 11, needs 11"
        " · result 🎲6 +3 Sidewinder = 9 (≤3 Miss, 4–6 Near Miss, 7–8 Damaged, 9+ Destroyed)"
    )


def test_an_aircraft_that_fires_as_it_goes_down_is_said_to_have_fired_at_once():
    """§10.0: pilots of one Style all roll for a Fire Position, and only then for their results."""
    aimed = ev.FirePositionRolled(MIG, WEDGE, True, (), Roll.of(10, "10.0", [Modifier("MiG-21", 2)], needed=11))
    hit = [ev.ShotResolved(MIG, WEDGE, True, Roll.of(7, "10.0"), Result.DAMAGED), ev.HornetDamaged(WEDGE, ())]
    position, *kill = kill_by(WEDGE)
    assert "But MiG-21 #4 had fired in the same instant" in told(position, aimed, *kill, *hit)
    assert "same instant" not in told(position, aimed, *hit)


def test_of_a_cards_choice_only_the_branch_taken_is_told():
    stay, run = Branch(label="Stay", effects=(Points(value=2),)), Branch(label="Run", effects=(Points(value=-1),))
    card = ev.CardDrawn("outbound", "Dilemma", "", (Choice(options=(stay, run)),))
    assert before_a_vote(card) == "🃏 **Dilemma**"
    assert told(card, ev.BranchChosen("Dilemma", "Run")) == "🃏 **Dilemma**\nYour call: **Run**. −1 Mission Point."


def test_a_swap_of_the_aircraft_on_a_card_is_explained():
    def fight_with(kind):
        return told(ev.CardDrawn("outbound", "Ace", "", (Dogfight(enemies=(kind,)),)), ev.DogfightBegan([MIG]))

    assert "other types" in fight_with("mig-29")
    assert "other types" not in fight_with("mig-21")


def test_a_voter_sees_each_hornets_opponents_together():
    other = Who("#5", "MiG-21 #5")
    pairs = [(WEDGE, MIG), (HUNTER, Who("#6", "MiG-21 #6")), (WEDGE, other)]
    text = before_a_vote(*(ev.Engaged(hornet, mig, by_mig=True, bounce=False) for hornet, mig in pairs))
    assert text == "Engaged: **Wedge** with MiG-21 #4 + MiG-21 #5 and **Hunter** with MiG-21 #6."


def test_a_mig_damaged_and_then_shot_down_by_one_aviator_counts_once():
    assert NARRATOR.news([ev.MigDamaged(MIG, WEDGE), *kill_by(WEDGE)]) == {"wedge": "**Wedge** shot down 1 MiG-21."}


def test_kills_in_one_report_are_worded_differently():
    assert len(set(told(*kill_by(WEDGE) * 3).splitlines()[::2])) == 3


def test_a_voter_learns_who_is_locked_on_until_the_sam_has_flown():
    assert before_a_vote(LOCK) == "🔒 Locked on: **Hunter** by the Large SAM to the north."
    assert "Locked on" not in before_a_vote(*SAM_KILL)


def test_a_loss_names_its_cause_and_shows_all_three_rolls():
    line, rolls = told(*SAM_KILL).splitlines()
    assert "**Hunter** is **shot down** by the Large SAM to the north" in line
    bands = "(≤4 Miss, 5–7 Near Miss, 8–9 Damaged, 10+ Destroyed)"
    assert rolls == f"-# lock-on 🎲8, needs 6 · result 🎲10 {bands} · bail-out 🎲7, needs 3"


def test_a_crash_is_not_blamed_on_the_shot_that_did_the_damage():
    hit = ev.GroundFireTaken(HUNTER, Roll.of(8, "8.0"), Result.DAMAGED)
    crash = ev.LandedDamaged(HUNTER, 301, Roll.of(10, "14.0", needed=10), 0)
    text = told(hit, ev.HornetDamaged(HUNTER, ()), crash, SAM_KILL[-1])
    assert "**crashes**" in text
    assert "shot down" not in text


def test_a_voter_learns_who_is_bounced_however_much_else_happened():
    text = before_a_vote(*kill_by(WEDGE) * 30, ev.Engaged(HUNTER, MIG, by_mig=True, bounce=True))
    assert "Bounced: **Hunter** by MiG-21 #4" in text
    assert len(text) <= MAX_SO_FAR_TEXT


def test_a_voter_learns_what_a_card_does():
    card = ev.CardDrawn("outbound", "Haze", "Milk.", (Modify(roll=RollKind.GROUND_ATTACK, value=-1),))
    assert before_a_vote(card) == "🃏 **Haze** *Milk.*\n−1 to ground attacks."


def test_a_vote_leaves_the_arithmetic_to_the_report():
    assert before_a_vote(*SAM_KILL) == told(*SAM_KILL).splitlines()[0]


def test_a_stick_of_bombs_is_one_line():
    assert (
        told(bomb(7, 2), bomb(4, 1))
        == "🎯 **Wedge** drops 2 Mk.83s on the Target: **3 hits**.\n-# 🎲7 🎲4, hits on 4/7/10"
    )


def test_a_standing_order_is_named_when_used():
    used = [StandingOrderUsed(order, "") for order in ("engagements", "engagements", "evade-sams")]
    assert told(*used) == "-# 📋 Left to standing orders: Choosing MiGs · Evading SAMs"


def test_only_checks_that_changed_something_are_told():
    passed = ev.PilotChecked(WEDGE, Roll.of(9, "14.0", needed=4), was_shaken=True, grounded=0)
    failed = ev.PilotChecked(HUNTER, Roll.of(1, "14.0", needed=4), was_shaken=False, grounded=0)
    assert told(passed, ev.HornetChecked(300, passed.roll, 0)) == ""
    assert told(failed, replace(failed, aviator=WEDGE)).endswith("until rested: **Hunter** and **Wedge**.")
    assert "grounded for 1 mission: **Hunter**" in told(replace(failed, was_shaken=True, grounded=1))


def test_news_is_for_aviators_who_scored_or_went_down():
    rescue = ev.RescueRolled(HUNTER, Roll.of(1, "14.0"), Fate.CAPTURED)
    events = [*kill_by(WEDGE), *kill_by(tomcat_who(1)), bomb(7, 2), bomb(1, 0), *SAM_KILL, rescue]
    assert NARRATOR.news(events) == {
        "wedge": "**Wedge** shot down 1 MiG-21 and scored 2 hits on the Target.",
        "hunter": "**Hunter** went down and was captured.",
    }


def test_a_debrief_lists_every_award_and_a_catch_up_the_latest_result():
    journal = ordinary()[0]
    for events in journal.reports:
        for debriefed in all_of(events, ev.Debriefed):
            text = text_of(NARRATOR.report(journal.content, events)).casefold()
            assert all(award.reason.casefold() in text for award in debriefed.entry.awards)
    last = all_of(journal.events, ev.Debriefed)[-1].entry
    assert f"Mission {last.number}, {last.target}: **{last.success}**" in NARRATOR.catch_up(journal.events)


def test_a_near_miss_is_said_to_cost_an_attack_only_when_it_does():
    near = Roll.of(6, "12.0")
    on_the_way = told(ev.CardDrawn("outbound", "Flak", "", ()), ev.GroundFireTaken(HUNTER, near, Result.NEAR_MISS))
    assert "Near Miss." in on_the_way
    over_the_target = [LOCK, ev.SamFired(Area.NORTH, Site.LARGE, HUNTER, near, Result.NEAR_MISS)]
    assert "Near Miss, next attack lost." in told(*over_the_target, ev.ActionForfeited(HUNTER))


def test_the_dice_say_what_the_fighter_presence_table_gave():
    def outcome(*enemies):
        return NARRATOR.dice(BUILT_IN, [ev.FightersRolled(None, Roll.of(9, "8.2"), list(enemies))])[0]

    assert "2 MiG-21s and Su-27" in outcome("MiG-21", "MiG-21", "Su-27")
    assert "none" in outcome()


def test_a_finished_campaigns_status_lists_nobody_as_ready():
    (first, _), *_, (last, _) = ordinary()[0].votes
    assert "**Ready**" in text_of(NARRATOR.status(first))
    assert "**Ready**" not in text_of(NARRATOR.status(last))
