"""§3.0, §15.41, §16.0, §18.0: a campaign from its set-up to its outcome."""

from collections.abc import Callable, Sequence

from rules.core.decisions import Orders
from rules.core.game import clone
from rules.hornet import events
from rules.hornet.careers import gain_experience, receive_replacements
from rules.hornet.checks import check_hornets, check_pilots
from rules.hornet.content import Content
from rules.hornet.log import CampaignLog, LogEntry
from rules.hornet.mission import Mission
from rules.hornet.options.catalogue import OPTIONAL_RULES, sequence_of_play
from rules.hornet.phase import Phase
from rules.hornet.scoring import score
from rules.hornet.sortie import Sortie
from rules.hornet.squadron import Career, Jet, Squadron
from rules.hornet.state import Campaign, PlanOrder, Stage, Theatre
from rules.hornet.suppliers import SUPPLIERS, supplied, supplier_of
from rules.hornet.tasking import CampaignPlay

RELIEVED = "Relieved of command"


def set_up(content: Content, offering: str, squadron: str, rules: Sequence[str] = ()) -> Campaign:
    first, *to_come = content.tours[offering].campaigns if offering in content.tours else (offering,)
    aviators = [Career(key, card.call_sign, card.steady, card.shaken) for key, card in content.aviators.items()]
    jets = [Jet(number) for number in content.squadron.hornets]
    fresh = Squadron(squadron or content.squadron.name, aviators, jets)
    chosen = tuple(rule for rule in OPTIONAL_RULES if rule in rules)
    return Campaign(offering, fresh, *_fresh_start(content, first), to_come=to_come, rules=chosen)


def _fresh_start(content: Content, campaign: str) -> tuple[CampaignLog, str, Theatre]:
    supplier, _ = supplied(content)[campaign]
    log, theatre = SUPPLIERS[supplier].open(content, campaign)
    return log, supplier, theatre


def _open(play: CampaignPlay, orders: Orders) -> Stage:
    log = play.state.log
    _, offering = supplied(play.content)[log.campaign]
    play.events.append(events.CampaignBegan(clone(log), play.state.squadron.name, offering.blurb))
    return Stage.SITUATION


def _prepare(play: CampaignPlay, orders: Orders) -> Stage:
    supplier_of(play.state).prepare(play)
    return Stage.TASKING


def _task(play: CampaignPlay, orders: Orders) -> Stage:
    campaign = play.state
    options = [OPTIONAL_RULES[rule].begin(play.content, campaign.log.campaign) for rule in campaign.rules]
    campaign.mission = Mission(supplier_of(campaign).task(play, orders), options=options)
    return Stage.MISSION


def _sortie(play: CampaignPlay) -> Sortie:
    return Sortie(play.content, play.state.current, play.dice, play.events, play.watched)


def _fly(play: CampaignPlay, orders: Orders) -> Stage:
    sortie = _sortie(play)
    mission = sortie.mission
    phase = mission.phase
    mission.phase = sequence_of_play(play.state.rules)[phase](sortie, orders)
    if phase is Phase.PLAN and mission.hornets:
        play.state.last_plan = [order for order in orders if isinstance(order, PlanOrder)]
    done = mission.phase is Phase.DONE
    if done or phase is Phase.STEP_END:
        play.breaks += 1
    return Stage.DEBRIEF if done else Stage.MISSION


def _debrief(play: CampaignPlay, orders: Orders) -> Stage:
    content, squadron, log = play.content, play.state.squadron, play.state.log
    sortie = _sortie(play)
    squadron.replacements = [max(0, wait - 1) for wait in squadron.replacements]
    check_pilots(sortie, squadron)
    check_hornets(sortie, squadron)
    gain_experience(sortie, squadron)
    log.entries.append(score(content, sortie.mission))
    supplier = supplier_of(play.state)
    supplier.settle(play)
    log.relieved = loss_of_command(content, supplier.under_review(content, log))
    over = log.relieved is not None or len(log.entries) == log.missions
    if not over:
        receive_replacements(content, squadron, play.dice, play.events)
    if play.watched:
        play.events.append(events.Debriefed(log.entries[-1], clone(log)))
    return _conclude(play) if over else Stage.SITUATION


def loss_of_command(content: Content, entries: Sequence[LogEntry]) -> str | None:
    """§16.0, a house rule: why the CAG relieves the commander, if he does."""
    failures, losses = content.careers.relieved_after_failures, content.careers.relieved_after_losses
    recent = entries[-failures:]
    if len(recent) == failures and not any(entry.grade for entry in recent):
        return f"{failures} missions in a row failed or were scrubbed"
    lost = sum(entry.hornets_lost for entry in entries)
    return f"{lost} Hornets were lost in one campaign" if lost >= losses else None


def _conclude(play: CampaignPlay) -> Stage:
    campaign, log = play.state, play.state.log
    verdict = supplier_of(campaign).close(play)
    log.outcome, log.won = (RELIEVED, False) if log.relieved else verdict
    last = log.relieved is not None or not campaign.to_come
    if play.watched:
        play.events.append(events.CampaignEnded(clone(log), clone(campaign.squadron), clone(campaign.earlier), last))
    if last:
        return Stage.OVER
    _refit(play)
    return Stage.OPENING


def _refit(play: CampaignPlay) -> None:
    """§18.0, a house rule: between the campaigns of a Tour everyone rests, and all losses are made good."""
    campaign, squadron = play.state, play.state.squadron
    campaign.earlier.append(campaign.log)
    campaign.log, campaign.supplier, campaign.theatre = _fresh_start(play.content, campaign.to_come.pop(0))
    for career in squadron.serving:
        career.shaken, career.grounded, career.in_a_row = False, 0, 0
    for jet in squadron.jets:
        jet.restore()
    squadron.replacements = [0] * len(squadron.replacements)
    receive_replacements(play.content, squadron, play.dice, play.events)


STAGES: dict[Stage, Callable[[CampaignPlay, Orders], Stage]] = {
    Stage.OPENING: _open,
    Stage.SITUATION: _prepare,
    Stage.TASKING: _task,
    Stage.MISSION: _fly,
    Stage.DEBRIEF: _debrief,
}
