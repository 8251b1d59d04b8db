"""The questions about an airbase or a carrier's aircraft: CAP, search, strikes and transfers."""

from dataclasses import dataclass

from rules.atlantic.air_cover import planes_in
from rules.atlantic.basing import can_land
from rules.atlantic.command.model import orders
from rules.atlantic.command.model.state import Target
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.model.vocabulary import Cap, Strike
from rules.atlantic.search import chance_at
from rules.atlantic.strikes import strike_from
from rules.atlantic.theatre import Field
from rules.atlantic.vocabulary import ISLANDS, BaseId, Duty, Role, Side
from rules.core.decisions import Form, Label, Question, Refusal, Subject, Topic
from rules.core.prose import counted

SQUADRON = 12
"""Transfers are offered by the half squadron, the squadron, two squadrons, and all."""
CAP_WORDS = {
    Cap.BALANCED: "CAP and escort",
    Cap.OVERHEAD: "Full CAP overhead",
    Cap.DISTANT: "CAP over the next areas",
    Cap.ESCORT: "Escort the strikes",
}
_STRIKE_WORDS = {
    Strike.CAUTIOUS: ("Strike lightly covered ships", "Only where the known CAP is no larger than the strike"),
    Strike.SHIPS: ("Strike any ships", "The richest contact in reach, whatever its CAP"),
    Strike.TRANSPORTS: ("Strike transports", "Laden ships first, whatever their CAP"),
    Strike.NONE: ("Stand down", "It saves aircraft and supplies"),
}


def commanded_fields(theatre: CommandTheatre, side: Side) -> list[Field]:
    """A side's airbases, working or not, and its open decks."""
    bases = [theatre.airbase(key) for key, base in theatre.war.bases.items() if base.holder is side]
    return [*bases, *(field for field in theatre.fields(side) if field.hull)]


def strike_words(role: Role, target: Target) -> str:
    """A field's bombers are named, to tell their orders from its attack aircraft's."""
    words = _target_words(target)
    return f"Bombers {words[0].lower()}{words[1:]}" if role is Role.BOMBER else words


def _target_words(target: Target) -> str:
    if target.strike is Strike.FORCE:
        return f"Strike {target.subject}"
    if target.strike is Strike.SUPPORT:
        return f"Support the troops on {BaseId(target.subject).place}"
    if target.strike is Strike.AIRFIELD:
        return f"Bomb {BaseId(target.subject).place}"
    return _STRIKE_WORDS[target.strike][0]


def _aliases(target: Target) -> tuple[str, ...]:
    """The manual calls it ground support."""
    return (f"ground support {BaseId(target.subject).label}",) if target.strike is Strike.SUPPORT else ()


def planes_words(theatre: CommandTheatre, model: str, planes: int) -> str:
    return counted(planes, theatre.card.aircraft[model].name)


@dataclass(slots=True)
class FieldForm:
    theatre: CommandTheatre
    field: Field

    @property
    def subject(self) -> Subject:
        field = self.field
        name = field.name if field.base else f"{field.name} air wing"
        return Subject(f"{field.side}.field.{field.id}", name, field.side.value)

    def questions(self) -> Form:
        theatre, field = self.theatre, self.field
        standing, who = theatre.air_orders(field), (field.side, field.id)
        if not any(field.aircraft.values()):
            return
        if theatre.flights(field, Role.FIGHTER):
            caps = [orders.SetCap(*who, cap) for cap in dict.fromkeys([standing.cap, *Cap])]
            yield Question(Topic.ENGAGE, self.subject, "Fighters", caps, self._cap_label)
        areas = sorted(theatre.card.map.areas, key=theatre.distance[field.area].__getitem__)[1:]
        searches = [orders.SetSearch(*who, area) for area in dict.fromkeys([standing.search, "", *areas])]
        yield Question(Topic.ENGAGE, self.subject, "Search", searches, self._search_label, self._refuse_search)
        if theatre.flights(field, Role.ATTACK):
            yield self._strike_question(Role.ATTACK, "Attack aircraft", standing.attack)
        if theatre.flights(field, Role.BOMBER):
            yield self._strike_question(Role.BOMBER, "Bombers", standing.bombers)
        yield from self._ask_transfer()

    def _cap_label(self, order: orders.SetCap) -> Label:
        shares, fighters = self.theatre.card.command.cap[order.cap], self.theatre.strength(self.field, Role.FIGHTER)
        overhead, distant, escort = (round(fighters * share / 100) for share in dict(shares).values())
        hint = f"{overhead} overhead · {distant} over each next area · up to {escort} as escort"
        return Label(CAP_WORDS[order.cap], hint, aliases=(order.cap.value,), idle=order.cap is Cap.BALANCED)

    def _refuse_search(self, order: orders.SetSearch) -> Refusal | None:
        theatre, field = self.theatre, self.field
        is_new = order.area not in ("", theatre.air_orders(field).search)
        if is_new and theatre.search_range(field, order.area, order.area) >= len(theatre.card.search.chances):
            return Refusal(f"{theatre.area_name(order.area)} is beyond its search.", "")
        return None

    def _search_label(self, order: orders.SetSearch) -> Label:
        if not order.area:
            return Label("Search all round", "An even search in every direction", idle=True)
        theatre = self.theatre
        focused, even = (
            chance_at(theatre, theatre.search_range(self.field, at, order.area)) for at in (order.area, "")
        )
        odds = f"{focused:.0f}% to find ships there, against {even:.0f}%"
        return Label(f"Search {theatre.area_name(order.area)}", "Weaker everywhere else", odds)

    def _strike_question(self, role: Role, prompt: str, standing: Target) -> Question:
        theatre, side = self.theatre, self.field.side
        contacts = [contact for contact in theatre.commands[side].contacts.values() if contact.duty is not Duty.PATROL]
        targets = [
            standing,
            *(Target(strike) for strike in (Strike.CAUTIOUS, Strike.SHIPS, Strike.TRANSPORTS)),
            *(Target(Strike.FORCE, contact.name) for contact in contacts),
            *(Target(Strike.SUPPORT, key.value) for key in ISLANDS),
            *(Target(Strike.AIRFIELD, key.value) for key, base in theatre.war.bases.items() if base.holder is not side),
            Target(Strike.NONE),
        ]

        def refuse(order: orders.SetStrike) -> Refusal | None:
            if order.strike not in (Strike.SUPPORT, Strike.AIRFIELD) or (order.strike, order.subject) == standing:
                return None
            if role is Role.BOMBER:
                return Refusal("Bombers carry only anti-ship missiles.", "")
            is_fixed = self.field.base is not None
            if is_fixed and not strike_from(theatre, self.field, role, theatre.area_of(BaseId(order.subject))):
                return Refusal(f"Its aircraft cannot reach {BaseId(order.subject).place}.", "")
            return None

        candidates = [orders.SetStrike(side, self.field.id, role, *target) for target in dict.fromkeys(targets)]
        return Question(Topic.ATTACK, self.subject, prompt, candidates, self._strike_label, refuse)

    def _strike_label(self, order: orders.SetStrike) -> Label:
        target = Target(order.strike, order.subject)
        is_idle = order.strike is Strike.NONE
        # One typed "stand down" grounds both kinds.
        text = _target_words(target) if is_idle else strike_words(order.role, target)
        return Label(text, self._strike_hint(order), aliases=_aliases(target), idle=is_idle)

    def _strike_hint(self, order: orders.SetStrike) -> str:
        theatre, side = self.theatre, self.field.side
        if self.field.base and theatre.is_closed(self.field.base) and order.strike is not Strike.NONE:
            return "Once its airfield is open again"
        if order.strike in _STRIKE_WORDS:
            return _STRIKE_WORDS[order.strike][1]
        if order.strike is Strike.FORCE:
            area = theatre.commands[side].contacts[order.subject].area
        else:
            area = theatre.area_of(BaseId(order.subject))
        planes = planes_in(strike_from(theatre, self.field, order.role, area))
        if not planes:
            return "Out of reach for now"
        if order.strike is Strike.SUPPORT and not theatre.war.bases[BaseId(order.subject)].contested:
            return "Once there is a battle there"
        return f"{planes} aircraft, against a CAP of about {theatre.known_cover(side, area)}"

    def _ask_transfer(self) -> Form:
        theatre, field = self.theatre, self.field
        who, ferry = (field.side, field.id), theatre.air_orders(field).ferry
        others = [other for other in commanded_fields(theatre, field.side) if other.id != field.id]
        lots = [(ferry.model, ferry.planes)] if ferry else []
        lots.append(("", 0))
        for model, count in field.aircraft.items():
            sizes = (SQUADRON // 2, SQUADRON, 2 * SQUADRON, count)
            if theatre.card.aircraft[model].role is not Role.TRANSPORT:
                lots += [(model, size) for size in sizes if 0 < size <= count]

        def closed(end: Field) -> Refusal | None:
            if end.base and theatre.is_closed(end.base):
                return Refusal(f"The airfield on {end.base.place} is closed.", "Land Combat")
            return None

        def refusal(model: str, other: Field) -> Refusal | None:
            if not can_land(theatre, model, other):
                name = theatre.card.aircraft[model].name
                return Refusal(f"{name}s cannot land on {other.name}.", "Aircraft Returning to Base")
            return closed(other) or (None if other.room else Refusal(f"{other.name} is full.", "Airbase Capacity"))

        def refuse_lot(order: orders.TransferAircraft) -> Refusal | None:
            if order.model and all(refusal(order.model, other) for other in others):
                return Refusal("No other field can take them.", "Airbase Capacity")
            return closed(field) if order.model else None

        def lot_label(order: orders.TransferAircraft) -> Label:
            if not order.model:
                return Label("No transfer", aliases=("none",), idle=True)
            there, name = field.aircraft[order.model], theatre.card.aircraft[order.model].name
            aliases = (f"all {name}s",) if order.planes == there else ()
            return Label(planes_words(theatre, order.model, order.planes), f"Of {there}", aliases=aliases)

        transfers = [orders.TransferAircraft(*who, *lot) for lot in dict.fromkeys(lots)]
        lot = yield Question(Topic.ARM, self.subject, "Transfer", transfers, lot_label, refuse_lot)
        if lot.model:
            by_id = {other.id: other for other in sorted(others, key=lambda other: not ferry or other.id != ferry.to)}
            yield Question(
                Topic.MOVE,
                self.subject,
                "Transfer to",
                [orders.TransferTo(*who, key) for key in by_id],
                lambda order: Label(by_id[order.to].name, f"Room for {by_id[order.to].room}"),
                lambda order: refusal(lot.model, by_id[order.to]),
            )
