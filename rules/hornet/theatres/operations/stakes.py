"""What is at stake at each objective, in plain text that is made from its card."""

import re
from collections.abc import Iterable, Iterator

from rules.core.prose import counted, listed, signed_count
from rules.hornet.model.effects import LastingEffect
from rules.hornet.model.log import CAMPAIGN_POINT
from rules.hornet.model.vocabulary import MissionType
from rules.hornet.model.wording import describe
from rules.hornet.theatres.operations.cards import RESCUE, Objective
from rules.hornet.theatres.operations.situation import Situation


def difficulty(situation: Situation, key: str) -> str:
    target, reach = situation.target(key), f"{situation.task(key).range} range"
    job = counted(target.hits, "hit") if target.type is MissionType.STRIKE else target.type
    return f"{reach}, {'set-piece ' * bool(target.set_piece)}{job}"


def earnings(situation: Situation, key: str) -> str:
    """What success earns, besides the mission's own points."""
    card, earned = situation.card, []
    if key == RESCUE:
        earned.append(f"{_captives(situation)} back in the squadron")
    if gain := situation.gain(key):
        earned.append(signed_count(gain, CAMPAIGN_POINT))
    if situation.later and key != RESCUE:
        if reward := card.objectives[key].reward:
            menders = [f"“{card.clocks[clock].name}”" for clock in _menders(situation, key)]
            until = f" (until {listed(menders)} can repair it)" if menders else ""
            earned.append(f"on later missions, {in_words(situation, reward)}{until}")
        earned += [f"stops “{card.clocks[clock].name}”" for clock in situation.clocks_of(key)]
        for locked in (card.objectives[each] for each in situation.unlocked_by(key)):
            others = [each for each in locked.after if each != key and each not in situation.board.heroes]
            earned.append(f"{'helps to open' if others else 'opens'} {locked.name}")
    return "; ".join(earned) or "the mission's own points"


def _menders(situation: Situation, key: str) -> list[str]:
    """The clocks that would have time to repair an objective, if it were destroyed now."""
    clocks, log = situation.card.clocks, situation.campaign.log
    able = [each for each, clock in clocks.items() if clock.stopped_by not in (key, *situation.board.destroyed)]
    return [each for each in able if key in clocks[each].repairs and situation.strikes_after(each) < log.missions]


def price_of_leaving(situation: Situation, key: str) -> str:
    """Empty for a finale that costs nothing and is all there is to fly."""
    card, prices = situation.card, []
    if key == RESCUE:
        prices.append(f"{_captives(situation)} lost for good")
    if cost := situation.cost(key):
        prices.append(signed_count(-cost, CAMPAIGN_POINT))
    prices += [
        f"“{card.clocks[clock].name}” runs on ({threat(situation, clock)})" for clock in situation.clocks_of(key)
    ]
    if prices or situation.later:
        return "; ".join(prices) or "no penalty"
    return "it stands when the operation ends" if len(situation.on_offer) > 1 else ""


def deadline(situation: Situation, key: str) -> str:
    """Empty for an objective that lasts until the finale."""
    last = situation.last_chance(key)
    if key != RESCUE and last >= situation.campaign.log.missions - 1:
        return ""
    return "last chance" if last == situation.number else f"open until mission {last}"


def threat(situation: Situation, key: str) -> str:
    """What a clock will do when it next strikes."""
    return ", and ".join(_threats(situation, key))


def _threats(situation: Situation, key: str) -> Iterator[str]:
    card, clock = situation.card, situation.card.clocks[key]
    if clock.cost:
        yield signed_count(-clock.cost, CAMPAIGN_POINT)
    if clock.damages:
        yield f"{counted(clock.damages, 'Hornet')} out for a mission"
    if clock.repairs:
        names = (card.objectives[each].name for each in situation.needing_repair(clock) or clock.repairs)
        yield f"repairs {listed(names)}"
    if key not in situation.board.struck:
        if clock.reinforces:
            yield f"from then on, {in_words(situation, clock.reinforces)}"
        if clock.opens:
            yield f"brings {card.objectives[clock.opens].name}"


def lock(situation: Situation, key: str) -> str:
    """What a locked objective waits for. Empty once it is too late for it to open."""
    card, board = situation.card, situation.board
    objective: Objective = card.objectives[key]
    if situation.later <= (0 if objective.finale else 1):
        return ""
    needs = []
    if standing := [card.objectives[each].name for each in objective.after if each not in board.heroes]:
        needs.append(f"needs {listed(standing)}")
    if objective.after_any and not any(each in board.heroes for each in objective.after_any):
        needs.append(f"needs {' or '.join(card.objectives[each].name for each in objective.after_any)}")
    if clocks := [each for each, clock in card.clocks.items() if clock.opens == key and each not in board.struck]:
        needs.append(f"comes when “{card.clocks[clocks[0]].name}” strikes")
    if objective.finale:
        needs.append(f"flown as mission {situation.campaign.log.missions}")
    elif objective.from_mission > situation.number:
        needs.append(f"opens for mission {objective.from_mission}")
    return ", ".join(needs)


def in_words(situation: Situation, effects: Iterable[LastingEffect]) -> str:
    """Effects as the end of a sentence."""
    return ", and ".join(_run_on(describe(effect, situation.content)) for effect in effects)


def _run_on(sentence: str) -> str:
    """Without its full stop, and without its capital unless that belongs to a name."""
    return re.sub(r"^(A|No|The|More)\b", lambda word: word[0].lower(), sentence.removesuffix("."))


def _captives(situation: Situation) -> str:
    return situation.call_signs(captive.aviator for captive in situation.board.captives)
