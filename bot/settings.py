"""The host's settings, from the environment or a `.env` file. `.env.example` explains each."""

import os
import re
from pathlib import Path
from typing import Annotated

from pydantic import Field, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.services.privacy.retention import DAYS_AFTER_REMOVAL

DATABASE = "hornet-leader.db"
MAX_SHARDS = 4096
MAX_DAYS = 36_500
DIRECT_MESSAGES = 0


def _bare(text: str) -> str:
    """Docker's --env-file and Windows' `set` leave quotes on, and a word processor curls them."""
    return text.strip().strip("\"'“”‘’").strip()


def at_home(path: str | Path) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own fails for a user who does not exist)


def _expanded(written: str | Path) -> Path:
    """With `~` and variables filled in. What exists under the very name that was written is meant."""
    literal = at_home(written)
    if os.path.lexists(literal):
        return literal
    path = Path(os.path.expandvars(literal))
    for part in (*reversed(path.parents), path):
        variable = re.search(r"\$\{?[A-Za-z_]\w*\}?|%[A-Za-z_]\w*%", part.name)
        if variable and not os.path.lexists(part):
            raise ValueError(f"{variable[0]} has no value here, so write the path in full")
    if str(path).startswith("~") and len(path.parts) > 1 and not os.path.lexists(path.parts[0]):
        raise ValueError(f"{path.parts[0]} is nobody's home folder, so write the path in full")
    return path


def _pack_paths(packs: str) -> list[Path]:
    return [_expanded(_bare(path)) for path in packs.split(",") if _bare(path)]


def _items(text: str) -> list[str]:
    return [_bare(item) for item in re.findall(r"[^\s,;\[\]]+", text) if _bare(item)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="HORNET_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    database: Path = Path(DATABASE)
    packs: str = ""
    drawing_workers: int = Field(default=2, ge=1, le=32)
    odds_workers: int = Field(default=2, ge=1, le=32)
    rules_workers: int = Field(default=2, ge=1, le=32)
    guilds: Annotated[frozenset[int], NoDecode] = frozenset()
    actions_per_minute: int = Field(default=60, ge=2, le=100_000)
    keep_finished_days: int | None = Field(default=None, ge=1, le=MAX_DAYS)
    keep_removed_days: int = Field(default=DAYS_AFTER_REMOVAL, ge=1, le=MAX_DAYS)
    shard_count: int | None = Field(default=None, ge=1, le=MAX_SHARDS)
    shard_ids: Annotated[tuple[int, ...], NoDecode] = ()

    @field_validator(
        "drawing_workers",
        "odds_workers",
        "rules_workers",
        "actions_per_minute",
        "keep_finished_days",
        "keep_removed_days",
        "shard_count",
        mode="before",
    )
    @classmethod
    def _read_number(cls, value: object) -> object:
        return _bare(value) if isinstance(value, str) else value

    @field_validator("token", mode="before")
    @classmethod
    def _read_token(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        token = _bare(value).removeprefix("Bot ")
        if not re.fullmatch(r"[\w.-]*", token, re.ASCII):
            raise ValueError("a token has only letters, digits, dots, hyphens and underscores, so copy it again")
        return token

    @field_validator("database", "packs", mode="before")
    @classmethod
    def _read_paths(cls, value: object) -> object:
        if isinstance(value, str) and re.search(r"[\x00-\x1f]", value.strip()):
            raise ValueError(r"between double quotes \n, \t and the like are not backslashes, so leave out the quotes")
        return _bare(value) if isinstance(value, str) else value

    @field_validator("database", mode="before")
    @classmethod
    def _refuse_a_folder(cls, value: object) -> object:
        """One that is not there yet would be made as a file."""
        if isinstance(value, str) and _bare(value).endswith(("/", "\\")) and not at_home(_bare(value)).is_file():
            raise ValueError(f"it names a folder. Name a file, such as {_bare(value)}{DATABASE}")
        return value

    @field_validator("database")
    @classmethod
    def _find_home(cls, path: Path) -> Path:
        try:
            os.fsencode(path)
        except UnicodeError:
            raise ValueError("this system's locale cannot spell that path, so set PYTHONUTF8=1") from None
        path = _expanded(path)
        if os.path.isdir(path):  # noqa: PTH112 (Path's own fails where the folder may not be read)
            raise ValueError(f"it names a folder. Name a file, such as {path / DATABASE}")
        return path

    @field_validator("packs")
    @classmethod
    def _find_packs(cls, packs: str) -> str:
        _pack_paths(packs)
        return packs

    @field_validator("guilds", mode="before")
    @classmethod
    def _read_guilds(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        items = [item.casefold() for item in _items(value)]
        if _bare(value) and not items:
            raise ValueError("it names no server. To let every server play, leave it empty")
        if strays := [item for item in items if not re.fullmatch("dms?|[1-9][0-9]{0,19}", item)]:
            raise ValueError(f"{strays[0][:40]!r} is neither a server's id, which is a long number, nor dm")
        return frozenset(int(item) if item.isdigit() else DIRECT_MESSAGES for item in items)

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _read_shard_ids(cls, value: object, others: ValidationInfo) -> object:
        if not isinstance(value, str):
            return value
        ids: set[int] = set()
        for item in _items(re.sub(r"\s*[-–]\s*", "-", value)):
            span = re.fullmatch("([0-9]{1,4})(?:-([0-9]{1,4}))?", item)
            if span is None or int(span[1]) > int(span[2] or span[1]):
                raise ValueError(f"{item[:40]!r} is neither a shard's number nor a range such as 0-3")
            ids.update(range(int(span[1]), int(span[2] or span[1]) + 1))
        if ids and max(ids) >= (others.data.get("shard_count") or 0):
            raise ValueError(f"shards count from 0, so shard {max(ids)} needs a HORNET_SHARD_COUNT above {max(ids)}")
        return tuple(sorted(ids))

    @property
    def pack_paths(self) -> list[Path]:
        return _pack_paths(self.packs)

    @property
    def open_to(self) -> str:
        servers = ["direct messages" if guild == DIRECT_MESSAGES else str(guild) for guild in sorted(self.guilds)]
        return ", ".join(servers) or "every server, and direct messages"

    @property
    def shares_database(self) -> bool:
        """Whether other processes must serve the rest of the shards."""
        return len(self.own_shards) < (self.shard_count or 1)

    @property
    def has_token(self) -> bool:
        return bool(self.token.get_secret_value())

    @property
    def own_shards(self) -> tuple[int, ...]:
        return self.shard_ids or tuple(range(self.shard_count or 1))
