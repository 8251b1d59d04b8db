"""Which servers are this process's to look after."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Shards:
    count: int = 1
    ids: tuple[int, ...] = (0,)

    @property
    def name(self) -> str:
        return f"{','.join(map(str, self.ids))}/{self.count}"

    @property
    def has_first(self) -> bool:
        """What must be done only once, such as the daily backup, falls to the process that has shard 0."""
        return 0 in self.ids

    def serves(self, guild: int) -> bool:
        return (guild >> 22) % self.count in self.ids

    @property
    def condition(self) -> str:
        """Discord's formula, as SQL on a `guild` column."""
        return f"(guild >> 22) % {self.count:d} IN ({', '.join(f'{shard:d}' for shard in self.ids)})"
