"""The scripts against the Python engines: what is played there must come out the same here."""

import json
import random
from collections import Counter
from copy import deepcopy
from pathlib import Path

import pytest

import playproof
from playproof.games import KINDS
from playproof.games.above_and_below.bots.by_name import bot_maker
from playproof.games.above_and_below.bots.playing import play_out
from playproof.games.above_and_below.encounter import interpreter as phases
from playproof.games.above_and_below.encounter.explorer import Explorer
from playproof.games.above_and_below.encounter.interpreter import Encounter
from playproof.games.above_and_below.engine.game import new_game
from playproof.games.above_and_below.engine.scoring import Sheet, score_sheets, sheet_of
from playproof.games.above_and_below.engine.setup import Box
from playproof.games.above_and_below.model.numbering import printed_numbers
from playproof.games.above_and_below.model.things import GOODS, THINGS
from playproof.games.de_mol.engine.game import MoleGame
from playproof.games.de_mol.engine.scoring import final_scores
from playproof.games.med_andra_ord.bots import StandardBot
from playproof.games.med_andra_ord.engine.actions import Move
from playproof.games.med_andra_ord.engine.game import WordGame
from playproof.games.med_andra_ord.engine.view import Phase
from playproof.play.chance import Chance
from random_books import RandomBook
from support import CONTENT

ENDINGS = {phases.SUCCEEDED: "success", phases.FAILED: "failure", phases.STUCK: "stuck"}
BROWSERS_HALF = Path(__file__).with_name("parity.js").read_text(encoding="utf-8")


def data_of(pack):
    return next(KINDS[pack.kind].site().pages(pack)).data


def run(page, function, **values):
    """JSON crosses to the browser much faster as one string."""
    call = f"(text) => {{ {BROWSERS_HALF} return JSON.stringify({function}(JSON.parse(text))); }}"
    return json.loads(page.evaluate(call, json.dumps(values)))


def held_by(explorer):
    party = {"party": explorer.size, "hammer": explorer.hammers, "quill": explorer.quills}
    return dict(zip(THINGS, explorer.holding, strict=True)) | party


def play_encounter(book, numbers, chance):
    """One encounter with random holdings and decisions, or None if it goes on too long."""
    holding = [chance.choice((0, 0, 1, 2, 3, 8, 20)) for _ in THINGS[:-1]] + [chance.randint(-3, 8)]
    size = chance.randint(2, 5)
    bits = chance.getrandbits(len(book.keywords)) & chance.getrandbits(len(book.keywords))
    explorer = Explorer(holding, bits, size, chance.randint(0, 2), chance.randint(0, 2), 10**6)
    start = chance.choice(book.paragraphs).index
    keywords = names_of(book, bits)
    encounter = Encounter(book, explorer, step_limit=25)
    before = explorer.clone()
    encounter.begin(start)
    decided = {}
    while not encounter.is_over:
        decide(encounter, decided.setdefault(len(encounter.steps) - 1, {}), chance)
    if encounter.phase == phases.ENDLESS:
        return None
    decisions = [
        {**witnessed, "dice": decided.get(position, {}).get("dice")}
        for position, witnessed in enumerate(witness(before, encounter.steps))
    ]
    outcome = {
        "steps": [
            step.to_json() | {"paragraph": numbers[step.paragraph.index]}
            for step in encounter.steps
        ],
        "ending": ENDINGS[encounter.phase],
        "keywords": names_of(book, explorer.keywords),
    }
    return {"start": numbers[start], "keywords": keywords, "decisions": decisions}, outcome


def names_of(book, bits):
    return sorted(name for bit, name in enumerate(book.keywords) if bits >> bit & 1)


def decide(encounter, noted, chance):
    if encounter.phase == phases.CHOOSING:
        encounter.choose(chance.choice(encounter.open_choices()))
    elif encounter.phase == phases.ROLLING:
        while (payable := encounter.payable_bonuses()) and chance.random() < 0.5:
            encounter.pay_bonus(chance.choice(payable))
        noted["dice"] = chance.randint(0, 8)
        encounter.reach(noted["dice"] + encounter.bonus_lanterns)
    elif encounter.phase == phases.PAYING:
        chance.choice((encounter.pay_tier, encounter.decline_tier))()
    else:
        encounter.pick(chance.randrange(len(encounter.outcome.picks)))


def witness(explorer, steps):
    """What the player held and decided at each step. They first wish for each closed choice."""
    for step in steps:
        choices = step.paragraph.choices
        seen = {
            "entering": held_by(explorer),
            "wished": [
                position
                for position, choice in enumerate(choices)
                if choice.requires and not explorer.meets(choice.requires)
            ],
            "paid": [position + 1 for position in step.paid],
            "pick": step.pick,
        }
        if step.choice >= 0:
            choice = choices[step.choice]
            explorer.lose(choice.cost)
            seen |= {"position": step.choice, "choosing": held_by(explorer), "tier": step.reached}
            for position in step.paid:
                explorer.lose(choice.bonuses[position].cost)
            for tier in choice.tiers:
                explorer.lose(tier.cost if tier.outcome is step.outcome else ())
        if outcome := step.outcome:
            explorer.lose(outcome.lose)
            explorer.gain(outcome.gain)
            explorer.gain(outcome.picks[step.pick] if outcome.picks else ())
            explorer.keywords = explorer.keywords & ~outcome.clears.bits | outcome.sets.bits
        yield seen


def compare_encounters(page, book, count, seed):
    numbers, chance = printed_numbers(book), random.Random(seed)
    played = list(filter(None, (play_encounter(book, numbers, chance) for _ in range(count))))
    outcomes = [outcome for _, outcome in played]
    assert (
        run(page, "readEncounters", book=data_of(book), plays=[play for play, _ in played])
        == outcomes
    )
    return outcomes


def test_encounters_in_our_own_book(visit, sample_packs):
    page = visit("packs/mill/index.html")
    for path in (CONTENT / "book", sample_packs / "mill"):
        assert len(compare_encounters(page, playproof.load(path), 600, seed=1)) == 600


def test_encounters_in_random_books_that_use_every_construct(visit, write_pack):
    page, met = visit("packs/mill/index.html"), Counter()
    for seed in range(80):
        data = RandomBook(seed, counted=2).data()
        for choice in (each for part in data["paragraphs"] for each in part.get("choices", [])):
            if "explore" in choice:
                choice["explore"] = [
                    *{tier["lanterns"]: tier for tier in choice["explore"]}.values()
                ]
        book = playproof.load(write_pack("book", **data))
        for outcome in compare_encounters(page, book, 20, seed):
            met.update([outcome["ending"], *(key for step in outcome["steps"] for key in step)])
    assert all(met[seen] > 10 for seen in ("success", "failure", "stuck", "paid", "pick")), met


def play_words(pack, seed, used):
    """A game in Python, as the moves of the site's game, each with how things then stood."""
    players, chance = 4 + seed % 5, Chance(seed)
    game, bot = WordGame(pack, players, seed, used=used), StandardBot(seed)
    moves, stands, placing = [], [], None
    while not game.is_over:
        legal, seat, phase = game.legal_actions(), game.current_player, game.phase
        at_random = chance.happens(0.1 * (seed % 4))
        action = (
            legal[chance.below(len(legal))] if at_random else bot.decide(game.view_of(seat), legal)
        )
        team, last_second = game.team_of(seat), action.seconds == game.seconds_left > 0
        out_of_sand = last_second or not game.seconds_left
        game.apply(action)
        if last_second:
            moves.append({"is": "time-up"})
        move = {
            Move.TURN_HOURGLASS: {"is": "start"},
            Move.GUESS: {"is": "guess"},
            Move.SOUND_HORN: {"is": "horn", "team": team},
            Move.POINT: {"is": "point", "team": game.team_of(action.seat)},
            Move.ANSWER_RIGHT: {"is": "right"},
            Move.ANSWER_WRONG: {"is": "wrong"},
            Move.STEAL: {"is": "steal", "team": action.giver},
            Move.GIVE: {"is": "give", "giver": action.giver, "taker": action.taker},
        }.get(action.move)
        moves += [move] if move else []
        placing = move if action.move in (Move.GUESS, Move.ANSWER_WRONG) else placing
        if action.move is Move.PROTEST:
            placing["protest"] = team
        talked = action.move is Move.TALK or phase is Phase.HORNS
        if talked and out_of_sand and game.phase is not Phase.HORNS:
            moves.append({"is": "unguessed"})
        if game.phase not in (Phase.HORNS, Phase.PROTESTS):
            in_hand = -1 if game.in_hand is None else game.in_hand
            stands.append([len(moves), game.phase, game.turn, in_hand, deepcopy(game.rows)])
    match = {"teams": game.teams, "seed": seed, "used": used, "moves": moves}
    return match, {
        "stands": stands,
        "ending": game.ending,
        "winners": list(game.winners),
        "used": game.used_words,
    }


@pytest.mark.parametrize("horn_option", [1, 2])
def test_word_games_one_after_another_from_one_bag(visit, write_pack, horn_option):
    page, met = visit("packs/bag/index.html"), Counter()
    for count in (16, 60):
        words = [f"word {number}" for number in range(count)]
        rules = {"row_length": 7, "horn_option": horn_option}
        tokens = {"thief": 4, "robin_hood": 4}
        pack = playproof.load(write_pack("words", words=words, rules=rules, tokens=tokens))
        used = []
        for seed in range(2**40, 2**40 + 25):
            match, outcome = play_words(pack, seed, used)
            stops = [stand[0] for stand in outcome["stands"]]
            assert run(page, "playWords", pack=data_of(pack), match=match, stops=stops) == outcome
            used = outcome["used"]
            met.update(move["is"] for move in match["moves"])
            met.update([outcome["ending"], *(key for move in match["moves"] for key in move)])
    wanted = {"steal", "give", "protest", "right", "wrong", "row-filled", "out-of-words"}
    assert wanted <= set(met) and ("point" in met) == (horn_option == 2)


def test_a_word_game_is_called_off_in_the_same_turn(visit, sample_packs):
    pack = playproof.load(sample_packs / "bag")
    game = WordGame(pack, 4, 1)
    while not game.is_over:
        legal = game.legal_actions()
        talks = [action for action in legal if action.move is Move.TALK]
        game.apply(talks[-1] if talks else legal[0])
    assert run(visit("packs/bag/index.html"), "guessNothing") == ["called-off", game.turn]


def random_sheet(components, chance):
    """Small numbers, so that ties are common."""
    owned = {thing: chance.randint(0, 3) for thing in (*GOODS, "cider", "potion")}
    track = [count for good in GOODS[: chance.choice((0, 0, 8))] if (count := owned[good])]
    buildings = chance.sample(components.buildings, chance.choice((0, 0, 1, 9)))
    few = [chance.randint(0, 1) for _ in range(3)]
    return Sheet(track, buildings, owned, few[0], few[1], chance.choice((-3, 0, 0, 1, 8)), few[2])


def test_final_scores_of_villages(visit, sample_packs):
    book, chance = playproof.load(sample_packs / "mill"), random.Random(1)
    components, box = book.components, Box(book)
    tables = [
        [random_sheet(components, chance) for _ in range(2 + number % 3)] for number in range(600)
    ]
    for seed in range(6):
        game = new_game(box, 2 + seed % 3, seed)
        play_out(game, [bot_maker("standard")(seed + seat) for seat in range(2 + seed % 3)])
        tables.append([sheet_of(player) for player in game.view.players])
    position = {building.id: at for at, building in enumerate(components.buildings)}
    villages = [
        [
            {
                "track": sheet.track,
                "buildings": [position[building.id] for building in sheet.buildings],
                "reputation": sheet.reputation,
                "counts": sheet.owned
                | {"coins": sheet.coins, "villager": sheet.villagers, "cave": sheet.empty_caves}
                | {"good": sum(sheet.owned.get(good, 0) for good in GOODS) - sum(sheet.track)},
            }
            for sheet in table
        ]
        for table in tables
    ]
    expected = [
        [list(score) for score in score_sheets(table, components.tracks)] for table in tables
    ]
    assert run(visit("packs/mill/score.html"), "scoreTables", villages=villages) == expected


def test_final_scores_of_de_mol(visit, sample_packs):
    pack = playproof.load(sample_packs / "portugal")
    games, expected = [], []
    for seed in range(60):
        game, chance = MoleGame(pack, 3 + seed % 4, seed), Chance(seed)
        while not game.is_over:
            legal = game.legal_actions()
            game.apply(legal[chance.below(len(legal))])
        # Random players never find the word, so their sheets are scored both ways.
        for found in (False, True):
            result = final_scores(pack, game.sheets, game.mole, found)
            expected.append({"scores": list(result.scores), "winners": list(result.winners)})
            sheets = [
                {
                    "letters": [
                        letter == question.correct_answer.letter
                        for letter, question in zip(sheet.letters, pack.questions, strict=True)
                    ],
                    "suspected": [
                        seat == game.mole for seat in (*sheet.suspects, sheet.final_suspect)
                    ],
                }
                for sheet in game.sheets
            ]
            games.append({"sheets": sheets, "mole": game.mole, "found": found})
    assert run(visit("packs/portugal/score.html"), "scoreMoleGames", games=games) == expected
    assert len({score for result in expected for score in result["scores"]}) > 10
