// How the reader shows what has happened, and what it asks next.
/* global button, el, icon, once, say, sentence */
/* exported drawScene, drawQuestion, drawEnding */
"use strict";

/**
 * @param {BookData} book
 * @param {Scene} scene
 */
function drawScene(book, scene) {
  const lang = book.language;
  const story = (/** @type {string[]} */ text) => text.map((part) => el("p", { lang }, part));
  const effects = (/** @type {Sentence[]} */ lines) =>
    lines.length > 0 &&
    el(
      "ul",
      { class: "effects" },
      lines.map((line) => el("li", {}, sentence(line))),
    );

  if ("redirect" in scene) {
    return el("p", { class: "aside" }, sentence(scene.redirect.says));
  }
  if ("paragraph" in scene) {
    const { number, text } = scene.paragraph;
    const title = el("h2", { class: "number" }, say("book.paragraph", { number }));
    return el("section", { class: "card story" }, title, story(text));
  }
  if ("choice" in scene) {
    const { text, price } = scene.choice;
    return el(
      "p",
      { class: "said" },
      el("span", { lang }, text),
      !!price && el("small", {}, sentence(price)),
    );
  }
  if ("reached" in scene) {
    const tier = scene.reached;
    const text = tier ? say("book.reached", { number: tier.lanterns }) : say("book.short");
    return el("p", { class: "aside" }, icon("lantern"), text);
  }
  if ("picked" in scene) return el("p", { class: "said" }, sentence(scene.picked.says));
  const { text, effects: lines } = scene.outcome;
  const hidden = !text.length && !lines.length;
  return el("div", { class: "card story outcome", hidden }, story(text), effects(lines));
}

/**
 * @param {BookData} book
 * @param {Question} question
 * @param {(answer: number) => void} answer
 */
function drawQuestion(book, question, answer) {
  /** @type {(value: number, style: string, ...label: Child[]) => HTMLButtonElement} */
  const offer = (value, style, ...label) =>
    button(
      { class: style, "data-answer": value },
      once(() => answer(value)),
      ...label,
    );
  /** @type {(title: string, ...parts: Child[]) => HTMLElement} */
  const asked = (title, ...parts) =>
    el("section", { class: "stack", "data-ask": question.ask }, el("h2", {}, title), ...parts);
  /** @type {(yes: Child, no: Child) => HTMLElement} */
  const either = (yes, no) =>
    el("div", { class: "row" }, offer(1, "primary", yes), offer(0, "", no));
  /** @type {(least: number, most: number, orMore: boolean) => HTMLElement} */
  const keypad = (least, most, orMore) =>
    el(
      "div",
      { class: "keypad" },
      Array.from({ length: most - least + 1 }, (_, step) => least + step).map((count) =>
        offer(count, "", `${count}${orMore && count === most ? "+" : ""}`),
      ),
    );
  const numbers = (/** @type {Choice} */ { tiers }) =>
    tiers.map(({ lanterns, price }) =>
      el(
        "span",
        { class: "badge" },
        icon("lantern"),
        say("book.explore", { number: lanterns }),
        !!price && el("small", {}, sentence(price)),
      ),
    );

  switch (question.ask) {
    case "holds":
      return asked(
        book.questions[`${question.thing} ${question.least}`],
        either(say("yes"), say("no")),
      );
    case "joined":
      return asked(question.asks, either(say("yes"), say("no")));
    case "count": {
      const { thing, least, most } = question;
      const plenty = least + (thing === "hammer" || thing === "quill" ? 11 : 23);
      return asked(book.questions[thing], keypad(least, Math.min(most, plenty), false));
    }
    case "choice":
      return asked(
        say("book.choose"),
        question.choices.map((choice, position) => {
          const node = offer(
            position,
            "choice",
            el("strong", { lang: book.language }, choice.text),
            choice.terms.map((term) => el("small", {}, sentence(term))),
            choice.tiers.length > 0 && el("span", { class: "chips" }, numbers(choice)),
          );
          node.disabled = !question.open[position];
          return node;
        }),
      );
    case "lanterns": {
      const { choice, given, payable } = question;
      const bonus = given.reduce((sum, lanterns) => sum + lanterns, 0);
      const highest = Math.max(...choice.tiers.map((tier) => tier.lanterns));
      return asked(
        say("book.lanterns"),
        el("p", { class: "chips" }, numbers(choice)),
        choice.bonuses.map(
          ({ says }, at) => payable[at] && offer(-at - 1, "choice", sentence(says)),
        ),
        el(
          "p",
          { class: "muted" },
          say("book.lanterns_help"),
          bonus > 0 && el("strong", {}, ` ${say("book.bonus", { n: bonus })}`),
        ),
        keypad(0, Math.max(0, highest - bonus), true),
      );
    }
    case "pay":
      return asked(
        say("book.offer", { number: question.tier.lanterns }),
        either(sentence(question.tier.price ?? []), say("book.decline")),
      );
    case "pick":
      return asked(
        say("book.pick"),
        question.picks.map(({ says }, position) => offer(position, "choice", sentence(says))),
      );
  }
}

/**
 * @param {Ending} ending
 * @param {() => void} finish
 */
function drawEnding(ending, finish) {
  return el(
    "section",
    { class: "stack", "data-ending": ending },
    el(
      "div",
      { class: `card verdict ${ending}` },
      el("h2", {}, say(`book.${ending}`)),
      el("p", {}, say(`book.${ending}_help`)),
    ),
    button({ class: "primary" }, finish, say("book.next")),
  );
}
