format: 1
kind: book
title: The Lower Ferry
language: en
components:
  buildings:
    - {id: lamp-room, type: starting, cost: 0, rerolls: 1, beds: 1, stock: fish, refreshes: true}
caves:
  - {id: landing, rolls: [ferry, ferry, spring, spring, slide, den]}
  - {id: stairs, rolls: [spring, slide, slide, den, den, ferry]}
paragraphs:
  - id: ferry
    redirect:
      - {if: {keywords: [owed]}, goto: debt}
    text: The ferry is tied up on the wrong side.
    choices:
      - text: Swim over for it
        bonus:
          - {lanterns: 1, per: fish}
          - {lanterns: 1, if: {skill: hammer}}
          - {lanterns: 2, cost: coin}
        explore:
          - {lanterns: 2, pick: [rope, 3 coins, potion], goto: slide}
          - {lanterns: 4, cost: coin, recruit: cheapest, gain: cider}
        failure: {injure: 1, lose: "2 coins, reputation"}
      - {text: Call for it on credit, result: {set: [owed], gain: ore}}
  - id: debt
    text: The ferryman has a good memory.
    choices:
      - {text: Settle up, cost: 2 coins, result: {clear: [owed], gain: 2 reputation}}
      - {text: Run, result: {lose: reputation, injure: 1, ends: failure}}
  - id: spring
    text: The spring stands up and asks for work.
    choices:
      - {text: Take her on, result: {recruit: liquid-woman, goto: gate}}
      - text: Ask who else is about
        explore:
          - {lanterns: 2, recruit: cave-cat, pick: [fruit, paper]}
          - {lanterns: 4, recruit: metal-man, injure: 1}
  - id: gate
    text: The gatekeeper has heard of you.
    choices:
      - {text: Wish him good day, requires: {reputation: {min: 0}}, result: {gain: amethyst}}
      - {text: Use the side door, requires: {reputation: {max: -1}}, result: {gain: pot}}
  - id: slide
    text: The floor tilts, and keeps tilting.
    result: {lose: fish, pick: [mushroom, reputation], injure: 1, recruit: glogo, goto: den}
  - id: den
    text: Something large has just left.
    failure: {injure: 2}
    choices:
      - text: Search the bedding
        explore:
          - {lanterns: 3, gain: "2 coins, potion"}
          - {lanterns: 5, cost: cave, gain: 2 ore}
      - text: Buy your way out
        requires: {any: [{has: 4 coins}, {party: 3, skill: quill}]}
        result: {lose: coin, gain: cave}
