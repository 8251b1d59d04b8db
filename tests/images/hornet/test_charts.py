"""The loadouts, the squadron board, and the cards that open and close a mission."""

import re

from bot.narration.hornet.scoring import _honours
from images.hornet import briefing_card_alt, closing_picture_alt, debrief_card_alt, loadouts_alt, squadron_board_alt
from images.hornet.arming import loadouts_sheet
from images.hornet.briefing import briefing_sheet
from images.hornet.outcome import closing_sheet
from images.hornet.scoring import debrief_sheet
from images.hornet.squadron import squadron_sheet
from images.kit.palette import BAD
from rules.hornet.model.areas import Area
from rules.hornet.model.campaign_views import squadron_view
from rules.hornet.model.cards import Opposition
from rules.hornet.model.log import Award
from rules.hornet.model.squadron import Jet, Squadron
from rules.hornet.model.vocabulary import Density, Fate, Slot, Store
from tests.images.hornet.made_up import CONTENT, briefed, career, entry, hornet, log, mission, scene
from tests.images.kit.faults import words_in


def after_step_two(step):
    stores = {
        Slot.LEFT_TIP: Store.SIDEWINDER,
        Slot.LEFT_1: Store.HARM,
        Slot.CENTRE: Store.MK82,
        Slot.RIGHT_1: Store.MK83,
    }
    escort = hornet(area=Area.AIR_COMBAT, stores=stores)
    escort.release(Store.HARM, 2, fired=True)
    escort.release(Store.MK82, 2, fired=False)
    return scene(step=step, hornets=[escort])


def test_loadouts_run_from_wingtip_to_wingtip_and_tell_fired_from_dumped():
    shown = words_in(loadouts_sheet(after_step_two(2)))
    start = shown.index("Sidewinder")
    assert shown[start : start + 6] == ["Sidewinder", "HARM", "Fired", "Mk.82", "Dumped", "Mk.83"]
    assert f"Weight {CONTENT.stores[Store.MK83].weight} of 8" in shown
    assert "Wedge: Sidewinder, Mk.83. Wedge fired HARM. Wedge dumped Mk.82." in loadouts_alt(after_step_two(2))


def test_only_this_steps_spent_stores_stand_out():
    def colours(step):
        return [colour for _, colour in loadouts_sheet(after_step_two(step)).render().convert("RGB").getcolors(100_000)]

    assert BAD in colours(2)
    assert BAD not in colours(3)


def squadron():
    aviators = [
        career("Wedge", shaken=True, air_marker=1, kills=3),
        career("隼", grounded=2),
        career("Banzai", lost=Fate.CAPTURED, target_hits=9),
    ]
    jets = [Jet(300), Jet(301, out_for=2), Jet(302, out_for=3, lost=True)]
    return squadron_view(Squadron("Gold Lancers", aviators, jets))


def test_the_board_shows_a_shaken_aviators_worse_side_with_his_markers():
    shown = words_in(squadron_sheet(squadron(), log()))
    start = shown.index("Wedge")
    assert shown[start : start + 6] == ["Wedge", "Shaken", "Defensive", "−1", "−1", "+0"]


def test_the_board_shows_who_and_what_cannot_fly():
    shown = set(words_in(squadron_sheet(squadron(), log())))
    assert {"Aviator 2", "Grounded 2", "Banzai", "Captured", "In repair", "Lost"} <= shown
    assert "1 of 3 Hornets ready. 301 in repair, 302 lost" in squadron_board_alt(squadron(), log())


def test_the_briefing_gives_sam_density_as_the_campaign_shifts_it():
    position = mission()
    position.setup.enemy = Opposition(quality="normal", sams={Density.NONE: Density.LIGHT})
    assert {"Destroy it with 7 hits", "Light", "14+"} <= set(words_in(briefing_sheet(*briefed(position))))
    assert "Target SAMs: light" in briefing_card_alt(*briefed(position))


def test_the_debrief_adds_up_the_score_and_the_way_to_each_outcome():
    flown = log([entry(1), entry(2, "River Bridge", [Award("5 hits", 10), Award("1 Hornet lost", -3)])])
    shown = words_in(debrief_sheet(flown))
    assert shown[0] == "River Bridge"
    assert {"+10", "−3", "+7", "CAMPAIGN: 6 POINTS", "4 missions to fly"} <= set(shown)
    assert "Defeat at 4 (reached), Draw at 8 (2 short), Victory at 12 (6 short)" in debrief_card_alt(flown)


def test_the_log_can_be_drawn_before_the_first_mission():
    assert "No missions flown yet" in words_in(debrief_sheet(log()))


def test_the_closing_picture_names_the_best_and_the_lost():
    record = (log([entry()], outcome="Victory", won=True), squadron(), [log(name="Libya", outcome="Draw")])
    assert {"Victory", "TOP GUN", "3 kills", "Captured", "Libya", "Draw"} <= set(words_in(closing_sheet(*record)))
    assert "Top gun: Wedge, 3 kills. Top striker: Banzai, 9 hits" in closing_picture_alt(*record)


def test_those_who_tie_share_an_honour_in_the_picture_and_in_the_text():
    aviators = [career(name, kills=kills, missions=2) for name, kills in (("Al", 3), ("Bo", 1), ("Cy", 3), ("Di", 0))]
    crew, record = squadron_view(Squadron("Lancers", aviators, [Jet(300)])), log([entry()], outcome="Victory", won=True)
    words = words_in(closing_sheet(record, crew, []))
    assert words[words.index("TOP GUN") :][:4] == ["TOP GUN", "Al", "Cy", "3 kills each"]
    assert "Top gun: Al and Cy, 3 kills each" in closing_picture_alt(record, crew, [])
    [told] = [line.text for line in _honours(crew)]
    assert re.search("Top gun: .*Al.* and .*Cy.*, with 3 kills each", told)
    assert "MOST FLOWN" not in words, "All four flew as often"
