"""A playtest's figures, as JSON."""

from playproof.diagnostics import JsonObject
from playproof.games.above_and_below.balance.coverage import Coverage
from playproof.games.above_and_below.balance.game_counts import SOURCES, WHOLE_WIN, Census
from playproof.games.above_and_below.balance.study import Study
from playproof.games.above_and_below.bots.by_name import STYLES
from playproof.play.statistics import Share


def summary(study: Study, coverage: Coverage) -> JsonObject:
    results = study.results
    census = results.ordinary
    villages = max(1, census.games * study.players)
    return {
        "players": study.players,
        "ordinary_games": census.games,
        "stuck_games": results.halts.stuck_games,
        "mean_score": round(mean_score(census), 4),
        "wins_by_seat": [share.value for share in seat_wins(study)],
        "points_from": {
            source: round(census.sources.get(place, 0) / villages, 4)
            for place, source in enumerate(SOURCES)
        },
        "mean_decisions": round(census.decisions / max(1, census.games), 4),
        "mean_explores": round(census.explores / villages, 4),
        "never_met": {
            "paragraphs": coverage.paragraphs_never_met(),
            "choices": [
                {"paragraph": paragraph.id, "choice": position + 1}
                for paragraph, position in coverage.choices_never_taken()
            ],
        },
        "keywords": {
            arc.keyword: {"given": arc.given, "used": arc.used, "cleared": arc.cleared}
            for arc in coverage.arcs()
        },
        **_measures(study),
    }


def mean_score(census: Census) -> float:
    players = sum(census.scores.values())
    return sum(score * count for score, count in census.scores.items()) / max(1, players)


def seat_wins(study: Study) -> list[Share]:
    census = study.results.ordinary
    wins = (census.wins.get(seat, 0) for seat in range(study.players))
    return [Share(census.games, parts / WHOLE_WIN) for parts in wins]


def style_wins(study: Study) -> dict[str, Share]:
    seats, wins = study.results.style_seats, study.results.style_wins
    return {name: Share(seats[name], wins[name] / WHOLE_WIN) for name in STYLES if seats[name]}


def _measures(study: Study) -> JsonObject:
    """What the experiments found. A figure that they could not reach is left out."""
    measures: JsonObject = {}
    if wins := style_wins(study):
        measures["wins_by_style"] = {name: share.to_json() for name, share in wins.items()}
    if choices := study.choices:
        effects = choices.effects
        rewards = {name: effects.of({name: 1}) for name in effects.points}
        measures["rewards"] = {
            name: worth.to_json(effects.games) for name, worth in rewards.items() if worth.is_known
        }
        measures["choices"] = [
            {
                "paragraph": way.paragraph.id,
                "choice": way.position + 1,
                **worth.to_json(effects.games),
            }
            for way in choices.ways
            if way.position is not None and (worth := effects.of(choices.worth(way))).is_known
        ]
    if buildings := study.buildings:
        measures["buildings"] = {
            building.id: best.to_json(buildings.games)
            for building in buildings.buildings
            if (best := buildings.best(building)).is_known
        }
    return measures
