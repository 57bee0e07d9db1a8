// The browser's half of the parity tests: it plays what Python played.
"use strict";

/** Answers the reader as a player would who holds what Python's explorer held at that moment. */
function readEncounters({ book, plays }) {
  return plays.map(({ start, keywords, decisions }) => {
    const answers = [];
    while (answers.length < 500) {
      const { question, steps, ending, explorer } = new Encounter(book, {
        start,
        keywords,
        answers,
      });
      const answer =
        question && answerTo(book, question, steps.at(-1), decisions[steps.length - 1]);
      if (answer === null || answer === undefined) {
        // The reader leaves a cost to the player, who is stuck if only costs are left on offer.
        const onlyCosts = question?.choices.every(({ price }, at) => price || !question.open[at]);
        return {
          steps,
          ending: onlyCosts ? "stuck" : ending,
          keywords: [...explorer.keywords].sort(),
        };
      }
      answers.push(answer);
    }
    throw new Error("the reader keeps asking");
  });
}

function answerTo(book, question, step, decided) {
  const held = step.choice ? decided.rolling : decided.entering;
  const { ask, thing, least } = question;
  if (thing && !book.questions[ask === "count" ? thing : `${thing} ${least}`]) {
    throw new Error(`there are no words to ask about ${thing}`);
  }
  switch (ask) {
    case "holds":
      return Number(held[thing] >= least);
    case "count":
      return held[thing];
    case "choice":
      return decided.wished.find((closed) => question.open[closed]) ?? decided.position;
    case "lanterns":
      return -decided.paid[step.paid?.length ?? 0] || decided.dice;
    case "pay":
      return Number(question.tier.lanterns === decided.tier);
    case "joined":
      return Number(question.asks.includes(decided.joined));
    case "pick":
      return decided.pick;
  }
}

/** How the game stands after each number of moves in `stops`, and how it ends. */
function playWords({ pack, match, stops }) {
  const game = new WordGame(pack, { ...match, moves: [] });
  let done = 0;
  const stands = stops.map((stop) => {
    while (done < stop) game.apply(match.moves[done++]);
    return [stop, game.phase, game.turn, game.inHand, structuredClone(game.rows)];
  });
  return { stands, ending: game.ending, winners: game.leaders, used: game.usedWords };
}

function guessNothing() {
  const game = new WordGame(PACK, { teams: 2, seed: 1, used: [], moves: [] });
  while (!game.ending) for (const is of ["start", "time-up", "unguessed"]) game.apply({ is });
  return [game.ending, game.turn];
}

function scoreTables({ villages }) {
  return villages.map((table) => {
    const { scores, winners } = scoreVillages(PACK, table);
    return scores.map(({ parts, total }, seat) => [
      ...Object.values(parts),
      total,
      winners.includes(seat),
    ]);
  });
}

function scoreMoleGames({ games }) {
  return games.map((game) => scoreMoleGame(PACK, game));
}
