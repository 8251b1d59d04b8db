"""Content that the rules could not play, though each value in it is allowed."""

import pytest

from tests.rules.packing import BOX, NEW_TARGET, mistakes, packed, places

TOUR = 'name = "Tour"\ncampaigns = ["iran", "iran"]'
POINTS = '{ label = "Go", effects = [{ effect = "points", value = 1 }] }'
CHOICE = '[events.1.outbound]\neffects = [{{ effect = "choice", options = [{0}, {1}] }}]'
DOGFIGHT = '{ label = "Stay", effects = [{ effect = "dogfight", enemies = ["f-4"] }] }'


@pytest.mark.parametrize(
    ("text", "place", "says"),
    [
        ('[campaigns.iran.enemy]\nquality = "ace"', "campaigns.iran enemy.quality", 'no "ace" among the qualities'),
        ('[campaigns.iran.enemy]\nmigs = { mig21 = "mig-23" }', "campaigns.iran enemy.migs.mig21", '"mig-21"?'),
        ('[campaigns.iran.enemy]\nmigs = { mig-21 = "f-4" }', "campaigns.iran enemy.migs.mig-21", 'no "f-4"'),
        ("[campaigns.iran]\nremoved_targets = [1, 99]", "campaigns.iran removed_targets.2", 'no "99"'),
        (f"[campaigns.iran]\nremoved_targets = {list(BOX.targets)}", "campaigns.iran removed_targets", "no targets"),
        ("[campaigns.iran]\noutcomes = [1, 2, 2, 3]", "campaigns.iran outcomes", "higher than the one before"),
        ('remove = ["campaigns", "tours"]', "campaigns", "at least one campaign"),
        ('remove = ["briefings"]', "briefings", "at least one Briefing"),
        (f"[tours.iran]\n{TOUR}", "tours.iran", "[campaigns.iran]"),
        (f"[tours.Desert_Storm]\n{TOUR}", "tours.desert-storm", "played on a map"),
        ('[tours.t]\nname = "T"\ncampaigns = ["iran", "training"]', "tours.t campaigns.2", 'no "training"'),
        ("[training.training.target]\nhits = 0", "training.training target.hits", "A strike needs"),
        ("[targets.5]\nhits = 0", "targets.5 hits", "A strike needs"),
        ("[targets.5]\nsuccess = [4, 3, 2, 1]", "targets.5 success", "higher than the one before"),
        ("[targets.25]\nvalues = { f-4 = 1 }", "targets.25 values.f-4", 'no "f-4"'),
        (f'[targets.new]\n{NEW_TARGET}type = "fighter sweep"', "targets.new enemies", "its own table"),
        ('[targets.23]\nenemies = { "1" = [], "2+" = ["mig-21"] }', "targets.23 enemies", "an enemy for every"),
        ('[targets.25]\nenemies = { "1+" = ["mig-21"] }', "targets.25 enemies", "a strike aircraft"),
        ('[fighter_presence]\nheavy = { "1+" = ["f-4"] }', "fighter_presence heavy", 'no "f-4"'),
        (CHOICE.format(POINTS, DOGFIGHT), "events.1 outbound.effects.1.options.2.effects.1.enemies", 'no "f-4"'),
        (CHOICE.format(POINTS, POINTS), "events.1 outbound.effects.1.options", "label of its own"),
        (
            '[events.1.outbound]\neffects = [{ effect = "payload", value = 1 }]',
            "events.1 outbound.effects.1",
            "too late",
        ),
        (
            '[events.1.homebound]\neffects = [{ effect = "modify", roll = "aaa", value = 1 }]',
            "events.1 homebound.effects.1",
            "too late",
        ),
        (
            '[conditions.leak]\neffects = [{ effect = "modify", roll = "aaa", value = 1, stores = ["mk82"] }]',
            "conditions.leak effects.1.stores",
            "ground attack",
        ),
        ('remove = ["aviators"]', "aviators", "from 2 to 24"),
        ('[aviators.hunter]\ncall_sign = "WEDGE"', "aviators.hunter call_sign", "[aviators.wedge]"),
        ("[squadron]\nhornets = [300, 300]", "squadron hornets", "number of its own"),
        ('remove = ["stores.harm"]', "stores.harm", "the rules need it"),
        ('remove = ["sams.values.long"]', "sams values.long", "the rules need it"),
        ("[stores.mk82]\nhits = [[5], [6]]", "stores.mk82 hits", "needs 1 list"),
        ("[stores.harpoon]\nhits = []", "stores.harpoon hits", "needs 3 lists"),
        ("[stores.sparrow]\nhits = [[5]]", "stores.sparrow hits", "makes no ground attack"),
        ("[stores.mk82]\nhits = [[9, 5]]", "stores.mk82 hits.1", "higher than the one before"),
        ('[pools.more]\nstores = ["sidewinder"]\ncount = 1', "pools.more stores", "already in [pools.sidewinders]"),
        ('remove = ["pools.sidewinders"]', "pools", "No pool has the Sidewinder"),
        ("[scoring]\nhornet_lost = 3", "scoring hornet_lost", "write -3"),
        (f"[scoring]\noutcomes = [{'{ name = `Draw` },' * 5}]".replace("`", '"'), "scoring outcomes", "win = true"),
        ('[desert_storm.enemy]\nquality = "ace"', "desert_storm enemy.quality", 'no "ace"'),
        ("[desert_storm.sites.guard.target]\nhits = 0", "desert_storm sites.guard.target.hits", "A strike needs"),
    ],
    ids=lambda value: value[:40],
)
def test_what_the_rules_cannot_play_is_refused(text, place, says):
    [mistake] = mistakes(text)
    assert (mistake.file, f"{mistake.entry} {mistake.field}".strip()) == ("a.toml", place)
    assert says in mistake.problem


def test_a_target_can_be_removed_though_built_in_campaigns_leave_it_out():
    target = BOX.campaigns["iran"].removed_targets[0]
    assert target not in packed(f'remove = ["targets.{target}"]').targets


def test_removing_an_aircraft_names_everything_that_still_needs_it():
    assert {"fighter_presence moderate", "targets.23 enemies"} < places('remove = ["aircraft.mig-21"]')
