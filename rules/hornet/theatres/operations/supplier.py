"""The operations as a supplier of missions."""

from collections.abc import Iterator, Mapping

from rules.core.content import squash
from rules.core.decisions import Decision, Label
from rules.core.flaws import Flaw
from rules.core.ruleset import Scenario
from rules.hornet.campaign.suppliers import CampaignPlay, Verdict, ladder
from rules.hornet.maps.supplier import MapSupplier, site_choice
from rules.hornet.model.campaign_views import log_view
from rules.hornet.model.cards import AviatorCard, BriefingCard
from rules.hornet.model.content import GAME, BaseContent
from rules.hornet.model.log import CampaignLog
from rules.hornet.model.mission import Setup
from rules.hornet.model.state import Campaign
from rules.hornet.model.vocabulary import Range
from rules.hornet.theatres.operations import ace, enemy, events, objectives, rescue, stakes
from rules.hornet.theatres.operations.board import OperationBoard
from rules.hornet.theatres.operations.cards import RESCUE, operations_of
from rules.hornet.theatres.operations.consistency import operation_flaws
from rules.hornet.theatres.operations.facts import LOST, NOBODY, WON, facts_of, told
from rules.hornet.theatres.operations.missions import setup_at
from rules.hornet.theatres.operations.scene import operation_scene
from rules.hornet.theatres.operations.situation import Situation

KIND = "objective"


class Operations(MapSupplier):
    def flaws(self, content: BaseContent) -> Iterator[Flaw]:
        return operation_flaws(content)

    def scenarios(self, content: BaseContent) -> Iterator[Scenario]:
        for key, card in operations_of(content).items():
            yield Scenario(key, GAME, card.name, card.tier, card.missions, card.text, recommended=card.recommended)

    def open(self, content: BaseContent, campaign: str) -> tuple[CampaignLog, OperationBoard]:
        card = operations_of(content)[campaign]
        log = CampaignLog(campaign, card.name, card.carrier, card.missions, ladder(content, card.outcomes))
        return log, OperationBoard(clocks=dict.fromkeys(card.clocks, 0))

    def roster(self, content: BaseContent, campaign: str) -> tuple[str, Mapping[str, AviatorCard]]:
        card = operations_of(content)[campaign]
        own = {squash(aviator.call_sign) for aviator in card.aviators.values()}
        usual = [
            (key, aviator)
            for key, aviator in content.aviators.items()
            if key not in card.aviators and squash(aviator.call_sign) not in own
        ]
        places = max(0, len(content.aviators) - len(card.aviators))
        return card.squadron or content.squadron.name, card.aviators | dict(usual[:places])

    def prepare(self, play: CampaignPlay) -> None:
        situation = Situation.of(play.content, play.state)
        if play.state.log.entries:
            objectives.expire_objectives(play, situation)
            rescue.expire_captives(play, situation)
            enemy.run_clocks(play, situation)
        objectives.open_objectives(play, situation)
        ace.post_ace(play, situation)
        if play.watched:
            play.events.append(events.OperationReported(operation_scene(situation), log_view(play.state.log)))

    def decision(self, content: BaseContent, campaign: Campaign) -> Decision:
        situation = Situation.of(content, campaign)

        def facts(key: str) -> list[str]:
            card = situation.card.ace
            met = f"{card.call_sign} is there" if card and key in situation.board.ace.covers else ""
            return list(filter(None, (stakes.difficulty(situation, key), stakes.deadline(situation, key), met)))

        def label(key: str) -> Label:
            return Label(situation.task(key).name, " · ".join(facts(key)), aliases=(key,))

        def at_stake(key: str) -> Iterator[str]:
            yield f"{situation.task(key).name} ({', '.join(facts(key))})"
            yield f"Success: {stakes.earnings(situation, key)}"
            if price := stakes.price_of_leaving(situation, key):
                yield f"If left: {price}"

        return site_choice(KIND, "Choose the objective", situation.on_offer, label, at_stake)

    def range_of(self, content: BaseContent, campaign: Campaign, key: str) -> Range:
        return Situation.of(content, campaign).task(key).range

    def setup_at(self, content: BaseContent, campaign: Campaign, key: str, briefing: BriefingCard) -> Setup:
        return setup_at(Situation.of(content, campaign), key, briefing)

    def settle(self, play: CampaignPlay) -> None:
        super().settle(play)
        ace.remember_fight(play, Situation.of(play.content, play.state))

    def mark(self, play: CampaignPlay, key: str) -> None:
        situation = Situation.of(play.content, play.state)
        if key == RESCUE:
            near = situation.board.captives[-1].near
            rescue.attempt_rescue(play, situation)
        else:
            near = key
            objectives.strike_objective(play, situation, key)
        rescue.hold_captives(play, situation, near)

    def close(self, play: CampaignPlay) -> Verdict:
        """What is still open is paid for. The points decide the outcome, and the facts the ending."""
        situation, log = Situation.of(play.content, play.state), play.state.log
        objectives.expire_objectives(play, situation, everything=True)
        rescue.expire_captives(play, situation, everything=True)
        verdict = super().close(play)
        facts = facts_of(situation) | {WON if verdict.won and not log.relieved else LOST: NOBODY}
        ending = next(ending for ending in situation.card.endings if all(fact in facts for fact in ending.when))
        situation.board.ending = ending.name
        if play.watched:
            epilogue, scene = told(situation.card.epilogue, facts), operation_scene(situation)
            play.events.append(events.OperationEnded(ending.name, ending.text, epilogue, scene, log_view(log)))
        return verdict
