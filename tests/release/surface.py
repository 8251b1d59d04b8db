"""Everything that a habit or a program can come to depend on, a line each."""

import dataclasses
import inspect

import typer.main

import hornet_leader
from bot.cli import app
from bot.cli.simulate import PolicyName
from bot.discord_ui.reference import commands_in
from bot.discord_ui.registry import BUTTONS, COMMANDS
from bot.games import built_in_definitions
from bot.settings import Settings


def slash_commands():
    for command in (command for entry in COMMANDS for command in commands_in(entry)):
        name = f"/{command.qualified_name}"
        required = [option.display_name for option in command.parameters if option.required]
        yield f"command {name}, requiring {required}"
        for option in command.parameters:
            yield f"option {name} {option.display_name}: {option.type.name}"
            yield from (f"choice {name} {option.display_name}: {choice.name}" for choice in option.choices)


def buttons():
    for prefix, handler in BUTTONS.items():
        _, *parts = inspect.signature(handler).parameters.values()
        yield ":".join([f"button {prefix}", "<campaign>", *(f"<{part.name}>" for part in parts)])


def settings():
    for name, field in Settings.model_fields.items():
        default = field.default
        default = default.get_secret_value() if hasattr(default, "get_secret_value") else default
        yield f"setting {field.validation_alias or f'HORNET_{name.upper()}'}, by default {default or 'empty'}"


def command_line(command=None, name="hornet-leader"):
    command = command or typer.main.get_command(app)
    flags = [part for part in command.params if part.param_type_name == "option"]
    arguments = [part.name.upper() for part in command.params if part.param_type_name == "argument"]
    yield f"program {name}, requiring {arguments + [flag.opts[0] for flag in flags if flag.required]}"
    yield from (f"flag {name} {spelling}" for flag in flags for spelling in (*flag.opts, *flag.secondary_opts))
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from command_line(subcommand, f"{name} {word}")


def ids():
    yield from (f"policy {policy}" for policy in PolicyName)
    for game, definition in built_in_definitions().items():
        yield from (f"campaign {game} {scenario.id}" for scenario in definition.scenarios)
        yield from (f"optional rule {game} {rule}" for rule in definition.ruleset.optional_rules)
        for order in definition.ruleset.standing_orders.values():
            yield from (f"standing order {game} {order.id}: {choice}" for choice in order.choices)


def python_api():
    for name in hornet_leader.__all__:
        value = getattr(hornet_leader, name)
        yield f"api {name}"
        if dataclasses.is_dataclass(value):
            yield from (f"api {name}.{field.name}" for field in dataclasses.fields(value) if field.name[0] != "_")
        elif inspect.isclass(value) or inspect.isfunction(value):
            yield from _arguments(name, value)
        for member, attribute in vars(value).items() if inspect.isclass(value) else ():
            if member[0] != "_" and not inspect.ismemberdescriptor(attribute):
                yield f"api {name}.{member}"
                yield from _arguments(f"{name}.{member}", attribute) if inspect.isfunction(attribute) else ()


def _arguments(name, function):
    parts = [part for part in inspect.signature(function).parameters.values() if part.name != "self"]
    yield f"api {name}(), requiring {[part.name for part in parts if part.default is part.empty]}"
    for place, part in enumerate(parts, start=1):
        default = "" if part.default is part.empty else f"={part.default!r}"
        how = "by name" if part.kind is part.KEYWORD_ONLY else f"as #{place}"
        yield f"api {name}() takes {part.name}{default} {how}"


def surface():
    return [*slash_commands(), *buttons(), *settings(), *command_line(), *ids(), *python_api()]
