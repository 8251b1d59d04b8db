"""The staff's view of the map: what each site promises, and what its counters add."""

from collections.abc import Iterator

from rules.core.decisions import Advice
from rules.core.prose import counted, signed
from rules.core.rolls import chance, total_of
from rules.hornet.maps.clocks import expected_strikes
from rules.hornet.maps.staff import REWARD, Motive, course_to, scale_for
from rules.hornet.model.content import BaseContent
from rules.hornet.model.state import Campaign
from rules.hornet.model.wording import describe_all
from rules.hornet.staff.dilemmas import contested
from rules.hornet.staff.prospects import Prospects, prospects
from rules.hornet.theatres.storm.board import Board
from rules.hornet.theatres.storm.cards import Role, StormCard, desert_storm_card
from rules.hornet.theatres.storm.counters import arming_modifiers, hunt_modifiers
from rules.hornet.theatres.storm.supplier import DesertStorm

NO_LOSS = 0.8
PATIENCE = 0.8
"""The share of a Target counter's cost that is no reason to hurry, at the start: it can wait for a later mission."""


def advise(content: BaseContent, campaign: Campaign) -> Iterator[Advice]:
    """The site that is worth most to the campaign, and those that are surer, safer or less tiring."""
    card, board = desert_storm_card(content), campaign.theatre_as(Board)
    later = campaign.log.missions - len(campaign.log.entries) - 1
    courses = []
    for key in board.standing(card):
        setup = DesertStorm().typical_setup(content, campaign, key)
        promise = prospects(content, setup)
        courses.append(course_to(key, setup.target.name, promise, _motives(content, board, key, promise, later)))
    courses.sort(key=lambda course: -course.worth)
    return (course.advice for course in contested(courses, scale_for(later)))


def _motives(content: BaseContent, board: Board, key: str, promise: Prospects, later: int) -> Iterator[Motive]:
    card = desert_storm_card(content)
    site, finish = card.sites[key], promise.finish
    if site.role is Role.ARMY:
        slack = max(0, later + 1 - len(board.standing(card, Role.ARMY))) / card.missions
        why = f"It costs {counted(card.target.cost, 'Campaign Point')} if it still stands at the end."
        yield Motive(finish * card.target.cost * (1 - PATIENCE * slack), "Prepare the ground war", why)
    if key in board.arming and later:
        held = board.arming[key]
        threat = expected_launches(card, board, held, later)
        delayed = threat - expected_launches(card, board, 0, later)
        why = f"Arming is at {held} of {card.arming.launch}, and each launch costs {card.arming.cost} points."
        yield Motive(card.arming.cost * (finish * threat + (1 - finish) * delayed / 2), "Stop the missiles", why)
    if key == board.high_profile:
        gain, cost, clean = card.high_profile.gain, card.high_profile.cost, finish * NO_LOSS
        why = f"High Profile: {signed(gain)} for a clean job, {signed(-cost)} for anything less."
        yield Motive(clean * gain - (1 - clean) * cost, "Strike for the cameras", why)
    if key == board.hussein:
        caught = chance(card.hussein.needed, total_of(hunt_modifiers(card, board)))
        threat = sum(expected_launches(card, board, held, later) for held in board.arming.values())
        why = f"Destroy it for a {caught:.0%} chance to cut him off: {signed(card.hussein.gain)}, and slower Arming."
        yield Motive(
            finish * caught * (card.hussein.gain + card.arming.cost * threat / 2),
            "Go after Hussein",
            why,
        )
    if site.reward and later:
        why = f"Once it is gone, on every mission: {describe_all(site.reward.effects, content)}"
        yield Motive(finish * REWARD * later, "Ease the later missions", why)


def expected_launches(card: StormCard, board: Board, held: int, rolls: int) -> float:
    """The launches expected over some Arming rolls, from a site that holds `held` counters and is left alone."""
    gain = chance(card.arming.needed, total_of(arming_modifiers(card, board)))
    return expected_strikes(gain, held, card.arming.launch, rolls)
