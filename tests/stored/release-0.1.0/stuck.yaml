format: 1
kind: book
title: Stuck
ignore: [book/dead-end, book/endless-loop, book/farmable-loop]
language: en
caves:
  - {id: shaft, rolls: [well, door, mill, wheel, wall, wall]}
paragraphs:
  - id: well
    text: A well with a bucket.
    choices:
      - text: Wind it up
        requires: {has: rope, reputation: {min: 2}, skill: hammer, party: 3}
        bonus: [{lanterns: 1, cost: rope}]
        explore:
          - {lanterns: 3, pick: [fish, ore], set: [wet], goto: rim}
      - {text: Walk on, result: {gain: coin}}
  - id: rim
    text: The rim is slippery.
    choices:
      - {text: Tie on, requires: {has: rope}, result: {gain: fruit}}
      - {text: Throw the fish, requires: {has: fish}, result: {gain: fruit}}
  - id: door
    redirect: [{if: {keywords: [wet]}, goto: cellar}]
    text: A dry door.
    result: {gain: coin}
  - id: cellar
    text: Each stair leads to the one before.
    choices: [{text: Go down, goto: cellar}]
  - id: mill
    text: The mill grinds out coins.
    choices:
      - {text: Turn the handle, result: {gain: coin, goto: mill}}
      - {text: Leave, result: {ends: success}}
  - id: wheel
    text: A wheel over a pit.
    choices:
      - {text: Ride it, explore: [{lanterns: 9, gain: ore}], failure: {goto: pit}}
  - id: pit
    text: The way out has a price.
    choices: [{text: Pay, cost: 20 amethysts, result: {ends: success}}]
  - id: wall
    text: A blank wall.
    result: {goto: door}
