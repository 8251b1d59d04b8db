"""The naval war's fighting in a few lines. Events of one kind are added up, and told once.

`us` is the side that is told, or None for the replay, which belongs to neither.
"""

from collections.abc import Iterable, Iterator, Sequence

from bot.narration.lines import Line, Weight
from bot.narration.markup import bold, escape
from bot.narration.paragraphs import all_of
from rules.atlantic import events as ev
from rules.atlantic.vocabulary import ISLANDS, BaseId, Side, companies, supplies
from rules.core.events import Event
from rules.core.prose import counted, listed, signed

MAX_NAMED = 6
MAX_SUNK_IN_REPLAY = 24
MAX_TARGETS = 3


def some(names: Iterable[str], most: int = MAX_NAMED) -> str:
    """A list of the distinct names, cut to `most` and a count of the rest if that is shorter."""
    names = list(dict.fromkeys(names))
    return listed(names if len(names) <= most + 1 else [*names[:most], f"{len(names) - most} more"])


def scored(points: int, by: Side, us: Side | None) -> str:
    """Points that one side has gained, as the reader counts them."""
    if not points:
        return ""
    return f" ({signed(points if by is us else -points)})" if us else f" ({by.label} {signed(points)})"


def cargo_words(troops: int, stores: int) -> str:
    return listed([companies(troops)] * bool(troops) + [supplies(stores)] * bool(stores))


def _hits(count: int) -> str:
    return counted(count, "hit") if count else "no hits"


def attacks(events: Sequence[Event], side: Side) -> Iterator[Line]:
    if raids := [raid for raid in all_of(events, ev.AirAttack) if raid.side is side]:
        targets = some((escape(raid.target) for raid in raids), MAX_TARGETS)
        flown, lost = sum(raid.aircraft for raid in raids), sum(raid.shot_down for raid in raids)
        yield Line(f"{side.label} aircraft strike at {targets}, and lose {lost or 'none'} of {flown}.")
    if salvos := [salvo for salvo in all_of(events, ev.SalvoFired) if salvo.side is side]:
        yield _salvos(salvos)
    if torpedoes := [attack for attack in all_of(events, ev.TorpedoesFired) if attack.side is side]:
        hits = _hits(sum(attack.hits for attack in torpedoes))
        struck = some((escape(attack.target) for attack in torpedoes if attack.hits), MAX_TARGETS)
        made = f"{side.label} submarines make {counted(len(torpedoes), 'torpedo attack')}"
        yield Line(f"{made}: {hits}{f', on {struck}' * bool(struck)}.")


def _salvos(salvos: Sequence[ev.SalvoFired]) -> Line:
    fates = {
        "downed by fighters": sum(salvo.fighters for salvo in salvos),
        "downed by SAMs": sum(salvo.sams for salvo in salvos),
        "downed by guns": sum(salvo.guns for salvo in salvos),
        "jammed": sum(salvo.jammed for salvo in salvos),
        "missed": sum(salvo.missed for salvo in salvos),
    }
    weapons = ", ".join(dict.fromkeys(escape(salvo.weapon) for salvo in salvos))
    targets = some((escape(salvo.target) for salvo in salvos), MAX_TARGETS)
    fired = counted(sum(salvo.fired for salvo in salvos), f"{salvos[0].side.label} missile")
    detail = " · ".join([weapons, *(f"{count} {fate}" for fate, count in fates.items() if count)])
    return Line(f"{fired} fired at {targets}: {_hits(sum(salvo.hits for salvo in salvos))}.", detail=detail)


def gun_battles(events: Sequence[Event]) -> Iterator[Line]:
    battles = all_of(events, ev.SurfaceBattle)
    for met in dict.fromkeys(escape(f"{each.nato} against {each.soviet} ({each.area})") for each in battles):
        yield Line(f"⚔️ Gun battle: {met}.", Weight.NOTABLE)


def harm(events: Sequence[Event], side: Side, us: Side | None) -> Iterator[Line]:
    """A side's damaged and sunk ships, each named once with its worst damage."""
    losses = sorted((loss for loss in all_of(events, ev.ShipSunk) if loss.side is side), key=lambda loss: -loss.points)
    sunk = [loss.ship for loss in losses]
    crippled = [hurt.ship for hurt in all_of(events, ev.ShipCrippled) if hurt.side is side and hurt.ship not in sunk]
    blasts = [hit.ship for hit in all_of(events, ev.Explosion) if hit.side is side and hit.ship not in sunk + crippled]
    if losses:
        opening = {side: "🆘 We lose", side.enemy: "💥 We sink", None: f"💥 {side.label} ships sunk:"}[us]
        points = scored(sum(loss.points for loss in losses), side.enemy, us)
        yield Line(f"{opening} {some(map(bold, sunk), MAX_NAMED if us else MAX_SUNK_IN_REPLAY)}{points}.", Weight.VITAL)
    if crippled:
        yield Line(f"{side.label} ships crippled: {some(map(escape, crippled))}.")
    if blasts:
        yield Line(f"Explosion on board {some(map(escape, blasts))}.", Weight.ROUTINE)
    for closed in {each.ship: each for each in all_of(events, ev.DeckClosed) if each.side is side}.values():
        if closed.ship not in sunk:
            fates = {"diverted": closed.diverted, "ditched": closed.ditched}
            aloft = " · ".join(f"{count} aircraft {fate}" for fate, count in fates.items() if count)
            yield Line(f"🔥 {bold(closed.ship)} is too badly hit to fly aircraft.", Weight.NOTABLE, aloft)


def ashore(events: Sequence[Event], base: BaseId, us: Side | None) -> Iterator[Line]:
    for side in Side:
        if loads := [load for load in all_of(events, ev.CargoLanded) if (load.side, load.base) == (side, base)]:
            yield _landing(loads, us)
    if raids := [raid for raid in all_of(events, ev.AirfieldBombed) if raid.base is base]:
        aircraft, burnt = sum(raid.aircraft for raid in raids), sum(raid.supplies for raid in raids)
        toll = listed([f"{aircraft} aircraft"] * bool(aircraft) + [supplies(burnt)] * bool(burnt))
        yield Line(f"Bombs on {base.place} destroy {toll or 'nothing'}.")
    if battles := [battle for battle in all_of(events, ev.LandBattle) if battle.base is base]:
        nato, soviet = (sum(battle.losses[side] for battle in battles) for side in Side)
        fighting = f"{counted(len(battles), 'turn')} of fighting on {base.place}"
        yield Line(f"{fighting}. Companies lost: NATO {nato}, Soviet {soviet}.", Weight.NOTABLE)
    for taken in all_of(events, ev.IslandTaken):
        if taken.base is base:
            prisoners = f"{companies(taken.prisoners)} taken prisoner" * bool(taken.prisoners)
            yield Line(f"🚩 **{taken.side.label} troops take {base.place}.**", Weight.VITAL, prisoners)


def _landing(loads: Sequence[ev.CargoLanded], us: Side | None) -> Line:
    side, base = loads[0].side, loads[0].base
    cargo = cargo_words(sum(load.troops for load in loads), sum(load.supplies for load in loads)) or "cargo"
    mark, where = ("🪖", "on") if base in ISLANDS else ("📦", "at")
    score = scored(sum(load.points for load in loads), side, us)
    return Line(f"{mark} {side.label} ships land {cargo} {where} {base.place}{score}.", Weight.NOTABLE)


def home_front(events: Sequence[Event], us: Side | None) -> Iterator[Line]:
    if falls := all_of(events, ev.MoraleFell):
        yield Line(f"📉 Britain goes short. Morale falls by {len(falls)}, to {falls[-1].morale}.", Weight.VITAL)
    arrivals = all_of(events, ev.Reinforced)
    for side in Side:
        if penalty := sum(arrival.penalty for arrival in arrivals if arrival.side is side):
            score = scored(penalty, side.enemy, us)
            yield Line(f"The {side.label} air force calls up its emergency reserves{score}.", Weight.NOTABLE)
    for hurried in all_of(events, ev.CarrierHurried):
        score = scored(hurried.penalty, Side.SOVIET, us)
        yield Line(f"{bold(hurried.force)} is rushed out of the yards{score}.", Weight.NOTABLE)
    if bases := [base.label for base in BaseId if any(each.base is base and not each.penalty for each in arrivals)]:
        yield Line(f"Reinforcements reach {listed(bases)}.", Weight.ROUTINE)
