"""§3.0, §18.0: the stages of a campaign, from its set-up to its outcome."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast, get_args

from rules.core.decisions import Orders
from rules.core.ruleset import Scenario
from rules.hornet.campaign.careers import gain_experience, receive_replacements
from rules.hornet.campaign.checks import check_hornets, check_pilots
from rules.hornet.campaign.outcome import RELIEVED, loss_of_command
from rules.hornet.campaign.suppliers import CampaignPlay, Supplier
from rules.hornet.campaign.veterans import carry_over
from rules.hornet.mission.optional_rules import OptionalRule, Run, sequence_with
from rules.hornet.mission.scoring import score
from rules.hornet.model import events
from rules.hornet.model.campaign_views import log_view, squadron_view
from rules.hornet.model.content import BaseContent
from rules.hornet.model.log import CampaignLog, ClosedLog
from rules.hornet.model.mission import Mission, Sortie
from rules.hornet.model.phase import Phase
from rules.hornet.model.squadron import Career, Jet, Squadron
from rules.hornet.model.state import Campaign, PlanOrder, Stage

Decide = Callable[[Any, Campaign], Orders | None]
"""Gives the present phase's orders from the content and the state, if it can."""

_PLAN_ORDERS = frozenset(get_args(PlanOrder))
_PLAN, _STEP_END, _DONE = Phase.PLAN, Phase.STEP_END, Phase.DONE
"""Shortcuts for speed: Python 3.11 is slow to find a member of an Enum, and every phase tests these."""


class CampaignRules:
    """Runs campaigns with the suppliers and optional rules that it is given, each under its stored name."""

    def __init__(self, suppliers: Mapping[str, Supplier], optional_rules: Mapping[str, OptionalRule]) -> None:
        self._suppliers = suppliers
        self._optional_rules = optional_rules
        self._sequences: dict[tuple[str, ...], dict[Phase, Run]] = {}
        self._stages: dict[Stage, Callable[[CampaignPlay, Orders], Stage]] = {
            Stage.OPENING: self._open,
            Stage.SITUATION: self._prepare,
            Stage.TASKING: self._task,
            Stage.MISSION: self.fly,
            Stage.DEBRIEF: self._debrief,
        }

    def supplier_of(self, campaign: Campaign) -> Supplier:
        return self._suppliers[campaign.supplier]

    def single_campaigns(self, content: BaseContent) -> dict[str, tuple[str, Scenario]]:
        """Every campaign but the Tours, by its id, with the name of its supplier."""
        return {
            scenario.id: (name, scenario)
            for name, supplier in self._suppliers.items()
            for scenario in supplier.scenarios(content)
        }

    def sequence_of_play(self, rules: tuple[str, ...]) -> dict[Phase, Run]:
        """§5.0, as these optional rules change it."""
        if rules not in self._sequences:
            self._sequences[rules] = sequence_with([self._optional_rules[rule] for rule in rules])
        return self._sequences[rules]

    def set_up(self, content: BaseContent, scenario: str, squadron: str, rules: Sequence[str]) -> Campaign:
        """§3.0: a fresh squadron and an empty log."""
        first, *to_come = content.tours[scenario].campaigns if scenario in content.tours else (scenario,)
        log, supplier, theatre = self._start_of(content, first)
        name, cards = self._suppliers[supplier].roster(content, first)
        aviators = [
            Career(key, it.call_sign, it.steady, it.shaken, biography=it.biography) for key, it in cards.items()
        ]
        jets = [Jet(number) for number in content.squadron.hornets]
        fresh = Squadron(squadron or name, aviators, jets)
        chosen = tuple(rule for rule in self._optional_rules if rule in rules)
        return Campaign(scenario, fresh, log, supplier, theatre, to_come=to_come, rules=chosen)

    def proceed(self, play: CampaignPlay, orders: Orders) -> None:
        """Run the present stage, or one phase of its mission, and move on to the next."""
        play.state.stage = self._stages[play.state.stage](play, orders)

    def _start_of(self, content: BaseContent, campaign: str) -> tuple[CampaignLog, str, object]:
        """A campaign's empty log, its supplier's name, and that supplier's first state."""
        supplier, _ = self.single_campaigns(content)[campaign]
        log, theatre = self._suppliers[supplier].open(content, campaign)
        return log, supplier, theatre

    def _open(self, play: CampaignPlay, orders: Orders) -> Stage:
        log = play.state.log
        _, scenario = self.single_campaigns(play.content)[log.campaign]
        receive_replacements(play.content, play.state.squadron, play.dice, play.events)
        play.events.append(events.CampaignBegan(log_view(log), play.state.squadron.name, scenario.blurb))
        return Stage.SITUATION

    def _prepare(self, play: CampaignPlay, orders: Orders) -> Stage:
        self.supplier_of(play.state).prepare(play)
        return Stage.TASKING

    def _task(self, play: CampaignPlay, orders: Orders) -> Stage:
        campaign = play.state
        setup = self.supplier_of(campaign).task(play, orders)
        rules = [rule for rule in self._optional_rules.values() if rule.id in campaign.rules or rule.called_for(setup)]
        options = [rule.begin(play.content, campaign.log.campaign, setup) for rule in rules]
        campaign.mission = Mission(setup, options=options)
        return Stage.MISSION

    def fly(self, play: CampaignPlay, orders: Orders, decide: Decide | None = None) -> Stage:
        """Run the mission's present phase, and then each next one for which `decide` has the orders."""
        sortie = _sortie(play)
        mission = sortie.mission
        sequence = self.sequence_of_play(tuple([option.kind for option in mission.options]))
        while True:
            phase = mission.phase
            mission.phase = sequence[phase](sortie, orders)
            if phase is _PLAN and mission.hornets:
                play.state.last_plan = cast(list[PlanOrder], [each for each in orders if type(each) in _PLAN_ORDERS])
            if mission.phase is _DONE:
                play.breaks += 1
                return Stage.DEBRIEF
            if phase is _STEP_END:
                play.breaks += 1
            if decide is None or (next_orders := decide(play.content, play.state)) is None:
                return play.state.stage
            orders = next_orders

    def _debrief(self, play: CampaignPlay, orders: Orders) -> Stage:
        content, squadron, log = play.content, play.state.squadron, play.state.log
        sortie = _sortie(play)
        squadron.replacements = [max(0, wait - 1) for wait in squadron.replacements]
        check_pilots(sortie, squadron)
        check_hornets(sortie, squadron)
        gain_experience(sortie, squadron)
        log.entries.append(score(content, sortie.mission))
        supplier = self.supplier_of(play.state)
        supplier.settle(play)
        log.relieved = loss_of_command(content, supplier.under_review(content, log))
        over = log.relieved is not None or len(log.entries) == log.missions
        if not over:
            receive_replacements(content, squadron, play.dice, play.events)
        if play.watched:
            shown = log_view(log)
            play.events.append(events.Debriefed(shown.entries[-1], shown))
        return self._conclude(play) if over else Stage.SITUATION

    def _conclude(self, play: CampaignPlay) -> Stage:
        campaign, log = play.state, play.state.log
        verdict = self.supplier_of(campaign).close(play)
        log.outcome, log.won = (RELIEVED, False) if log.relieved else verdict
        last = log.relieved is not None or not campaign.to_come
        if play.watched:
            earlier = [log_view(each) for each in campaign.earlier]
            ended = events.CampaignEnded(log_view(log), squadron_view(campaign.squadron), earlier, last)
            play.events.append(ended)
        if last:
            return Stage.OVER
        campaign.earlier.append(ClosedLog.of(log))
        campaign.log, campaign.supplier, campaign.theatre = self._start_of(play.content, campaign.to_come.pop(0))
        carry_over(campaign)
        return Stage.OPENING


def _sortie(play: CampaignPlay) -> Sortie:
    mission = play.state.current
    # Optional rules read the events of a phase, whether or not anyone watches.
    recorded = play.watched or bool(mission.options)
    return Sortie(play.content, mission, play.dice, play.events, play.watched, recorded)
