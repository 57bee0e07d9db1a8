format: 1
kind: book
title: Lopsided
language: en
rules: {starting_coins: [40, 5]}
caves:
  - {id: shaft, rolls: [pool, pool, pool, ledge, ledge, ledge]}
paragraphs:
  - id: pool
    text: Something glints in the pool.
    choices:
      - {text: Fish for it, explore: [{lanterns: 3, gain: "2 coins, fish", set: [wet]}]}
      - {text: Dive for it, explore: [{lanterns: 2, gain: "20 coins, 9 amethysts"}]}
      - {text: Buy the pool, requires: {keywords: [wet], has: 20 pots}, result: {gain: coin}}
  - id: ledge
    text: Somebody calls for help from a ledge.
    choices: [{text: Climb up, explore: [{lanterns: 3, gain: "rope, reputation"}]}]
