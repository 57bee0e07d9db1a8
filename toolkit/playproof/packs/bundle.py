"""`bundle.json`: a whole pack in one file, for other programs.

A bundle is itself a pack in the current format, so it has that format's version and schema, and
every later release opens it.
"""

import json
from dataclasses import asdict
from typing import Any

from playproof.diagnostics import JsonObject
from playproof.packs import limits
from playproof.packs.header import Header


def bundle_data(header: Header, body: JsonObject) -> JsonObject:
    optional: JsonObject = {
        "authors": list(header.authors),
        "description": header.description,
        "licence": header.licence,
        "draft": header.draft,
    }
    return {
        "format": limits.FORMAT,
        "kind": header.kind,
        "title": header.title,
        "language": header.language,
        **{key: value for key, value in optional.items() if value},
        **body,
    }


def bundle_bytes(header: Header, body: JsonObject) -> bytes:
    return (json.dumps(bundle_data(header, body), ensure_ascii=False, indent=1) + "\n").encode()


def set_by_author(settings: Any) -> JsonObject:
    """A dataclass's fields that differ from its defaults, which may change with the release."""
    usual = asdict(type(settings)())
    return {name: value for name, value in asdict(settings).items() if value != usual[name]}
