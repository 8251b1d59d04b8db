"""The naval war's events in a few paragraphs. Events of one kind are added up, and told once."""

from collections.abc import Iterable, Iterator, Sequence

from bot.narration.lines import Line, Passage, Weight
from bot.narration.markup import bold, escape
from bot.narration.paragraphs import all_of
from rules.atlantic.vocabulary import ISLANDS, BaseId, Call, Side, companies, supplies
from rules.core.events import Event
from rules.core.prose import counted, listed, signed
from rules.hornet.theatres.atlantic import events as ev

MAX_NAMED = 6
MAX_TARGETS = 3

_SORTIES = {
    Call.RAID: ("You stop {} short of launching.", "bomber"),
    Call.SHIPS: ("You put {} into their ships.", "warhead"),
    Call.SUPPORT: ("Our troops have {} from you until your next mission.", "ground support point"),
    Call.AIRFIELD: ("You leave {} burning on the ground.", "wreck"),
    Call.SWEEP: ("With the fighters that follow you in, the sweep costs them {}.", "fighter"),
}


def passages_of(events: Sequence[Event]) -> list[Passage]:
    """Each side's blows and what they did, then the islands, then the home front."""
    passages = [
        [*_sortie(events), *_attacks(events, Side.NATO), *_gun_battles(events), *_harm(events, Side.SOVIET)],
        [*_attacks(events, Side.SOVIET), *_harm(events, Side.NATO), *_berth(events)],
        [line for base in BaseId for line in _ashore(events, base)],
        list(_at_home(events)),
    ]
    return [passage for passage in passages if passage]


def _some(names: Iterable[str], most: int) -> str:
    """A list of the distinct names, cut to `most` and a count of the rest if that is shorter."""
    names = list(dict.fromkeys(names))
    return listed(names if len(names) <= most + 1 else [*names[:most], f"{len(names) - most} more"])


def _hits(count: int) -> str:
    return counted(count, "hit") if count else "no hits"


def _sortie(events: Sequence[Event]) -> Iterator[Line]:
    for sortie in all_of(events, ev.SortieCounted):
        wording, noun = _SORTIES[sortie.call]
        effect = wording.format(bold(counted(sortie.amount, noun))) if sortie.amount else "The enemy is not held up."
        tempo = f"Air tempo: until your next mission, NATO's other aircraft fly {sortie.tempo}% of their sorties."
        yield Line(f"🗺️ {effect}", Weight.VITAL, tempo)


def _attacks(events: Sequence[Event], side: Side) -> Iterator[Line]:
    if raids := [raid for raid in all_of(events, ev.AirAttack) if raid.side is side]:
        targets = _some((escape(raid.target) for raid in raids), MAX_TARGETS)
        flown, lost = sum(raid.aircraft for raid in raids), sum(raid.shot_down for raid in raids)
        yield Line(f"{side.label} aircraft strike at {targets}, and lose {lost or 'none'} of {flown}.")
    if salvos := [salvo for salvo in all_of(events, ev.SalvoFired) if salvo.side is side]:
        yield _salvos(salvos)
    if attacks := [attack for attack in all_of(events, ev.TorpedoesFired) if attack.side is side]:
        hits = _hits(sum(attack.hits for attack in attacks))
        yield Line(f"{side.label} submarines make {counted(len(attacks), 'torpedo attack')}: {hits}.")


def _salvos(salvos: Sequence[ev.SalvoFired]) -> Line:
    fates = {
        "downed by fighters": sum(salvo.fighters for salvo in salvos),
        "downed by SAMs": sum(salvo.sams for salvo in salvos),
        "downed by guns": sum(salvo.guns for salvo in salvos),
        "jammed": sum(salvo.jammed for salvo in salvos),
        "missed": sum(salvo.missed for salvo in salvos),
    }
    weapons = ", ".join(dict.fromkeys(escape(salvo.weapon) for salvo in salvos))
    targets = _some((escape(salvo.target) for salvo in salvos), MAX_TARGETS)
    fired = counted(sum(salvo.fired for salvo in salvos), f"{salvos[0].side.label} missile")
    detail = " · ".join([weapons, *(f"{count} {fate}" for fate, count in fates.items() if count)])
    return Line(f"{fired} fired at {targets}: {_hits(sum(salvo.hits for salvo in salvos))}.", detail=detail)


def _gun_battles(events: Sequence[Event]) -> Iterator[Line]:
    battles = all_of(events, ev.SurfaceBattle)
    for met in dict.fromkeys(escape(f"{each.nato} against {each.soviet} ({each.area})") for each in battles):
        yield Line(f"⚔️ Gun battle: {met}.", Weight.NOTABLE)


def _harm(events: Sequence[Event], side: Side) -> Iterator[Line]:
    """A side's damaged and sunk ships, each named once with its worst damage."""
    losses = sorted((loss for loss in all_of(events, ev.ShipSunk) if loss.side is side), key=lambda loss: -loss.points)
    sunk = [loss.ship for loss in losses]
    crippled = [hurt.ship for hurt in all_of(events, ev.ShipCrippled) if hurt.side is side and hurt.ship not in sunk]
    blasts = [hit.ship for hit in all_of(events, ev.Explosion) if hit.side is side and hit.ship not in sunk + crippled]
    if losses:
        names, points = _some(map(bold, sunk), MAX_NAMED), sum(loss.points for loss in losses)
        told = f"🆘 We lose {names} ({signed(-points)})." if side is Side.NATO else f"💥 We sink {names} (+{points})."
        yield Line(told, Weight.VITAL)
    if crippled:
        yield Line(f"{side.label} ships crippled: {_some(map(escape, crippled), MAX_NAMED)}.")
    if blasts:
        yield Line(f"Explosion on board {_some(map(escape, blasts), MAX_NAMED)}.", Weight.ROUTINE)
    for closed in {each.ship: each for each in all_of(events, ev.DeckClosed) if each.side is side}.values():
        if closed.ship not in sunk:
            fates = {"diverted": closed.diverted, "ditched": closed.ditched}
            aloft = " · ".join(f"{count} aircraft {fate}" for fate, count in fates.items() if count)
            yield Line(f"🔥 {bold(closed.ship)} is too badly hit to fly aircraft.", Weight.NOTABLE, aloft)


def _berth(events: Sequence[Event]) -> Iterator[Line]:
    for turned in all_of(events, ev.TurnedHome):
        yield Line(f"⚓ {escape(turned.force)} turns for home, {escape(turned.reason)}.", Weight.NOTABLE)
    if moves := all_of(events, ev.SquadronMoved):
        hornets = sum(move.ditched for move in moves)
        ditched = f" With nowhere to land, {counted(hornets, 'Hornet')} had to ditch." * bool(hornets)
        homes = ", then ".join(bold(move.to) for move in moves)
        yield Line(f"The squadron moves to {homes}.{ditched}", Weight.VITAL if hornets else Weight.NOTABLE)


def _ashore(events: Sequence[Event], base: BaseId) -> Iterator[Line]:
    for side in Side:
        if loads := [load for load in all_of(events, ev.CargoLanded) if (load.side, load.base) == (side, base)]:
            yield _landing(loads)
    if raids := [raid for raid in all_of(events, ev.AirfieldBombed) if raid.base is base]:
        aircraft, burnt = sum(raid.aircraft for raid in raids), sum(raid.supplies for raid in raids)
        toll = listed([f"{aircraft} aircraft"] * bool(aircraft) + [supplies(burnt)] * bool(burnt))
        yield Line(f"Bombs on {base.place} destroy {toll or 'nothing'}.")
    if battles := [battle for battle in all_of(events, ev.LandBattle) if battle.base is base]:
        ours, theirs = (sum(battle.losses[side] for battle in battles) for side in Side)
        fighting = f"{counted(len(battles), 'turn')} of fighting on {base.place}"
        yield Line(f"{fighting}. Companies lost: NATO {ours}, Soviet {theirs}.", Weight.NOTABLE)
    for taken in all_of(events, ev.IslandTaken):
        if taken.base is base:
            prisoners = f"{companies(taken.prisoners)} taken prisoner" * bool(taken.prisoners)
            yield Line(f"🚩 **{taken.side.label} troops take {base.place}.**", Weight.VITAL, prisoners)


def _landing(loads: Sequence[ev.CargoLanded]) -> Line:
    side, base = loads[0].side, loads[0].base
    troops, stores = sum(load.troops for load in loads), sum(load.supplies for load in loads)
    cargo = listed([companies(troops)] * bool(troops) + [supplies(stores)] * bool(stores))
    points = sum(load.points for load in loads)
    mark, where = ("🪖", "on") if base in ISLANDS else ("📦", "at")
    score = f" ({signed(points)})" * bool(points)
    return Line(f"{mark} {side.label} ships land {cargo} {where} {base.place}{score}.", Weight.NOTABLE)


def _at_home(events: Sequence[Event]) -> Iterator[Line]:
    if falls := all_of(events, ev.MoraleFell):
        yield Line(f"📉 Britain goes short. Morale falls by {len(falls)}, to {falls[-1].morale}.", Weight.VITAL)
    arrivals = all_of(events, ev.Reinforced)
    for side in Side:
        if penalty := sum(arrival.penalty for arrival in arrivals if arrival.side is side):
            score = signed(-penalty if side is Side.NATO else penalty)
            yield Line(f"The {side.label} air force calls up its emergency reserves ({score}).", Weight.NOTABLE)
    for hurried in all_of(events, ev.CarrierHurried):
        yield Line(f"{bold(hurried.force)} is rushed out of the yards ({signed(-hurried.penalty)}).", Weight.NOTABLE)
    if sailings := all_of(events, ev.Sailed):
        yield Line(f"Putting to sea: {_some((escape(each.force) for each in sailings), MAX_NAMED)}.", Weight.ROUTINE)
    if bases := [base.label for base in BaseId if any(each.base is base and not each.penalty for each in arrivals)]:
        yield Line(f"Reinforcements reach {listed(bases)}.", Weight.ROUTINE)
