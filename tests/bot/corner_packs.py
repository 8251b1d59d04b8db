"""Packs for the 1991 game whose extremes must come together, which chance would seldom manage."""

from rules.hornet.model.vocabulary import Store
from rules.hornet.ruleset import HORNET

BOX = HORNET.built_in_content
RATINGS = '{ style = "normal", air = 0, ground = 0, cool = 0 }'
NEVER_RELIEVED = "careers.relieved_after_failures = 20\ncareers.relieved_after_losses = 200\n"


def each(deck, *settings):
    return "".join(f"{deck}.{key}.{setting}\n" for key in getattr(BOX, deck) for setting in settings)


def aviators(count):
    cards = (f'{{ call_sign = "{n:W>16}", steady = {RATINGS}, shaken = {RATINGS} }}' for n in range(count))
    return 'remove = "aviators"\n' + "".join(f"aviators.{n} = {card}\n" for n, card in enumerate(cards))


def every_event(leg, *effects):
    return each("briefings", "special = 10") + each("events", f"{leg}.effects = [{', '.join(effects)}]")


def deadly(result):
    tables = "".join(f'{table}.results = {{ "1+" = "{result}" }}\n' for table in ("sams", "aaa", "air_combat"))
    return f"{tables}sams.lock_on = -20\nair_combat.fire_position = -20\n{NEVER_RELIEVED}"


TURN_BACK = '{ effect = "turn back" }'
GROUND_FIRE = '{ effect = "ground fire", hornets = 4, value = 20 }'
DOGFIGHT = '{ effect = "dogfight", enemies = ["mig-29", "mig-29", "su-24", "mig-21"] }'
CHOICE = f'{{ effect = "choice", options = [{{ label = "A" }}, {{ label = "B", effects = [{DOGFIGHT}] }}] }}'
SWARM = f'enemies = {{ "1+" = {["su-24", "mig-29", "mig-23"] * 4} }}'

CORNERS = {
    "one section, never replaced": aviators(2)
    + "squadron.hornets = [0, 999]\ncareers.new_aviator = 20\ncareers.new_hornet = 20\n"
    + deadly("destroyed"),
    "a slaughter with instant replacements": aviators(24)
    + "careers.new_aviator = 0\ncareers.new_hornet = 0\npost_flight.bail_out = 20\n"
    + 'random_aviators.call_signs = ["X"]\n'
    + each("campaigns", "missions = 20")
    + each("tours", f"campaigns = {['iran'] * 9}")
    + each("targets", "hornets = 10", SWARM)
    + deadly("destroyed"),
    "twenty harmless missions": each("campaigns", "missions = 20", "outcomes = [-999, -998, 998, 999]")
    + each("tours", f"campaigns = {['iran'] * 9}")
    + each("targets", "success = [-999, -998, -997, 999]", "points = 200", "bonus = 200")
    + deadly("miss"),
    "everyone is damaged": each("targets", "hornets = 10", SWARM) + deadly("damaged"),
    "nobody ever fires": deadly("near miss"),
    "no counters": each("pools", "count = 0"),
    "no payload": each("briefings", "weight = 0", "stations = 0"),
    "weightless stores": "".join(f"stores.{store}.weight = 0\n" for store in Store) + each("pools", "count = 200"),
    "nothing is worth anything": each("targets", "points = 0", "bonus = 0", "values = {}")
    + "scoring = { mig_kill = 0, hornet_lost = 0, aviator_lost = 0, fleet_hit = 0, scrub = 20 }",
    "nothing can be hit": each("conditions", 'effects = [{ effect = "modify", roll = "ground attack", value = -20 }]')
    + each("briefings", "special = 10"),
    "nobody arrives": every_event("outbound", *[TURN_BACK] * 4) + each("targets", "hornets = 2"),
    "shot down on the way": every_event("outbound", GROUND_FIRE, GROUND_FIRE, DOGFIGHT, CHOICE) + NEVER_RELIEVED,
    "four choices on the way home": every_event("homebound", *[CHOICE] * 4),
    "no enemy at all": 'remove = ["conditions", "events", "tours", "training"]\n'
    + 'fighter_presence = { minimal."1+" = [], light."1+" = [], moderate."1+" = [], heavy."1+" = [] }\n'
    + each("campaigns", 'enemy.sams = { minimal = "none", light = "none", moderate = "none", heavy = "none" }'),
    "raiders turned into fighters": each("campaigns", 'enemy.migs = { su-24 = "mig-29", mig-27 = "mig-21" }')
    + each("targets", 'type = "fleet air defense"', SWARM),
    "fighters turned into raiders": each("campaigns", 'enemy.migs = { mig-23 = "su-24", mig-29 = "su-24" }')
    + each("targets", 'type = "fighter sweep"', SWARM),
}
