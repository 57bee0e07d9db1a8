// What the reader knows about the player in an encounter. It is
// above_and_below/encounter/explorer.py, except that pieces and holdings stay on the table: each
// quantity is only a range, which answers and rewards narrow or move. The truth is always in it.
/* exported Explorer */
"use strict";

class Explorer {
  /**
   * @param {Record<string, Quantity>} quantities
   * @param {Values} values those that are known
   */
  constructor(quantities, values) {
    this.quantities = quantities;
    /** Each sum, with its parts. @type {[string, string[]][]} */
    this.sums = Object.entries(quantities).flatMap(([key, { parts }]) =>
      parts ? [[key, parts]] : [],
    );
    /** It is replaced and never changed, so a supposition is cheap to drop. @type {Ranges} */
    this.ranges = {};
    this.put(values);
  }

  /** @type {(key: string, ranges?: Ranges) => Ends} */
  range(key, ranges = this.ranges) {
    const { least, most = Infinity, scope } = this.quantities[key];
    return ranges[key] ?? [least, scope ? least : most];
  }

  /** @param {Values} values */
  put(values) {
    const ranges = { ...this.ranges };
    for (const [key, value] of Object.entries(values)) {
      if (key in this.quantities) ranges[key] = [value, value];
    }
    this.ranges = this.reconciled(ranges) ?? ranges;
  }

  /** @returns {Values} of the quantities that the reader keeps */
  kept() {
    const kept = Object.keys(this.quantities).filter((key) => this.quantities[key].scope);
    return Object.fromEntries(kept.map((key) => [key, this.range(key)[0]]));
  }

  /**
   * Whether a test holds, or else the first question that it depends on.
   * @param {Test} test
   * @returns {Verdict}
   */
  meets(test) {
    if ("of" in test) {
      const { of: key, least = -Infinity, most = Infinity } = test;
      const [low, high] = this.range(key);
      if (Math.max(low, least) > Math.min(high, most)) return false;
      if (low < least) return { ask: "holds", key, least };
      return high <= most || { ask: "holds", key, least: most + 1 };
    }
    const decisive = "any" in test;
    const parts = ("any" in test ? test.any : test.all).map((part) => this.meets(part));
    if (parts.includes(decisive)) return decisive;
    return parts.find((part) => part !== !decisive) ?? !decisive;
  }

  /** @param {Test} test */
  mayMeet(test) {
    return this.supposing(test, this.ranges) !== null;
  }

  /** @param {Test} test which the table says holds */
  learn(test) {
    this.ranges = this.supposing(test, this.ranges) ?? this.ranges;
  }

  /** @param {Change} change If it has offers, any that is open may have been taken. */
  undergo(change) {
    this.ranges = this.after(change, this.ranges);
  }

  /**
   * @param {Test} test
   * @param {Ranges | null} ranges
   * @returns {Ranges | null} null if the test cannot hold
   */
  supposing(test, ranges) {
    if (!ranges) return null;
    if ("any" in test) return this.spanning(test.any.map((part) => this.supposing(part, ranges)));
    if ("all" in test) {
      for (const part of test.all) ranges = this.supposing(part, ranges);
      return ranges;
    }
    const { of: key, least = -Infinity, most = Infinity } = test;
    const [low, high] = this.range(key, ranges);
    const [from, to] = [Math.max(low, least), Math.min(high, most)];
    return from > to ? null : this.reconciled({ ...ranges, [key]: [from, to] });
  }

  /**
   * @param {Change} change
   * @param {Ranges} ranges
   * @returns {Ranges}
   */
  after(change, ranges) {
    if ("offers" in change) {
      const results = change.offers.map(({ test, changes }) => {
        const before = this.supposing(test, ranges);
        return before && changes.reduce((now, next) => this.after(next, now), before);
      });
      return this.spanning(results) ?? ranges;
    }
    const { add, to: key } = change;
    const { least, most = Infinity } = this.quantities[key];
    // V21, V32: a quantity stops at its ends, and then a sum moves by less.
    const moved = (/** @type {number} */ end) =>
      end === Infinity ? add : Math.max(least - end, Math.min(most - end, add));
    const [low, high] = this.range(key, ranges);
    const moves = [moved(low), moved(high)];
    /** @type {Ranges} */
    const next = { ...ranges, [key]: [low + moves[0], high + moves[1]] };
    for (const [sum] of this.sums.filter(([, parts]) => parts.includes(key))) {
      const [from, to] = this.range(sum, ranges);
      next[sum] = [from + Math.min(...moves), to + Math.max(...moves)];
    }
    return this.reconciled(next) ?? next;
  }

  /**
   * The narrowest ranges that hold each of the cases that are possible.
   * @param {(Ranges | null)[]} cases
   * @returns {Ranges | null}
   */
  spanning(cases) {
    const possible = cases.filter((ranges) => ranges !== null);
    /** @type {Ranges} */
    const span = {};
    for (const key of new Set(possible.flatMap(Object.keys))) {
      const ends = possible.flatMap((ranges) => this.range(key, ranges));
      span[key] = [Math.min(...ends), Math.max(...ends)];
    }
    return possible.length ? span : null;
  }

  /**
   * Narrow each sum by its parts, and each part by its sum.
   * @param {Ranges} ranges a fresh object, which is changed
   * @returns {Ranges | null} null if they contradict each other
   */
  reconciled(ranges) {
    for (const [sum, parts] of this.sums) {
      const each = parts.map((part) => this.range(part, ranges));
      /** @type {(end: 0 | 1, but?: number) => number} */
      const total = (end, but) =>
        each.reduce((all, one, at) => all + (at === but ? 0 : one[end]), 0);
      const [low, high] = this.range(sum, ranges);
      const [from, to] = [Math.max(low, total(0)), Math.min(high, total(1))];
      if (from > to) return null;
      ranges[sum] = [from, to];
      for (const [at, [least, most]] of each.entries()) {
        ranges[parts[at]] = [
          Math.max(least, from - total(1, at)),
          Math.min(most, to - total(0, at)),
        ];
      }
    }
    return ranges;
  }
}
