"""The stored fields whose types belong to the optional rules and theatres, which the model must not import."""

from typing import Any

from pydantic import GetCoreSchemaHandler


class Extension:
    """An annotation for a field whose stored type is named later, by `ruleset`. It affects only loading and saving."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._stored_type: object = None

    def store_as(self, stored_type: object) -> None:
        self._stored_type = stored_type

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> Any:
        if self._stored_type is None:
            raise TypeError(f"The type of {self._name} is not known until rules.hornet.ruleset is imported")
        return handler.generate_schema(self._stored_type)


OPTION_ID = Extension("an optional rule's id")
OPTION_STATE = Extension("an optional rule's state")
THEATRE_STATE = Extension("a theatre's state")
