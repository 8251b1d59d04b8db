"""The host's settings, from the environment or a `.env` file. `.env.example` explains each."""

from pathlib import Path

from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="HORNET_", env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    database: Path = Path("hornet-leader.db")
    packs: str = ""
    drawing_workers: int = Field(default=2, ge=1, le=32)
    odds_workers: int = Field(default=2, ge=1, le=32)

    @property
    def pack_paths(self) -> list[Path]:
        return [Path(path.strip()).expanduser() for path in self.packs.split(",") if path.strip()]

    @property
    def has_token(self) -> bool:
        return bool(self.token.get_secret_value().strip())
