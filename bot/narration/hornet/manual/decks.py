"""§2.5: the manual's entry for each card."""

from collections.abc import Iterator, Sequence

from bot.narration.figures import Figures
from bot.narration.hornet.briefing import kind_of
from bot.narration.markup import bold, escape
from rules.hornet.content import Content
from rules.hornet.model.cards import ConditionCard, EventHalf, Occasion
from rules.hornet.model.tables import Grade
from rules.hornet.model.vocabulary import MissionType
from rules.hornet.model.wording import describe_all


def target_entry(content: Content, figures: Figures, key: str) -> Iterator[str]:
    yield from _target_lines(content, figures, f"targets.{key}")
    yield f"**Mission Points** {_ladder(figures, f'targets.{key}.success', content.scoring.success)}"


def objective_entry(content: Content, figures: Figures, operation: str, key: str) -> Iterator[str]:
    card, path = content.operations[operation], f"operations.{operation}.objectives.{key}"
    objective = card.objectives[key]
    yield f"{'A finale' if objective.finale else 'An objective'} of {bold(card.name)}"
    yield from _target_lines(content, figures, path)
    yield figures.within(path)("**Range** {range} · **Campaign Points** {gain:+} for finishing it") + (
        figures.within(path)(", and {cost} lost if it is left") if objective.cost else ""
    )
    for needed, joined in ((objective.after, " and "), (objective.after_any, " or ")):
        if needed:
            yield f"**Opens after** {joined.join(escape(card.objectives[each].name) for each in needed)}"


def _target_lines(content: Content, figures: Figures, path: str) -> Iterator[str]:
    card, show = figures.find(path)[0], figures.within(path)
    yield from _flavour(card.text)
    yield f"{figures.mark(f'{path}.naval', f'**{kind_of(card)}**')}, " + show("{hornets} Hornets suggested")
    if card.type is MissionType.STRIKE:
        yield show("**Hits** {hits}, at {points:+} each")
        yield show("**SAMs** {target_sams} in the Target Area, {approach_sams} in each Approach")
    else:
        values = [f"{escape(content.aircraft[kind].name)} {show(f'{{values.{kind}:+}}')}" for kind in card.values]
        yield f"**Each enemy damaged or destroyed** {', '.join([show('{points:+}'), *values])}"
    yield show("**Enemies** {enemies:table aircraft}" if card.enemies else "**MiGs** {migs}")
    yield show("**Finishing the job** {bonus:+}")


def briefing_entry(content: Content, figures: Figures, key: str) -> Iterator[str]:
    show = figures.within(f"briefings.{key}")
    when = figures.mark(f"briefings.{key}.night", "night" if content.briefings[key].night else "day")
    yield show("**Range** {range}, by ") + when
    yield show("**Weight Points** {weight} · **Stations** {stations}")
    yield show("**Special** {special:range} · **Certainty** {certainty:range}")


def condition_entry(content: Content, figures: Figures, key: str) -> Iterator[str]:
    yield from _effects(content, figures, f"conditions.{key}", content.conditions[key])


def event_entry(content: Content, figures: Figures, key: str) -> Iterator[str]:
    card = content.events[key]
    for half, path, when in (
        (card.outbound, "outbound", "On the way out"),
        (card.homebound, "homebound", "On the way home"),
    ):
        yield f"{when}: {bold(half.name)}"
        yield from _effects(content, figures, f"events.{key}.{path}", half)


def aviator_entry(content: Content, figures: Figures, key: str, deck: str = "aviators") -> Iterator[str]:
    yield from _flavour(figures.find(f"{deck}.{key}")[0].biography)
    for side in ("steady", "shaken"):
        show = figures.within(f"{deck}.{key}.{side}")
        yield f"**{side.title()}** " + show("{style}, air {air:+}, ground {ground:+}, Cool {cool:+}")


def campaign_entry(content: Content, figures: Figures, key: str) -> Iterator[str]:
    card, path = content.campaigns[key], f"campaigns.{key}"
    yield from _flavour(card.text)
    yield figures.within(path)("{tier} level, {missions:missions} from {carrier}")
    enemy = [f"{escape(content.qualities[card.enemy.quality].name)} pilots"]
    enemy += [f"{was.label} SAMs become {now.label}" for was, now in card.enemy.sams.items()]
    enemy += [
        escape(f"{content.aircraft[was].name}s become {content.aircraft[now].name}s")
        for was, now in card.enemy.migs.items()
    ]
    yield f"**Enemy** {figures.mark(f'{path}.enemy', ', '.join(enemy))}"
    # A pack may have taken one of them out of the game altogether.
    left_out = [content.targets[target] for target in card.removed_targets if target in content.targets]
    if removed := ", ".join(escape(target.name) for target in left_out):
        yield f"**Targets left out** {figures.mark(f'{path}.removed_targets', removed)}"
    yield f"**Campaign Points** {_ladder(figures, f'{path}.outcomes', content.scoring.outcomes)}"


def tour_entry(content: Content, figures: Figures, key: str) -> Iterator[str]:
    card = content.tours[key]
    yield from _flavour(card.text)
    names = ", then ".join(escape(content.campaigns[campaign].name) for campaign in card.campaigns)
    yield f"**Campaigns** {figures.mark(f'tours.{key}.campaigns', names)}"


def _flavour(text: str) -> Iterator[str]:
    if text:
        yield f"*{escape(text)}*"


def _effects(content: Content, figures: Figures, path: str, card: ConditionCard | EventHalf) -> Iterator[str]:
    yield from _flavour(card.text)
    yield figures.mark(f"{path}.effects", escape(describe_all(card.effects, content)))
    if card.drawn_on is not Occasion.ANY:
        yield figures.mark(f"{path}.drawn_on", f"Drawn only on {card.drawn_on}.")


def _ladder(figures: Figures, path: str, grades: Sequence[Grade]) -> str:
    rungs = enumerate(grades[1:], 1)
    return " · ".join(f"{escape(grade.name)} at {figures.show(f'{path}.{nth}')}" for nth, grade in rungs)
