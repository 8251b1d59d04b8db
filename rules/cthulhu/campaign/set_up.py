"""Campaign Set-Up: the Player Log, the Target deck, the cup and the Event deck."""

from rules.core.decisions import Orders
from rules.core.scores import Rung
from rules.cthulhu.mission.scenes import board_of
from rules.cthulhu.model import events
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.log import CampaignLog
from rules.cthulhu.model.state import Campaign, CampaignPlay, Phase
from rules.cthulhu.model.vocabulary import Length


def new_campaign(content: Content, key: str, length: Length, squadron: str) -> Campaign:
    card = content.campaigns[key]
    duration = card.lengths[length]
    grades = zip(content.scoring.grades[1:], duration.grades, strict=True)
    ladder = [Rung(grade.name, points, grade.win) for grade, points in grades]
    log = CampaignLog(f"{card.name} {card.year}", duration.days, duration.so, ladder)
    targets = sorted({target for band in card.bands for target in band.targets})
    return Campaign(key, length, squadron or content.scoring.squadron_name, log, target_deck=targets)


def open_campaign(play: CampaignPlay, orders: Orders) -> Phase:
    """Fill the cup and the Event deck: all that is Cthulhu's, plus the random ordinary ones that the sheet asks for."""
    content, state = play.content, play.state
    card = content.campaigns[state.card]
    counters = [key for key, counter in content.counters.items() for _ in range(counter.count)]
    cultists = play.dice.sample("cultist", (key for key in counters if content.counters[key].cultist), card.cultists)
    state.cup = sorted([key for key in counters if not content.counters[key].cultist] + cultists)
    ordinary = (key for key, event in content.events.items() if not event.cthulhu)
    added = play.dice.sample("ordinary event", ordinary, card.ordinary_events)
    state.event_cards = sorted([key for key, event in content.events.items() if event.cthulhu] + added)
    if play.watched:
        play.events.append(events.CampaignBegan(board_of(state)))
    return Phase.MUSTER
