"""What a release promises, observed from outside. record.py stores it and the tests compare it."""

import inspect
import json
import re

import click

import playproof
from playproof.cli._main import playproof_command

BOTS = {"book": "bots.py:Book", "mole": "bots.py:Mole", "words": "bots.py:Words"}
# Objects whose keys are a pack's own names or numbers.
KEYED_BY_DATA = ("buildings", "rewards", "keywords", "wrong_words", "chances", "holding")


def commands():
    """Every command's arguments and options. The key "" is `playproof` itself."""
    context = click.Context(playproof_command, **playproof_command.context_settings)
    names = playproof_command.list_commands(context)
    found = {"": playproof_command} | {n: playproof_command.get_command(context, n) for n in names}
    return {name: _parameters(command, context) for name, command in found.items()}


def _parameters(command, parent):
    arguments, options = [], {}
    for parameter in command.get_params(click.Context(command, parent)):
        info = parameter.to_info_dict()
        facts = {
            key: info.get(key) for key in ("required", "nargs", "multiple", "is_flag", "default")
        }
        if isinstance(parameter.type, click.types.FuncParamType):
            facts["takes_integers"] = parameter.type.convert("-3", parameter, None) == -3
        facts["type"] = info["type"]["param_type"].removesuffix("Range")
        facts |= {key: info["type"].get(key) for key in ("choices", "min", "max")}
        facts = {key: value for key, value in facts.items() if value is not None}
        if isinstance(parameter, click.Argument):
            arguments.append(facts)
        else:
            options |= dict.fromkeys([*parameter.opts, *parameter.secondary_opts], facts)
    return json.loads(
        json.dumps({"arguments": arguments, "options": dict(sorted(options.items()))})
    )


def signatures():
    """The parameters of each public function: how each is passed, and its default."""
    functions = {name: getattr(playproof, name) for name in playproof.__all__}
    return {
        name: {
            key: [one.kind.name, "required" if one.default is one.empty else repr(one.default)]
            for key, one in inspect.signature(function).parameters.items()
        }
        for name, function in functions.items()
        if inspect.isfunction(function)
    }


def json_keys(value, path=""):
    """A line such as `.packs[].games: number` for each value that is not null."""
    if isinstance(value, dict):
        by_data = path.endswith(KEYED_BY_DATA)
        parts = [(f"{path}.{'*' if by_data else key}", part) for key, part in value.items()]
    elif isinstance(value, list):
        # Whether a verdict is settled is not promised, so both sorts count as diagnostics.
        entry = ".diagnostics[]" if path.endswith("unsettled") else f"{path}[]"
        parts = [(entry, part) for part in value]
    elif value is None:
        return {path}
    else:
        return {
            path,
            f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}",
        }
    return {path}.union(*(json_keys(part, where) for where, part in parts))


def played_on(save, cli):
    """Lets the stored bot finish the save. Returns its moves, and the figures of the ending."""
    game = json.loads(save.read_text(encoding="utf-8"))
    bot = BOTS[game["pack"]["kind"]]
    game["seats"] = [seat | {"bot": bot} for seat in game["seats"]]
    save.write_text(json.dumps(game), encoding="utf-8")
    _, is_over, ending = cli("play", "--resume", save, "--bot", bot).stdout.partition(
        "game is over"
    )
    assert is_over
    moves = json.loads(save.read_text(encoding="utf-8"))["moves"]
    return {
        "moves": moves[len(game["moves"]) :],
        "figures": " ".join(re.findall(r"[-−]?\d+", ending)),
    }
