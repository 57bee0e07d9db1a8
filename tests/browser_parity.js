// The browser's half of the parity tests: it plays what Python played.
"use strict";

/** Answers the reader as a player would who holds what Python's explorer held at that moment. */
function readEncounters({ book, plays }) {
  return plays.map(({ start, values, decisions, last }) => {
    const [answers, asked, faults] = [[], [], []];
    while (answers.length < 2000) {
      const { question, steps, ending, explorer } = new Encounter(book, { start, values, answers });
      const [step, decided] = [steps.at(-1), decisions[steps.length - 1]];
      if (question?.ask === "choice") faults.push(...misjudged(explorer, decided.entering));
      const answer = question && answerTo(book, question, step, decided);
      if (answer === null || answer === undefined) {
        // The reader leaves a price to the player, who is stuck if only prices are left on offer.
        const onlyPrices = question?.choices.every(({ price }, at) => price || !question.open[at]);
        return {
          steps: steps.map(({ taken, ...rest }) => rest),
          ending: onlyPrices ? "stuck" : ending,
          faults: [
            ...faults,
            ...misjudged(explorer, last),
            ...steps.flatMap(({ taken }, at) => mistaken(taken, decisions[at].taken)),
          ],
          asked,
        };
      }
      asked.push(question.choose?.about ?? question.key?.split(" ")[0] ?? question.ask);
      answers.push(answer);
    }
    throw new Error("the reader keeps asking");
  });
}

function valueOf(quantities, key, values) {
  return quantities[key].parts?.reduce((sum, part) => sum + values[part], 0) ?? values[key];
}

/** Each quantity whose range leaves out the truth, or that the reader keeps and is unsure of. */
function misjudged(explorer, values) {
  return Object.entries(explorer.quantities).flatMap(([key, { scope }]) => {
    const [low, high] = explorer.range(key);
    const value = valueOf(explorer.quantities, key, values);
    const isRight = low <= value && value <= high && (!scope || low === high);
    return isRight ? [] : [`${key} is ${value}, not ${low} to ${high}`];
  });
}

const countOf = (taken, about) => taken.filter(([other]) => other === about).length;

/** Each offer that the reader took, asked or not, and Python did not. */
function mistaken(taken, truth) {
  return taken.filter(
    ([about, id], at) => id && id !== truth[about][countOf(taken.slice(0, at), about)],
  );
}

function answerTo(book, question, step, decided) {
  const held = step.choice ? decided.rolling : decided.entering;
  const { ask, key, least } = question;
  if (key && !book.questions[ask === "count" ? key : `${key} ${least}`]) {
    throw new Error(`there are no words to ask about ${key}`);
  }
  switch (ask) {
    case "holds":
      return Number(valueOf(book.quantities, key, held) >= least);
    case "count":
      return held[key];
    case "choice":
      if (decided.position !== null && !question.open[decided.position]) {
        throw new Error("the reader closes an open choice");
      }
      return decided.wished.find((closed) => question.open[closed]) ?? decided.position;
    case "lanterns":
      return -decided.paid[step.paid?.length ?? 0] || decided.dice;
    case "pay":
      return Number(question.tier.lanterns === decided.tier);
    case "face":
      return decided.face;
    case "offer": {
      const { about, offers } = question.choose;
      const id = decided.taken[about][countOf(step.taken, about)];
      const named = offers.findIndex((offer) => id && offer.id === id);
      const position = named >= 0 ? named : offers.findIndex((offer) => !offer.id);
      if (!question.open[position]) throw new Error(`the reader does not offer ${about} ${id}`);
      return position;
    }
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
