"""Every rule, from wherever it is defined."""

import importlib
import pkgutil
from functools import cache

import playproof
from playproof.diagnostics import Rule
from playproof.diagnostics.rules import REGISTRY

_WITHOUT_RULES = ("cli", "editor", "shipped", "diagnostics", "language", "play", "locales")


@cache
def all_rules() -> dict[str, Rule]:
    """Slow, since a rule is registered when the module with its check is imported."""
    for package in pkgutil.iter_modules(playproof.__path__):
        if package.ispkg and package.name not in _WITHOUT_RULES:
            module = importlib.import_module(f"playproof.{package.name}")
            for below in pkgutil.walk_packages(module.__path__, f"{module.__name__}."):
                importlib.import_module(below.name)
    return dict(sorted(REGISTRY.items()))
