"""What the optional rules put in a scene, worked out from their state as format 1 stored it."""

from collections.abc import Iterator
from typing import Any

from rules.core.prose import counted, listed, signed
from rules.core.upgrades import Json

_LONG_RANGE = ("long", "large long")
_SEEKERS = {"infra-red": "IR, not head-on", "all-aspect infra-red": "IR", "radar": "Radar", "command": "Command"}
_BANDS = {"lo": "low", "ml": "medium-low", "mh": "medium-high", "hi": "high", "vh": "very high"}
_PILOTS = {"veteran": "Veteran", "veteran ace": "Ace"}


class _Option:
    """An optional rule that shows nothing."""

    def __init__(self, state: Json, mission: Json) -> None:
        self._state = state
        self._mission = mission

    def hornet_statuses(self, hornet: Json) -> Iterator[list[Any]]:
        yield from ()

    def mig_statuses(self, mig: Json) -> Iterator[list[Any]]:
        yield from ()

    def notes(self) -> Iterator[list[str]]:
        yield from ()


class _AirDefence(_Option):
    def emplacement(self, area: str, site: str) -> Json:
        here = (each for each in self._state["emplacements"] if each["area"] == area)
        found: Json = next(each for each in here if (each["placed_as"] in _LONG_RANGE) == (site in _LONG_RANGE))
        return found

    def hornet_statuses(self, hornet: Json) -> Iterator[list[Any]]:
        if hornet["area"] != "air combat":
            altitude, _ = self._state["profiles"].get(str(hornet["number"]), ("low", "dive bombing"))
            yield [altitude.title(), False]

    def notes(self) -> Iterator[list[str]]:
        standing = [self.emplacement(area, site) for area, site in _sites(self._mission)]
        yield from map(list, dict.fromkeys((site["system"]["name"], _site_facts(site)) for site in standing))
        if self._mission["aaa"] != "none":
            by_ceiling: dict[str, list[str]] = {}
            for calibre, _, ceiling in self._state["guns"].get(self._mission["aaa"], ()):
                by_ceiling.setdefault(ceiling, []).append(calibre.replace("-", "–"))
            guns = " · ".join(f"{', '.join(names)} to {top.title()}" for top, names in by_ceiling.items())
            yield ["Guns", guns or "none"]


def _site_facts(site: Json) -> str:
    system = site["system"]
    hit = f"{site['missiles']} shots, each hitting" if site["missiles"] > 1 else "hits"
    effect = "kills" if system["effect"] is None else f"damage {signed(system['effect'])}"
    radar = [] if system["radar"] else ["no radar"]
    return " · ".join([_SEEKERS[system["guidance"]], f"{hit} {system['hit']} in 10", effect, *radar, _envelope(site)])


def _envelope(site: Json) -> str:
    reach = f"reach {counted(site['reach'], 'area')}" if site["reach"] else "own area"
    if not site["overhead"]:
        return f"{reach}, but not its own" if site["reach"] else "out of range"
    lowest, highest = site["overhead"][0], site["overhead"][-1]
    if lowest != "very low":
        return f"{reach}, overhead only from {lowest.title()} up"
    return reach if highest == "medium" else f"{reach}, up to {highest.title()}"


class _Friction(_Option):
    def is_jammed(self, hornet: Json) -> bool:
        return hornet["number"] in self._state["jammed"]

    def cannon_silent(self, hornet: Json) -> bool:
        return self.is_jammed(hornet) or self._state["ammunition"].get(str(hornet["number"])) == 0

    def hornet_statuses(self, hornet: Json) -> Iterator[list[Any]]:
        if str(hornet["number"]) in self._state["idle_through"]:
            yield ["Idling", True]
        if self.cannon_silent(hornet):
            yield ["Gun jam" if self.is_jammed(hornet) else "No ammo", True]

    def mig_statuses(self, mig: Json) -> Iterator[list[Any]]:
        if self._mission["step"] == 1 and mig["number"] in self._state["surprised"]:
            yield ["Surprised", True]
        if mig["number"] in self._state["jammed_migs"]:
            yield ["Gun jam", True]
        flier = self._state["fliers"].get(str(mig["number"]))
        if flier and flier[0] in _PILOTS:
            yield [_PILOTS[flier[0]], False]

    def notes(self) -> Iterator[list[str]]:
        if any(mig["present"] for mig in self._mission["battle"]["migs"]):
            yield ["The fight", " · ".join([f"at {_BANDS[self._state['band']]} altitude", *self._formations()])]
        for hornet in self._mission["hornets"]:
            troubles = []
            if self.cannon_silent(hornet):
                troubles.append("cannon jammed" if self.is_jammed(hornet) else "cannon empty")
            if through := self._state["idle_through"].get(str(hornet["number"])):
                troubles.append(f"engine idle through Step {through}" if through < 4 else "engine idle until homebound")
            if troubles and hornet["present"]:
                yield [hornet["aviator"]["call_sign"], " · ".join(troubles)]

    def _formations(self) -> Iterator[str]:
        migs = self._mission["battle"]["migs"]
        leaders = {int(number): leader for number, (_, _, leader) in self._state["fliers"].items()}
        for leader in migs:
            led = [mig for mig in migs if mig is not leader and leaders.get(mig["number"]) == leader["number"]]
            followers = [f"#{mig['number']}" for mig in led if mig["present"]]
            if followers and leader["condition"] == "intact":
                yield f"#{leader['number']} leads {listed(followers)}"


def _sites(mission: Json) -> list[tuple[str, str]]:
    return [(area, site) for area, sams in mission["sams"].items() for site in (sams["normal"], sams["long"]) if site]


class Options:
    """The optional rules of one stored mission, together."""

    def __init__(self, mission: Json) -> None:
        kinds = {"air-defence": _AirDefence, "friction": _Friction}
        self._options = [kinds[state["kind"]](state, mission) for state in mission.get("options", ())]
        self.sites = _sites(mission)

    def battery(self, area: str, site: str) -> tuple[str | None, int]:
        """A site's system, if it has one, and its reach."""
        for option in self._options:
            if isinstance(option, _AirDefence):
                placed = option.emplacement(area, site)
                return placed["system"]["name"], placed["reach"]
        return None, int(site in _LONG_RANGE)

    def cannon_silent(self, hornet: Json) -> bool:
        return any(isinstance(option, _Friction) and option.cannon_silent(hornet) for option in self._options)

    def hornet_statuses(self, hornet: Json) -> list[list[Any]]:
        return [status for option in self._options for status in option.hornet_statuses(hornet)]

    def mig_statuses(self, mig: Json) -> list[list[Any]]:
        return [status for option in self._options for status in option.mig_statuses(mig)]

    def notes(self) -> list[list[str]]:
        return [note for option in self._options for note in option.notes()]
