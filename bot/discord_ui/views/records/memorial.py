"""Those who did not come home: a few lines at the time, and the wall."""

from collections.abc import Collection, Sequence

from discord.utils import format_dt

from bot.campaigns.records.story import score_of
from bot.campaigns.records.summary import Loss, Summary
from bot.discord_ui.views.card import MAX_TEXT, Card, button, custom_id, paragraph, row
from bot.discord_ui.views.records.wording import deeds_of, flown_by, marked, score
from bot.narration.budget import fit
from bot.narration.markup import bold, escape, small
from rules.core.prose import counted


def memorial_card(summary: Summary, aviators: Collection[str]) -> Card:
    lines = [_epitaph(summary, loss) for loss in summary.losses if loss.aviator in aviators]
    wall = button("Memorial wall", custom_id("wall", 0, 0))
    return Card([fit(lines, MAX_TEXT, "\n\n"), row(wall)])


def _epitaph(summary: Summary, loss: Loss) -> str:
    his = [(mission, each) for mission in summary.missions for each in mission.sorties if each.aviator == loss.aviator]
    best = max(his, key=lambda flown: score_of(flown[1]), default=None)
    finest = ""
    if best and score_of(best[1]) and best[0].number == loss.mission:
        finest = f"On that last flight he {deeds_of(best[1])}."
    elif best and score_of(best[1]):
        finest = f"His best day was {escape(best[0].name)}, where he {deeds_of(best[1])}."
    scored = score(loss.kills, loss.hits)
    career = (
        "It was his first mission." if loss.missions == 1 else f"He flew {counted(loss.missions, 'mission')} with us."
    )
    if not loss.missions:
        career = "He never got to fly with us."
    elif scored and loss.missions > 1:
        career = f"He flew {counted(loss.missions, 'mission')}, with {scored}."
    return paragraph(
        f"🕯️ {bold(flown_by(summary, loss.call_sign, loss.players))}: {_fate(summary, loss)}.",
        f"{career} {finest}".strip(),
    )


def _fate(summary: Summary, loss: Loss) -> str:
    mission = summary.mission(loss.mission)
    return escape(f"{loss.fate}, mission {mission.number}, {mission.name}" if mission else loss.fate)


def wall_text(summaries: Sequence[Summary]) -> str:
    """The latest campaign first. Each has an equal share of the message."""
    if not summaries:
        return "Nobody's name is on it. May it stay that way."
    return "\n".join(fit(_panel(summary), (MAX_TEXT - 200) // len(summaries)) for summary in summaries)


def _panel(summary: Summary) -> list[str]:
    heading = small(f"{escape(summary.squadron)} · {escape(marked(summary))} · {format_dt(summary.opened, 'd')}")
    return [heading, *(_plaque(summary, loss) for loss in summary.losses)]


def _plaque(summary: Summary, loss: Loss) -> str:
    career = ", ".join([counted(loss.missions, "mission"), *[counted(loss.kills, "kill")] * bool(loss.kills)])
    return f"🕯️ {bold(flown_by(summary, loss.call_sign, loss.players))}: {escape(loss.fate)} · {career}"
