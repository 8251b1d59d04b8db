"""`/mission plan|arm|move|engage|evade|attack`."""

import re

import pytest

from bot.campaigns.refusals import Refused
from bot.discord_ui.editor.typed_orders import TypedOrder, exceptions, receipt
from bot.discord_ui.editor.wording import costs, remarks
from bot.discord_ui.editor.worksheet import Worksheet
from bot.discord_ui.views.refusals import refusal_text
from bot.discord_ui.views.traps import traps
from rules.core.decisions import Topic
from rules.cthulhu.model.orders import Arm, Assign
from rules.hornet.model.areas import Area
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Density, Store
from tests.bot.discord_ui.editor.editor_driver import (
    EditorDriver,
    answer,
    draft_sheet,
    random_positions,
    training_definition,
)
from tests.rules.cthulhu.positions import on_deck, pilot
from tests.rules.hornet.position_builder import Position, briefing, hornet, mig, target


def worksheet(position):
    return Worksheet(position.game, ())


def planning(weight=9):
    """Four Hornets with nothing on their wings, and the first aviator's call sign."""
    sheet = worksheet(Position(phase=Phase.PLAN, card=target(hornets=4), day=briefing(weight=weight, stations=3)))
    return sheet, sheet.entries["aviator.0"].answer.label.text


def pair(area, *stores, phase, migs=(), **rest):
    flight = [hornet(300, *stores, area=area, name="Viper"), hornet(301, *stores, area=area, name="Ghost")]
    return worksheet(Position(flight, migs, phase=phase, **rest))


def say(sheet, topic, order, who="", where=""):
    return TypedOrder(sheet, topic, who, where).give(order)


@pytest.mark.parametrize(
    ("order", "where", "meant"),
    [
        ("mk82", "centerline", "Centreline: Mk.82"),
        ("none", "left tip", "Left wingtip: Empty"),
        ("SEAD", "", "SAM suppression loadout"),
    ],
)
def test_stations_and_roles_go_by_their_usual_names(order, where, meant):
    sheet, aviator = planning()
    assert [offer.with_question for offer in say(sheet, Topic.ARM, order, aviator, where)] == [meant]


def test_a_hornet_with_bare_wings_is_warned_of_until_it_is_armed():
    sheet, aviator = planning()

    def is_warned():
        return any(aviator in line and "nothing under" in line for line in traps(sheet.sheet))

    assert is_warned()
    say(sheet, Topic.ARM, "escort", aviator)
    assert not is_warned()


@pytest.mark.parametrize(
    ("typed", "store"),
    [
        ("mk82", "Mk.82"),
        (" MK 82 ", "Mk.82"),
        ("Mk-82s", "Mk.82"),
        ("AIM-9", "Sidewinder"),
        ("aim 7", "Sparrow"),
        ("maver", "Maverick"),
        ("Left wing 1: HARM — weight 1, 20 left", "HARM"),
    ],
)
def test_a_store_is_forgiven_its_case_spacing_and_synonyms(typed, store):
    sheet, name = planning()
    say(sheet, Topic.ARM, typed, name.upper(), "LEFTWING 1")
    assert answer(sheet.sheet, name, "Left wing 1") == store


def test_a_store_with_no_station_named_takes_the_next_free_one():
    sheet, name = planning()
    given = [say(sheet, Topic.ARM, "mk82", name)[0].entry.prompt for _ in range(3)]
    assert given == ["Left wing 1", "Left wing 2", "Right wing 1"]


def test_a_store_that_would_be_too_heavy_is_refused_with_the_rule_and_the_stations_that_it_could_replace():
    sheet, name = planning(weight=2)
    say(sheet, Topic.ARM, "mk83", name)
    with pytest.raises(Refused, match=r"limit is 2\. \(§7\.3\)"):
        say(sheet, Topic.ARM, "mk82", name, "right wing 1")
    say(sheet, Topic.ARM, "mk82", name, "left wing 1")
    say(sheet, Topic.ARM, "mk82", name)
    with pytest.raises(Refused, match=r"limit is 2\. \(§7\.3\)\n.*Left wing 1, Left wing 2"):
        say(sheet, Topic.ARM, "harm", name)


def test_a_whole_loadout_is_one_word():
    sheet, name = planning()
    say(sheet, Topic.ARM, "sam suppression", name)
    assert answer(sheet.sheet, name, "Left wing 1") == "HARM"


@pytest.mark.parametrize("who", ["viper", "GHOST", "300", "everyone", ""])
@pytest.mark.parametrize("typed", ["n approach", "North Approach", "north"])
def test_a_section_is_moved_by_either_of_its_aviators(who, typed):
    sheet = pair(Area.TARGET, Store.MK82, phase=Phase.MOVE)
    say(sheet, Topic.MOVE, typed, who)
    assert answer(sheet.sheet, "Viper", "Move") == "North Approach"


def test_orders_that_a_move_makes_needless_are_named_once_for_the_section():
    sheet = pair(Area.TARGET, Store.MK82, phase=Phase.MOVE)
    say(sheet, Topic.MOVE, "high visibility", "everyone")
    sheet = Worksheet(sheet.game, sheet.draft)
    say(sheet, Topic.MOVE, "north approach", "Viper")
    assert costs(sheet).splitlines()[1:] == ["- No longer needed for Viper and Ghost: Attack run."]


def test_an_illegal_move_is_refused_with_its_section_and_changes_nothing():
    sheet = pair(Area.AIR_COMBAT, phase=Phase.MOVE)
    with pytest.raises(Refused, match=r"Not allowed.*not adjacent.*\(§7\.4\)"):
        say(sheet, Topic.MOVE, "target", "Viper")
    assert not sheet.changed


def test_an_attack_is_for_every_weapon_that_can_make_it_unless_one_is_named():
    sheet = pair(Area.TARGET, Store.MK82, Store.MK82, phase=Phase.ATTACK, aaa=Density.LIGHT)
    say(sheet, Topic.ATTACK, "target", "Viper")
    say(sheet, Topic.ATTACK, "flak", "Viper", "mk82 2")
    aims = [answer(sheet.sheet, "Viper", weapon) for weapon in ("Mk.82 #1", "Mk.82 #2", "Cannon")]
    assert aims == ["Target", "AAA", "Hold fire"]
    assert answer(sheet.sheet, "Ghost", "Mk.82 #1") == "Hold fire"


def test_one_order_for_many_weapons_is_confirmed_in_one_line():
    sheet = pair(Area.TARGET, Store.MK82, Store.MK82, phase=Phase.ATTACK)
    assert receipt(say(sheet, Topic.ATTACK, "target", "everyone")) == ["Viper and Ghost: 2 Mk.82 at Target"]


def test_a_harm_at_the_target_is_refused_and_its_sams_are_offered():
    sheet = pair(Area.TARGET, Store.HARM, phase=Phase.HARMS, sams={Area.TARGET: Sams(Site.SMALL)})
    with pytest.raises(Refused, match=r"only SAMs.*Did you mean Target SAMs\?$"):
        say(sheet, Topic.ATTACK, "target", "Viper")


def test_a_mig_is_engaged_by_its_number():
    sheet = pair(Area.AIR_COMBAT, Store.SIDEWINDER, phase=Phase.ENGAGE, migs=[mig(), mig()])
    say(sheet, Topic.ENGAGE, "#2", "Viper")
    assert [answer(sheet.sheet, name, "Engage") for name in ("Viper", "Ghost")] == ["MiG-23 #2", "MiG-23 #1"]


def test_everyone_evades_in_one_command():
    sheet = pair(Area.TARGET, Store.MK82, phase=Phase.EVADE_AAA, aaa=Density.HEAVY)
    say(sheet, Topic.EVADE, "yes", "all")
    assert [answer(sheet.sheet, name, "Against the AAA") for name in ("Viper", "Ghost")] == ["Evade", "Evade"]


@pytest.mark.parametrize(
    ("order", "who", "where", "told"),
    [
        ("mk82", "", "", "For whom"),
        ("mk", "hornet 1", "", "Which do you mean.*Mk.83"),
        ("**phoenix**", "hornet 1", "", r"“\\\*\\\*phoenix\\\*\\\*” is not an order here. Choose from: .*Mk.82"),
        ("mk82", "nobody", "", "Nobody” cannot be given such an order now. Choose from"),
        ("sidwinder", "hornet 1", "", r"not an order here\. Did you mean Sidewinder\?$"),
        ("mk82", "hornet 1", "centrelnie", r"Did you mean Centreline\?$"),
        ("mk82", "hornet 1", "tail", "Nothing here is called “tail”. Choose from: Left wingtip"),
        ("?!", "hornet 1", "", "is not an order here"),
    ],
)
def test_an_unclear_order_is_answered_with_the_choices(order, who, where, told):
    sheet, _ = planning()
    with pytest.raises(Refused) as refusal:
        say(sheet, Topic.ARM, order, who, where)
    assert re.search(told, refusal_text(refusal.value))
    assert not sheet.changed


def test_suggestions_on_every_topic_are_accepted_and_mean_what_they_say():
    tried = set()
    for seed in range(4):
        for game in random_positions(training_definition(), "training", seed):
            sheet = Worksheet(game, ())
            for topic in {entry.topic for entry in sheet.sheet.entries} - tried:
                tried.add(topic)
                for who in ("", *(value for value, _ in TypedOrder(sheet, topic).suggest_subjects("")[-2:])):
                    for order, _ in TypedOrder(sheet, topic, who).suggest_orders("", with_odds=True)[:25:3]:
                        given = say(Worksheet(game, ()), topic, order, who)
                        assert all(order.endswith(offer.label.text) for offer in given)
    assert tried >= set(Topic) - {Topic.CARD}


async def test_commands_and_the_editor_share_one_draft(briefed):
    driver = await EditorDriver(briefed, briefed.ann).open()
    await driver.pick("Flight size", "6 Hornets")
    typed = await briefed.command(briefed.ann, "mission arm", who="hornet 6", order="agm-88")
    name = (await draft_sheet(briefed, briefed.ann)).entries[-4].subject.name
    assert f"✅ {name} · Left wing 1: HARM" in typed.text
    driver.screen = typed
    await driver.press("Submit")
    assert "6 Hornets" in briefed.panel.text


async def test_autocomplete_offers_only_what_is_legal_now(briefed):
    async def offered(option, typed="", **filled):
        return [
            choice["value"] for choice in await briefed.suggestions(briefed.ann, "mission arm", option, typed, **filled)
        ]

    who = (await offered("who"))[0]
    assert await offered("order", who=who, station="left wingtip") == ["Sidewinder", "Empty"]
    assert await offered("order", "aim-9", who=who, station="left wingtip") == ["Sidewinder"]
    await briefed.command(briefed.ann, "mission arm", who=who, station="left wing 1", order="harpoon")
    assert await offered("station", "left", who=who) == ["Left wingtip", "Left wing 1"]
    assert await offered("order", who="nobody") == []
    assert await briefed.suggestions(briefed.ann, "mission attack", "order") == []


async def test_an_illegal_order_is_refused_in_private_with_its_rule(briefed):
    posted = len(briefed.posts)
    refusal = await briefed.command(briefed.bob, "mission plan", order="12")
    assert refusal.text == "**Not allowed:** Send the suggested 4 Hornets, two more or two fewer. (§7.1)"
    assert len(briefed.posts) == posted


async def test_out_of_phase_a_command_says_what_the_game_waits_for(briefed):
    told = (await briefed.command(briefed.ann, "mission attack", order="target")).text
    assert "the open vote is **The plan**" in told
    assert "`/mission plan` and `/mission arm`" in told
    assert str(briefed.panel.id) in told


async def test_with_no_order_a_command_opens_the_editor_at_its_page(briefed):
    driver = EditorDriver(briefed, briefed.ann, await briefed.command(briefed.ann, "mission arm", who="hornet 2"))
    assert driver.chosen("Left wingtip") == "Sidewinder"


async def test_before_the_launch_a_command_says_so_and_suggests_nothing(room):
    assert "no campaign" in (await room.command(room.ann, "mission move")).text
    await room.command(room.ann, "campaign start")
    assert "launched" in (await room.command(room.ann, "mission move")).text
    assert await room.suggestions(room.ann, "mission move", "who") == []


def test_an_order_to_everyone_names_whoever_could_not_take_it_and_why():
    sheet, aviator = planning(weight=7)
    for station in ("left wing 1", "left wing 2", "right wing 1"):
        say(sheet, Topic.ARM, "mk83", aviator, station)
    order = TypedOrder(sheet, Topic.ARM, "everyone", "centreline")
    assert len(order.give("mk83")) == 3
    assert exceptions(order.passed_over) == [
        f"⚠️ No change for {aviator}. **Not allowed:** That makes 8 Weight Points, and the limit is 7. (§7.3)"
    ]


def test_the_plans_summary_counts_the_wingtips_and_only_one_place_counts_the_stock():
    sheet, _ = planning()
    for station in ("left wing 1", "left wing 2"):
        say(sheet, Topic.ARM, "sidewinder", "everyone", station)
    assert all("each: 4 Sidewinders" in line for line in sheet.game.summary(sheet.sheet.orders))
    assert f"{40 - 4 * 4} Sidewinder" in remarks(sheet.sheet, None, ())
    assert not [option for entry in sheet.sheet.entries for option in entry.options if "left" in option.label.hint]


def test_a_full_aircraft_says_to_unload_for_the_weapons_that_it_hides():
    game = on_deck([pilot("otter")]).game
    sheet = Worksheet(game, [Assign(0, "otter")])
    first, *_, last = [entry for entry in sheet.sheet.entries if isinstance(entry.answer.order, Arm)]
    assert "unload" not in remarks(sheet.sheet, first.subject.id, [first])
    sheet.answer(first, first.options[-1])
    assert "Hidden until you unload something: " in remarks(sheet.sheet, first.subject.id, [first])
    with pytest.raises(Refused, match=r"Unload something first\. \(Arming\)$"):
        say(sheet, Topic.ARM, last.prompt, "otter")
