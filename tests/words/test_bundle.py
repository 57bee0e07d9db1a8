import json

import playproof
from playproof.games.med_andra_ord.model.bundle import bundle
from playproof.packs.bundle import bundle_bytes


def test_a_bundle_has_the_defaults_filled_in_and_nothing_private(word_pack, tmp_path):
    private = {"notes": "secret", "ignore": ["words/obscure"]}
    entry = {"word": "no", "parts": ["n"], "category": "007", "difficulty": 2, "clue": "Not yes"}
    pack = word_pack(words=[entry | private, *map(str, range(41))], **private)
    file = tmp_path / "bundle.json"
    file.write_bytes(bundle_bytes(pack.header, bundle(pack)))
    data = json.loads(file.read_text())
    assert data["words"][:2] == [entry, {"word": "0"}]
    assert data["tokens"] == {"words": 42, "thief": 2, "robin_hood": 2}
    assert data["rules"] == {"row_length": 15, "seconds": 30, "horn_option": 1}
    assert private.keys().isdisjoint(data)
    assert bundle(playproof.load(file)) == bundle(pack)
