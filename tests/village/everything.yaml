# A book that uses every construct, and brings up every kind of decision often.
format: 1
kind: book
title: The Flooded Works
language: en
keywords:
  sluice-open: {scope: world, name: the open sluice}
  ticket: {name: a ferry ticket}
  soaked: {scope: encounter, name: wet boots}
counters:
  tide: {max: 3, scope: world, name: the water level}
  favour: {max: 2, name: the keeper's favour}
  throws: {max: 2, scope: encounter, name: throws taken}
components:
  buildings:
    - {id: lock-house, name: Lock House, type: reward, income: 1, stock: 2 fish, gain: potion}
    - {id: eel-hut, name: Eel Hut, type: outpost, cost: 4, stock: fish, refreshes: true}
    - {id: garden, name: Garden, type: starting, cost: 0, stock: "fruit, pot", refreshes: true}
caves:
  - {id: works, rolls: [sluice, skittles, keeper, yard, baths, ferry]}
  - {id: weir, rolls: [ladder, ladder, yard, baths, sluice, drift]}
paragraphs:
  - id: sluice
    text: A wheel holds back the water.
    redirect:
      - {if: {counters: {tide: {min: 3}}}, goto: ebb}
    choices:
      - text: Turn the wheel
        result: {others: {lose: good, gain: coin}, set: [sluice-open], count: {tide: 1}}
      - text: Net what floats by, for everyone
        requires: {keywords: [sluice-open], round: {min: 2}}
        result: {gain: 2 goods, others: {gain: good}}
  - id: ebb
    text: The water has had enough.
    result: {lose: good, clear: [sluice-open], reset: [tide]}
  - id: skittles
    text: Nine pins and a crooked lane.
    choices:
      - text: Bet on a throw
        requires: {counters: {throws: {max: 1}}}
        stake: {of: [coins, good], up_to: 2}
        table:
          - {rolls: [1, 2], text: Into the gutter., ends: failure}
          - {rolls: [3, 4], text: A wobble., payout: 1, count: {throws: 1}, goto: skittles}
          - {rolls: [5, 6], text: All nine fall., payout: 3}
      - {text: Set up the pins, result: {gain: coin}}
  - id: keeper
    text: The lock keeper wants to retire.
    redirect:
      - {if: {counters: {favour: {min: 1}}}, goto: deeds}
    choices:
      - {text: Bring her something, cost: good, result: {gain: 3 coins, count: {favour: 1}}}
      - {text: Oil the gates, explore: [{lanterns: 2, gain: rope, count: {favour: 1}}]}
  - id: deeds
    text: She hands you the keys.
    result: {build: lock-house, reset: [favour]}
  - id: yard
    text: Builders wait for orders.
    choices:
      - {text: Give some, result: {build: {up_to: 5}}}
      - {text: Ask for a hut, explore: [{lanterns: 2, gain: cave, build: eel-hut}]}
      - {text: Collect the rent, requires: {building: lock-house}, result: {gain: 4 coins}}
  - id: baths
    text: The steps down to the baths are slippery.
    result: {injure: 2, set: [soaked], goto: steam}
  - id: steam
    text: Steam fills the room.
    table:
      - {rolls: [1], text: You see nothing yet., goto: steam}
      - {rolls: [2, 3, 4, 5], heal: 1, pick: [good, 2 coins]}
      - {rolls: [6], heal: 1, recruit: glogo, goto: ladder}
  - id: ferry
    text: The ferry is about to leave.
    choices:
      - {text: Queue, result: {set: [ticket], manual: {text: Swap seats with a neighbour., worth: 2}}}
      - {text: Board, requires: {keywords: [ticket]}, result: {gain: paper, clear: [ticket]}}
  - id: ladder
    text: A ladder climbs into the dark.
    choices:
      - text: Climb
        bonus:
          - {lanterns: 2, cost: good}
          - {lanterns: 1, if: {villager: glogo}}
          - {lanterns: 1, if: {without: [soaked]}}
        explore:
          - {lanterns: 3, gain: mushroom}
          - {lanterns: 5, cost: good, gain: "ore, 3 coins"}
  - id: drift
    text: Driftwood turns in the current.
    table:
      - {rolls: [1, 2, 3], gain: 2 coins}
      - {rolls: [4, 5, 6], gain: good}
