"""The one order that a map adds."""

from dataclasses import dataclass

from rules.core.decisions import Order


@dataclass(frozen=True, slots=True)
class StrikeSite(Order):
    site: str

    @property
    def key(self) -> str:
        return "site"
