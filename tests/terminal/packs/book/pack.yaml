format: 1
kind: book
title: The Ferry
language: en
caves:
  - {id: landing, rolls: [ferry, ferry, ferry, nest, nest, nest]}
paragraphs:
  - id: ferry
    text: A ferry waits on black water.
    choices:
      - text: Row it yourself
        bonus: [{lanterns: 1, cost: 1 coin}]
        explore:
          - {lanterns: 2, text: Under the seat lies a parcel., pick: [fish, rope, potion]}
          - {lanterns: 3, cost: 1 coin, gain: ore, goto: nest}
        failure: {injure: 1}
      - text: Walk round
        result: {gain: 2 mushrooms, ends: success}
  - id: nest
    text: Something purrs in a nest of string.
    choices:
      - text: Coax it out
        explore:
          - {lanterns: 2, recruit: cave-cat, gain: cider}
        failure: {injure: 1, lose: reputation}
      - text: Leave it be
        result: {gain: reputation, ends: failure}
