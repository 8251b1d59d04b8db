"""Lays a pack over a game's content, and finds everything that is wrong with the result."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, Generic

from pydantic import BaseModel, ValidationError

from rules.core.content import as_id, squash
from rules.core.flaws import Flaw, Place, choices, closest
from rules.core.packs.files import Pack
from rules.core.packs.mistakes import MAX_MISTAKES, BadPack, Mistake, dotted, flaws_in, quoted, shown
from rules.core.packs.provenance import parts, retagged
from rules.core.packs.shapes import Names, shapes_of
from rules.core.packs.spelling import MAX_ENTRIES, REMOVE, Speller, Whole, combine, merges
from rules.core.ruleset import ContentT, Ruleset


def lay_over(pack: Pack, ruleset: Ruleset[ContentT, Any], content: ContentT) -> ContentT:
    """The content as the pack changes it. Raises BadPack with every mistake found."""
    if not pack.unreadable and not any(pack.tables.values()):
        raise BadPack([Mistake(pack.name, "", "", "This is empty: it names no card or table.")])
    overlay = _Overlay(pack, ruleset, content)
    for file, tables in pack.tables.items():
        overlay.read(file, tables)
    changed = overlay.result() if len(overlay.mistakes) <= MAX_MISTAKES else None
    if changed is None or overlay.mistakes:
        raise BadPack(sorted(overlay.mistakes, key=lambda mistake: (mistake.file, mistake.entry)))
    tagged: ContentT = retagged(content, changed)
    return tagged


class _Overlay(Generic[ContentT]):
    def __init__(self, pack: Pack, ruleset: Ruleset[ContentT, Any], content: ContentT) -> None:
        self.pack, self.ruleset, self.content = pack, ruleset, content
        self.mistakes = list(pack.unreadable)
        self.kept: object = content
        """The content, less what the pack removes."""
        self.changes: dict[str, Any] = {}
        self.files: dict[Place, str] = {}
        """The file that first names each place."""
        self.left_out: set[Place] = set()
        """Places already reported and set aside, so that faults caused by their absence are not reported."""

    def read(self, file: str, tables: dict[str, Any]) -> None:
        lists = [
            paths if isinstance(paths, list) else [paths] for key, paths in tables.items() if squash(key) == REMOVE
        ]
        self._remove(file, [path for paths in lists for path in paths])
        speller = Speller()
        typed = {key: value for key, value in tables.items() if squash(key) != REMOVE}
        changes = speller.record(typed, self.ruleset.content_type)
        self.mistakes += [self._mistake(flaw, file) for flaw in speller.flaws]
        self.left_out.update(speller.left_out)
        self.files = dict.fromkeys(_places(changes), file) | self.files
        for place in combine(self.changes, changes):
            twice = Flaw(place, f"This is also set in {shown(self.files[place])}. Keep one of the two.")
            self.mistakes.append(self._mistake(twice, file))

    def _remove(self, file: str, paths: list[object]) -> None:
        if len(paths) > MAX_ENTRIES:
            too_many = f"This has {len(paths)} entries, and the most allowed is {MAX_ENTRIES}."
            raise BadPack([Mistake(shown(file), "", REMOVE, too_many)])
        for path in paths:
            try:
                place = _locate(self.content, path)
            except LookupError as error:
                if not self._is_gone_already(path):
                    self.mistakes.append(Mistake(shown(file), "", REMOVE, str(error)))
            else:
                self.kept = _without(self.kept, place, empty=isinstance(_at(self.content, place), dict))
                self.files.setdefault(place, file)

    def _is_gone_already(self, path: object) -> bool:
        """A pack under this one may have removed the same built-in card."""
        with suppress(LookupError):
            return bool(_locate(self.ruleset.built_in_content, path))
        return False

    def result(self) -> ContentT | None:
        """Values that are not allowed are reported and set aside, so that the cross-checks can still judge the rest."""
        first = True
        while True:
            try:
                content = self.ruleset.content_type.model_validate(_merged(self.kept, self.changes))
            except ValidationError as error:
                flaws = list(dict.fromkeys(flaws_in(error, self.changes)))
                self._report(flaws if first else ())
                first = False
                if len(self.mistakes) > MAX_MISTAKES or not self._set_aside(flaws):
                    return None
            else:
                flaws = list(self.ruleset.flaws(content))
                if not self._drop_later_cards(flaws):
                    self._report(_overfull(content))
                    self._report(filter(self._is_the_packs, flaws))
                    return content

    def _drop_later_cards(self, flaws: list[Flaw]) -> bool:
        """Take out the built-in cards that the pack spoils and is too old to know of. False if there are none."""
        later = [deck for deck, since in self.ruleset.later_decks.items() if self.pack.format < since]
        cards = dict.fromkeys(flaw.place[:2] for flaw in flaws if len(flaw.place) > 1 and flaw.place[0] in later)
        spoilt = [
            card for card in cards if _at(self.changes, card) is None and _at(self.ruleset.built_in_content, card)
        ]
        for card in spoilt:
            self.kept = _without(self.kept, card, empty=False)
        return bool(spoilt)

    def _set_aside(self, flaws: list[Flaw]) -> bool:
        """Take back the innermost change that holds each flaw. False if the pack wrote none of them."""
        places = [_written_part(self.changes, flaw.place) for flaw in flaws]
        for place in filter(None, places):
            if _written_part(self.changes, place) == place:
                del _at(self.changes, place[:-1])[place[-1]]
                self.left_out.add(place)
        return any(places)

    def _is_the_packs(self, flaw: Flaw) -> bool:
        if flaw.missing and self.pack.unreadable:
            return False
        return not flaw.harmless or any(isinstance(_at(self.changes, outer), list) for outer in _outward(flaw.place))

    def _report(self, flaws: Iterable[Flaw]) -> None:
        news = islice(filter(self._is_news, flaws), MAX_MISTAKES + 1)
        self.mistakes += [self._mistake(self._explained(flaw), self._file_of(flaw)) for flaw in news]

    def _is_news(self, flaw: Flaw) -> bool:
        """False for a flaw caused by a mistake already reported, as an empty deck is by its faulty cards."""
        if flaw.judges and any(flaw.judges in _outward(place) for place in self.left_out):
            return False
        short_decks = {place[:1] for place in self.left_out if len(place) == 2 and self._is_deck(place[0])}
        if short_decks & {flaw.place, flaw.missing}:
            return False
        return self.left_out.isdisjoint([*_outward(flaw.place), *_outward(flaw.missing)])

    def _explained(self, flaw: Flaw) -> Flaw:
        """Something is missing: say so if the pack removed it, or if a misspelt id has made a new entry."""
        if not flaw.missing:
            return flaw
        if flaw.missing != flaw.place:
            before, kept, written = (_at(layer, flaw.missing) for layer in (self.content, self.kept, self.changes))
            removed = before is not None and kept is None and written is None
            problem = f"This names {dotted(flaw.missing)}, which the pack removes."
            return flaw._replace(problem=problem) if removed else flaw
        entry = flaw.place[:-1]
        if entry and _at(self.content, entry) is None and isinstance(deck := _at(self.content, entry[:-1]), dict):
            written = _at(self.changes, entry[:-1]) or {}
            own = [key for key in written if _at(written, (key, flaw.place[-1])) is not None]
            meant = closest(str(entry[-1]), [*deck, *own])
            hint = f' Did you mean to change "{meant}"?' if meant else ""
            return flaw._replace(problem=f"This is missing, and a new entry needs it.{hint}")
        return flaw

    def _is_deck(self, section: str | int) -> bool:
        shape = shapes_of(self.ruleset.content_type).get(str(section))
        return shape is not None and shape.is_deck

    def _file_of(self, flaw: Flaw) -> str:
        nearest = sorted([*_outward(flaw.place), *_outward(flaw.missing)], key=len, reverse=True)
        return next((self.files[place] for place in nearest if place in self.files), self.pack.name)

    def _mistake(self, flaw: Flaw, file: str) -> Mistake:
        depth = 2 if flaw.place and self._is_deck(flaw.place[0]) else 1
        return Mistake(shown(file), dotted(flaw.place[:depth]), dotted(flaw.place[depth:]), flaw.problem)


def _outward(place: Place) -> list[Place]:
    """A place, and every place that contains it."""
    return [place[:depth] for depth in range(len(place), 0, -1)]


def _places(changes: dict[str, Any], place: Place = ()) -> Iterator[Place]:
    for key, value in changes.items():
        yield (*place, key)
        if merges(value):
            yield from _places(value, (*place, key))


def _opened(value: object) -> dict[str, Any]:
    """A record or mapping as a new dict, with the same values inside. A card's sources are left behind."""
    return parts(value) if isinstance(value, BaseModel | dict) else {}


def _at(value: Any, place: Place) -> Any:
    for step in place:
        value = value.get(step) if isinstance(value, dict) else _opened(value).get(str(step))
    return value


def _written_part(changes: dict[str, Any], place: Place) -> Place:
    """As much of a place as the pack names, stopping at a list or table, which is kept or dropped whole."""
    value: Any = changes
    for depth, step in enumerate(place):
        if not merges(value) or step not in value:
            return place[:depth]
        value = value[step]
    return place


def _merged(before: object, changes: object) -> object:
    if not isinstance(changes, dict) or isinstance(changes, Whole):
        return changes
    merged = _opened(before)
    for key, change in changes.items():
        merged[key] = _merged(merged.get(key), change)
    return merged


def _locate(content: BaseModel, path: object) -> Place:
    """The place that one item of `remove` names."""
    if not isinstance(path, str):
        raise LookupError('Each thing to remove is named in quotes, such as "targets.3".')
    place: Place = ()
    for typed in path.split("."):
        inside = _opened(_at(content, place))
        step = str(as_id(typed)) if as_id(typed) in inside else Names(inside).find(typed)
        if step is None:
            raise LookupError(f"{quoted(path)} is not there to remove. {choices(shown(typed), inside)}")
        place = (*place, step)
    return place


def _without(value: object, place: Place, empty: bool) -> object:
    """A deck or group that is removed stays, with nothing in it."""
    inside, step = _opened(value), str(place[0])
    if step not in inside:
        return value
    if len(place) > 1:
        inside[step] = _without(inside[step], place[1:], empty)
    elif empty:
        inside[step] = {}
    else:
        del inside[step]
    return inside


def _overfull(content: BaseModel) -> Iterator[Flaw]:
    """Packs laid one over another must keep to the limit together."""
    for name, deck in content:
        if isinstance(deck, dict) and len(deck) > MAX_ENTRIES:
            yield Flaw((name,), f"This makes {len(deck)} entries in all, and the most allowed is {MAX_ENTRIES}.")
