// An encounter as encounter/interpreter.py plays it. It is its start plus the answers given so far, so
// undoing is dropping an answer, and a reload plays it again.
/* global Explorer */
/* exported Encounter */
"use strict";

class Encounter {
  /**
   * @param {BookData} book
   * @param {Expedition} expedition
   */
  constructor(book, { start, keywords, answers }) {
    this.book = book;
    this.explorer = new Explorer(keywords, book.reputation);
    /** @type {Step[]} */
    this.steps = [];
    /**
     * All that may be shown so far, each with the number of answers that came before it.
     * @type {(Scene & {after: number})[]}
     */
    this.scenes = [];
    this.answered = 0;
    const play = this.play(start);
    let next = play.next();
    while (!next.done && this.answered < answers.length) next = play.next(answers[this.answered++]);
    this.question = next.done ? null : next.value;
    this.ending = next.done ? next.value : null;
  }

  /** @param {Scene} scene */
  show(scene) {
    this.scenes.push({ ...scene, after: this.answered });
  }

  /**
   * V20: the last outcome decides success. A link to nothing is an ending.
   * @param {number | null} start
   * @returns {Asking<Ending>}
   */
  *play(start) {
    const STEP_LIMIT = 2000;
    /** @type {Ending} */
    let ending = "success";
    let number = start;
    while (number !== null) {
      if (this.steps.length >= STEP_LIMIT) return "endless";
      const paragraph = this.book.paragraphs[number];
      /** @type {Step} */
      const step = { paragraph: number };
      this.steps.push(step);
      const redirect = yield* this.redirectOf(paragraph);
      if (redirect) {
        this.show({ redirect });
        [ending, number] = ["success", redirect.goto];
        continue;
      }
      this.show({ paragraph });
      let outcome = paragraph.result;
      if (!outcome) {
        const choice = yield* this.choose(paragraph, step);
        if (!choice) return "stuck";
        outcome = choice.result ?? (yield* this.roll(choice, step)) ?? choice.failure;
        if (!outcome) return "failure";
      }
      yield* this.apply(outcome, step);
      ending = outcome.ends ?? (step.outcome === "failure" ? "failure" : "success");
      number = outcome.goto;
    }
    return ending;
  }

  /**
   * @param {Condition} condition
   * @returns {Asking<boolean>}
   */
  *settle(condition) {
    for (;;) {
      const verdict = this.explorer.meets(condition);
      if (typeof verdict === "boolean") return verdict;
      const { thing, least } = verdict;
      if (yield verdict) this.explorer.learn(thing, least, Infinity);
      else this.explorer.learn(thing, -Infinity, least - 1);
    }
  }

  /**
   * @param {Paragraph} paragraph
   * @returns {Asking<Redirect | undefined>}
   */
  *redirectOf(paragraph) {
    for (const redirect of paragraph.redirects) {
      if (yield* this.settle(redirect.if)) return redirect;
    }
    return undefined;
  }

  /**
   * A choice's condition is asked about only if the player wants that choice.
   * @param {Paragraph} paragraph
   * @param {Step} step
   * @returns {Asking<Choice | undefined>}
   */
  *choose({ choices }, step) {
    const { explorer } = this;
    for (;;) {
      const open = choices.map(
        ({ requires, cost }) => explorer.meets(requires) !== false && explorer.mayAfford(cost),
      );
      if (!open.includes(true)) return undefined;
      const position = yield { ask: "choice", choices, open };
      const choice = choices[position];
      if (open[position] && (yield* this.settle(choice.requires))) {
        if (!explorer.mayAfford(choice.cost)) continue;
        explorer.pay(choice.cost);
        step.choice = position + 1;
        this.show({ choice });
        return choice;
      }
    }
  }

  /**
   * V16: what the choice's bonuses give without payment.
   * @param {Choice} choice
   * @returns {Asking<number[]>}
   */
  *freeLanterns({ bonuses }) {
    const given = [];
    for (const { lanterns, per, if: condition } of bonuses) {
      if (per) {
        const [least, most] = this.explorer.range(per);
        const count = least === most ? least : yield { ask: "count", thing: per, least, most };
        this.explorer.learn(per, count, count);
        given.push(lanterns * count);
      } else {
        given.push(condition && (yield* this.settle(condition)) ? lanterns : 0);
      }
    }
    return given;
  }

  /**
   * V18: the highest number that is reached and paid for, or nothing for a failure.
   * @param {Choice} choice
   * @param {Step} step
   * @returns {Asking<Outcome | undefined>}
   */
  *roll(choice, step) {
    const { explorer } = this;
    const given = yield* this.freeLanterns(choice);
    let lanterns = -1;
    while (lanterns < 0) {
      const payable = choice.bonuses.map(
        ({ cost }, position) => !!cost && !given[position] && explorer.mayAfford(cost),
      );
      // The answer is the lanterns from dice and exertion, or minus the number of a bonus to pay.
      lanterns = yield { ask: "lanterns", choice, given, payable };
      const position = -lanterns - 1;
      if (payable[position]) {
        explorer.pay(choice.bonuses[position].cost ?? {});
        given[position] = choice.bonuses[position].lanterns;
        step.paid = [...(step.paid ?? []), position + 1];
      }
    }
    const total = given.reduce((sum, bonus) => sum + bonus, lanterns);
    for (const tier of [...choice.tiers].reverse()) {
      if (tier.lanterns > total || !explorer.mayAfford(tier.cost)) continue;
      if (tier.price && !(yield { ask: "pay", tier })) continue;
      explorer.pay(tier.cost);
      step.outcome = tier.lanterns;
      this.show({ reached: tier });
      return tier.outcome;
    }
    step.outcome = "failure";
    this.show({ reached: null });
    return undefined;
  }

  /**
   * @param {Outcome} outcome
   * @param {Step} step
   * @returns {Asking<void>}
   */
  *apply(outcome, step) {
    const { explorer } = this;
    this.show({ outcome });
    explorer.add(outcome.lose, -1);
    explorer.add(outcome.gain, 1);
    if (outcome.picks.length) {
      const position = yield { ask: "pick", picks: outcome.picks };
      explorer.add(outcome.picks[position].gain, 1);
      step.pick = position + 1;
      this.show({ picked: outcome.picks[position] });
    }
    // V29: only the table knows who was still there to recruit.
    for (const { asks, reputation } of outcome.recruits ?? []) {
      if (!(yield { ask: "joined", asks })) continue;
      explorer.add({ reputation }, 1);
      break;
    }
    for (const name of outcome.clear) explorer.keywords.delete(name);
    for (const name of outcome.set) explorer.keywords.add(name);
  }
}
