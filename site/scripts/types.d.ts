// The shapes that the scripts share. publish/site/ writes the data; this file is not published.

declare const LOCALE: string;
declare const WORDING: Record<string, string | Record<string, string>>;
declare const PACK: PackData;
declare const SEARCH_INDEX: {
  title: string;
  text: string;
  url: string;
  within: string;
  language: string;
  /** Shown only on the search page of this language, unless it is empty. */
  only: string;
}[];

type Attributes = Record<string, string | number | boolean | undefined>;
type Child = Node | string | false | (Node | string | false)[];
type Sentence = [role: string, text: string][];
type Ends = [least: number, most: number];

interface PackData {
  id: string;
  /** Changes whenever the data does. */
  edition: string;
  language: string;
}

// Above and Below. Paragraphs go by their printed numbers, and null is a link to nothing.

interface BookData extends PackData {
  players: Ends;
  reputation: Ends;
  keywords: string[];
  caves: { name: string; rolls: (number | null)[] }[];
  paragraphs: Record<number, Paragraph>;
  /** What to ask, by `THING` for a count and by `THING LEAST` for a yes or no. */
  questions: Record<string, string>;
}

interface VillageData extends PackData {
  players: Ends;
  reputation: Ends;
  tracks: { points: number[]; reputation: number[] };
  /** The prizes for the most reputation, by the number of players. */
  places: Record<number, number[]>;
  buildings: Building[];
  /** The names of the types of building, and of what a card can count. */
  names: Record<string, string>;
}

interface Building {
  name: string;
  type: string;
  points: number;
  pointsPer: [what: string, points: number][];
}

interface Village {
  name: string;
  /** How many goods lie on each slot. */
  track: number[];
  /** Positions in `VillageData.buildings`. */
  buildings: number[];
  reputation: number;
  /** Of coins, villagers, empty caves, and whatever else the village's cards count. */
  counts: Record<string, number>;
}

type Bundle = Record<string, number>;

interface Condition {
  keywords?: string[];
  without?: string[];
  /** The player has at least so many of a thing, or if `wanted` is false, has not. */
  counts?: [thing: string, least: number, wanted: boolean][];
  any?: Condition[];
}

interface Paragraph {
  number: number;
  text: string[];
  redirects: Redirect[];
  choices: Choice[];
  result: Outcome | null;
}

interface Redirect {
  if: Condition;
  goto: number | null;
  says: Sentence;
}

interface Choice {
  text: string;
  requires: Condition;
  /** Its condition, cost and bonuses. */
  terms: Sentence[];
  cost: Bundle;
  price: Sentence | null;
  bonuses: { lanterns: number; says: Sentence; if?: Condition; per?: string; cost?: Bundle }[];
  tiers: Tier[];
  result: Outcome | null;
  failure: Outcome | null;
}

interface Tier {
  lanterns: number;
  cost: Bundle;
  price: Sentence | null;
  outcome: Outcome;
}

interface Outcome {
  text: string[];
  effects: Sentence[];
  lose: Bundle;
  gain: Bundle;
  picks: { gain: Bundle; says: Sentence }[];
  /** Those who may join and then move reputation. At most one does. */
  recruits?: { asks: string; reputation: number }[];
  clear: string[];
  set: string[];
  goto: number | null;
  ends: "success" | "failure" | null;
}

type Holds = { ask: "holds"; thing: string; least: number };
type Verdict = boolean | Holds;
type Question =
  | Holds
  | { ask: "count"; thing: string; least: number; most: number }
  | { ask: "choice"; choices: Choice[]; open: boolean[] }
  | { ask: "lanterns"; choice: Choice; given: number[]; payable: boolean[] }
  | { ask: "joined"; asks: string }
  | { ask: "pay"; tier: Tier }
  | { ask: "pick"; picks: Outcome["picks"] };
type Asking<Result> = Generator<Question, Result, number>;
type Ending = "success" | "failure" | "stuck" | "endless";
type Scene =
  | { redirect: Redirect }
  | { paragraph: Paragraph }
  | { choice: Choice }
  | { reached: Tier | null }
  | { outcome: Outcome }
  | { picked: Outcome["picks"][0] };

/** As in a trace, so positions count from 1. */
interface Step {
  paragraph: number;
  choice?: number;
  paid?: number[];
  outcome?: number | "failure";
  pick?: number;
}

interface Expedition {
  start: number | null;
  die?: number;
  /** As they were at the start. */
  keywords: string[];
  answers: number[];
}

interface Reading {
  players: { name: string; keywords: string[] }[];
  seat: number;
  cave: number;
  expedition: Expedition | null;
}

// De Mol

interface MoleData extends PackData {
  minutes: number;
  jokers: number;
  players: Ends;
  letterPoints: number;
  finalVotePoints: number;
  questions: { symbol: string; points: number }[];
}

/** What a player got right. The last of `suspected` is the final vote. */
interface MoleSheet {
  name: string;
  letters: boolean[];
  suspected: boolean[];
}

// Med andra ord. A word is its position in `words`.

interface WordsData extends PackData {
  words: { text: string; parts: string[] }[];
  thieves: number;
  robinHoods: number;
  robinHoodTakes: number;
  rowLength: number;
  seconds: number;
  hornOption: 1 | 2;
  idleRounds: number;
  teams: Ends;
}

type WordPhase = "ready" | "describing" | "answering" | "thief" | "robin-hood" | "over";
/** `protest` is the team that protested against the word which the move placed. */
type Move = { protest?: number } & (
  | { is: "start" | "time-up" | "guess" | "unguessed" | "right" | "wrong" }
  | { is: "horn" | "point" | "steal"; team: number }
  | { is: "give"; giver: number; taker: number }
);

interface Match {
  teams: number;
  seed: number;
  used: number[];
  moves: Move[];
}

interface WordTable {
  teams: number;
  names: string[];
  /** The words that stay out of the next game, as text, so that they outlive edits to the pack. */
  spent: string[];
  match: Match | null;
  deadline: number;
}
