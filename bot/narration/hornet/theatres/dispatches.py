"""Days of war in a few lines. Events of one kind are added up, and told once."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from bot.narration.beats import Beat, Weight
from bot.narration.markup import bold, escape
from bot.narration.moments import Mention, Moment, Told, all_of
from rules.core.events import Event
from rules.core.prose import counted, listed, signed
from rules.hornet.atlantic import events as ev
from rules.hornet.atlantic.terms import BaseId, Call, Side

EventT = TypeVar("EventT", bound=Event)

MOST_NAMED = 6

_SORTIES = {
    Call.RAID: ("You stop {} short of launching.", "bomber"),
    Call.SHIPS: ("You put {} into their ships.", "bomb"),
    Call.SUPPORT: ("The infantry has {} from you until your next mission.", "ground support point"),
    Call.AIRFIELD: ("You leave {} burning on the ground.", "wreck"),
    Call.SWEEP: ("The sweep and the wing behind it cost them {}.", "fighter"),
}


def _batch(moment: Moment, event: EventT, by: Callable[[EventT], Hashable], at: int = 0) -> list[EventT]:
    """The report's events like this one if it is the one `at` that place among them, and otherwise none."""
    alike = [other for other in all_of(moment.events, type(event)) if by(other) == by(event)]
    return alike if alike[at] is event else []


def _supplies(count: int) -> str:
    return "1 supply" if count == 1 else f"{count} supplies"


def stocks(companies: int, supplies: int) -> str:
    return f"{companies} {'company' if companies == 1 else 'companies'} and {_supplies(supplies)}"


def dispatch(moment: Moment) -> Told:
    return _at_sea(moment) or _ships(moment) or _ashore(moment) or _at_home(moment)


def _at_sea(moment: Moment) -> Told:
    match event := moment.event:
        case ev.SortieCounted():
            wording, noun = _SORTIES[event.call]
            effect = wording.format(bold(counted(event.amount, noun))) if event.amount else "The enemy is not held up."
            return Beat(f"🗺️ {effect}", Weight.VITAL, f"NATO's aircraft fly at {event.tempo}% until your next mission.")
        case ev.AirAttack() if raids := _batch(moment, event, lambda each: each.side):
            targets = listed(dict.fromkeys(escape(raid.target) for raid in raids))
            toll = f"{sum(raid.shot_down for raid in raids)} of {sum(raid.aircraft for raid in raids)} shot down"
            return Beat(f"{counted(len(raids), f'{event.side.label} air strike')} on {targets}: {toll}.")
        case ev.SalvoFired() if salvos := _batch(moment, event, lambda each: each.side):
            return _salvos(salvos)
        case ev.SurfaceBattle():
            met = f"{escape(event.nato)} meets {escape(event.soviet)} with guns ({escape(event.area)})"
            return Beat(f"⚔️ {met}.", Weight.NOTABLE)
        case ev.TorpedoesFired() if attacks := _batch(moment, event, lambda each: each.side):
            hits = counted(sum(attack.hits for attack in attacks), "torpedo hit")
            return Beat(f"{event.side.label} submarines make {counted(len(attacks), 'attack')}, for {hits}.")
    return None


def _salvos(salvos: Sequence[ev.SalvoFired]) -> Beat:
    fates = {
        "downed by fighters": sum(salvo.fighters for salvo in salvos),
        "downed by SAMs": sum(salvo.sams for salvo in salvos),
        "downed by guns": sum(salvo.guns for salvo in salvos),
        "jammed": sum(salvo.jammed for salvo in salvos),
        "missed": sum(salvo.missed for salvo in salvos),
    }
    weapons = ", ".join(dict.fromkeys(escape(salvo.weapon) for salvo in salvos))
    targets = listed(dict.fromkeys(escape(salvo.target) for salvo in salvos))
    fired = counted(sum(salvo.fired for salvo in salvos), f"{salvos[0].side.label} missile")
    detail = " · ".join([weapons, *(f"{count} {fate}" for fate, count in fates.items() if count)])
    return Beat(f"{fired} at {targets}: {counted(sum(salvo.hits for salvo in salvos), 'hit')}.", detail=detail)


def _named(ships: Sequence[str]) -> str:
    names = list(dict.fromkeys(ships))
    more = [f"{len(names) - MOST_NAMED} more"] * (len(names) > MOST_NAMED)
    return listed([*map(bold, names[:MOST_NAMED]), *more])


def _ships(moment: Moment) -> Told:
    match event := moment.event:
        case ev.Explosion() if _survives(moment, event.ship):
            return Mention("Explosion on board {}.", escape(event.ship))
        case ev.ShipCrippled() if _survives(moment, event.ship):
            return Mention(f"{event.side.label} ships crippled: {{}}.", escape(event.ship), Weight.USEFUL)
        case ev.ShipSunk() if losses := _batch(moment, event, lambda each: each.side, at=-1):
            names = _named([loss.ship for loss in sorted(losses, key=lambda loss: -loss.points)])
            points = sum(loss.points for loss in losses)
            if event.side is Side.NATO:
                return Beat(f"🆘 We lose {names} ({signed(-points)}).", Weight.VITAL)
            return Beat(f"💥 Sunk: {names} ({signed(points)}).", Weight.VITAL)
        case ev.DeckClosed():
            fates = f"{event.diverted} of her aircraft divert and {event.ditched} ditch."
            return Beat(f"🔥 {bold(event.ship)} is too badly hit to fly aircraft.", Weight.NOTABLE, fates)
        case ev.SquadronMoved():
            ditched = f" With nowhere to land, {counted(event.ditched, 'Hornet')} had to ditch." * bool(event.ditched)
            return Beat(
                f"The squadron moves to {bold(event.to)}.{ditched}", Weight.VITAL if ditched else Weight.NOTABLE
            )
    return None


def _survives(moment: Moment, ship: str) -> bool:
    return all(loss.ship != ship for loss in moment.after(ev.ShipSunk))


def _ashore(moment: Moment) -> Told:
    match event := moment.event:
        case ev.CargoLanded() if loads := _batch(moment, event, lambda each: (each.side, each.base)):
            cargo = stocks(sum(load.troops for load in loads), sum(load.supplies for load in loads))
            points = sum(load.points for load in loads)
            landed = f"{event.side.label} ships land {cargo} at **{event.base.label}**"
            mark = "📦" if event.base is BaseId.SCAPA_FLOW else "🪖"
            return Beat(f"{mark} {landed}{f' ({signed(points)})' * bool(points)}.", Weight.NOTABLE)
        case ev.AirfieldBombed() if raids := _batch(moment, event, lambda each: each.base):
            toll = (
                f"{sum(raid.aircraft for raid in raids)} aircraft and {_supplies(sum(raid.supplies for raid in raids))}"
            )
            return Beat(f"Bombs on {event.base.label} destroy {toll}.")
        case ev.LandBattle() if battles := _batch(moment, event, lambda each: each.base):
            ours, theirs = (sum(battle.losses[side] for battle in battles) for side in Side)
            fighting = f"{counted(len(battles), 'turn')} of fighting on {event.base.label}"
            return Beat(f"{fighting}. Companies lost: NATO {ours}, Soviet {theirs}.", Weight.NOTABLE)
        case ev.IslandTaken():
            taken = f"🚩 **{event.side.label} troops take {event.base.label}.**"
            return Beat(taken, Weight.VITAL, f"Companies taken prisoner: {event.prisoners}")
    return None


def _at_home(moment: Moment) -> Told:
    match event := moment.event:
        case ev.Sailed():
            return Mention("Putting to sea: {}.", escape(event.force))
        case ev.TurnedHome():
            return Beat(f"⚓ {escape(event.force)} turns for home, {escape(event.reason)}.", Weight.NOTABLE)
        case ev.Reinforced() if event.penalty:
            cost = f"which gives the other side {counted(event.penalty, 'point')}"
            return Beat(f"The {event.side.label} air force calls up its reserves, {cost}.", Weight.NOTABLE)
        case ev.Reinforced():
            return Mention("Reinforcements reach {}.", event.base.label)
        case ev.CarrierHurried():
            return Beat(f"{bold(event.force)} is rushed out of the yards ({signed(-event.penalty)}).", Weight.NOTABLE)
        case ev.MoraleFell() if falls := _batch(moment, event, lambda each: None):
            return Beat(f"📉 Britain goes short. Morale falls by {len(falls)}, to {falls[-1].morale}.", Weight.VITAL)
    return None
