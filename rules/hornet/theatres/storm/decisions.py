"""The crew's choice of a site, and what is at stake at each."""

from collections.abc import Iterator

from rules.core.decisions import Decision, Label
from rules.core.prose import counted, signed
from rules.hornet.maps.supplier import site_choice
from rules.hornet.model.content import BaseContent
from rules.hornet.model.vocabulary import MissionType
from rules.hornet.model.wording import describe_all
from rules.hornet.theatres.storm.board import Board, BoardView
from rules.hornet.theatres.storm.cards import Role, StormCard, desert_storm_card
from rules.hornet.theatres.storm.missions import target_at

KIND = "storm-site"


def counters_on(card: StormCard, board: Board | BoardView, key: str) -> list[str]:
    """The counters on a site, in words."""
    counters = []
    if card.sites[key].role is Role.ARMY:
        counters.append("Target counter")
    if key in board.arming:
        counters.append(f"Arming {board.arming[key]} of {card.arming.launch}")
    if key == board.high_profile:
        counters.append("High Profile")
    if key == board.hussein:
        counters.append("Hussein")
    return counters


def difficulty(card: StormCard, board: Board, key: str) -> str:
    target, reach = target_at(card, board, key), f"{card.sites[key].range} range"
    if target.type is not MissionType.STRIKE:
        return f"{reach}, {target.type}"
    sams = card.enemy.sams.get(target.target_sams, target.target_sams)
    return f"{reach}, {counted(target.hits, 'hit')}, {sams} SAMs"


def earnings(content: BaseContent, board: Board | BoardView, key: str) -> list[str]:
    """What destroying a site earns, besides the mission's own points."""
    card = desert_storm_card(content)
    site, earned = card.sites[key], []
    if site.role is Role.ARMY:
        earned.append(f"saves {counted(card.target.cost, 'Campaign Point')} at the end")
    if key in board.arming:
        earned.append(f"stops its missiles, which cost {counted(card.arming.cost, 'Campaign Point')} a launch")
    if key == board.high_profile:
        earned.append(f"{signed(card.high_profile.gain)} for High Profile, if no Hornet is lost")
    if key == board.hussein:
        earned.append(f"a roll to cut off Hussein, for {signed(card.hussein.gain)}")
    elif site.role is Role.COMMAND and not board.cut_off:
        earned.append(f"{signed(card.hussein.per_site)} to later rolls to cut off Hussein")
    if site.reward:
        earned.append(f"on later missions: {describe_all(site.reward.effects, content).rstrip('.')}")
    return earned


def site_decision(content: BaseContent, board: Board) -> Decision:
    card = desert_storm_card(content)

    def label(key: str) -> Label:
        hint = " · ".join([*counters_on(card, board, key), difficulty(card, board, key)])
        return Label(card.sites[key].target.name, hint, aliases=(key,))

    def stakes(key: str) -> Iterator[str]:
        yield f"{card.sites[key].target.name} ({difficulty(card, board, key)})"
        if earned := earnings(content, board, key):
            yield f"Destroying it: {'; '.join(earned)}"

    return site_choice(KIND, "Choose the target", board.standing(card), label, stakes)
