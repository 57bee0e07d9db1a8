// M11 and M12, as de_mol/engine/scoring.py has them. The players say which letters were right,
// since the site does not know.
/* exported scoreMoleGame */
"use strict";

/**
 * @param {MoleData} set
 * @param {{sheets: MoleSheet[], mole: number, found: boolean}} game
 * @returns {{scores: (number | null)[], winners: number[]}}
 */
function scoreMoleGame(set, { sheets, mole, found }) {
  if (!found) return { scores: sheets.map(() => null), winners: [mole] };
  const votes = [...set.questions.map(({ points }) => points), set.finalVotePoints];
  const scores = sheets.map(({ letters, suspected }, seat) => {
    const forLetters = letters.filter(Boolean).length * set.letterPoints;
    const total = votes.reduce((sum, points, at) => sum + (suspected[at] ? points : 0), forLetters);
    return seat === mole ? null : total;
  });
  const best = Math.max(...scores.map((score) => score ?? -Infinity));
  return { scores, winners: [...scores.keys()].filter((seat) => scores[seat] === best) };
}
