format: 1
kind: book
title: The Lamp Fair
language: en
keywords:
  gate-down: {scope: world, name: "the gate, lowered"}
  stamped: {scope: encounter, name: a stamped hand}
  sworn: {name: the warden's oath}
counters:
  visits: {max: 2, name: calls on the warden}
  lamps: {max: 9, scope: world, name: lamps lit}
  turns: {max: 2, scope: encounter, name: turns of the drum}
components:
  buildings:
    - {id: wick-stall, name: Wick Stall, type: reward, cost: 0, gain: rope, reputation: 1}
    - {id: lamp-cellar, name: Lamp Cellar, type: outpost, cost: 1}
    - {id: oil-store, name: Oil Store, type: house, cost: 1, reputation: 2}
  villagers:
    - {id: juggler, name: Juggler, type: special, faces: {1: 1}, reputation: 2}
caves:
  - {id: fairground, rolls: [warden, drum, barter, deeds, troupe, well]}
paragraphs:
  - id: warden
    number: 1
    redirect:
      - {if: {counters: {visits: {min: 2}}}, goto: oath}
    text: The warden counts heads at the gate.
    choices:
      - {text: Nod to her, result: {count: {visits: 1, lamps: 2}}}
      - text: Lower the gate
        requires: {round: {min: 3}, without: [gate-down]}
        result: {set: [gate-down], others: {lose: good}}
      - {text: Climb over, requires: {keywords: [gate-down]}, result: {gain: good}}
      - {text: Show your friend, requires: {villager: juggler}, result: {gain: pot}}
      - {text: Claim the night watch, requires: {keywords: [sworn], counters: {lamps: {min: 6}}}, result: {gain: coin}}
      - {text: Pay in kind, cost: good, result: {gain: cider}}
  - id: oath
    text: She knows your face by now.
    result: {set: [sworn], reset: [visits]}
  - id: drum
    number: 2
    text: A drum full of tickets.
    choices:
      - text: Back a ticket
        requires: {counters: {turns: {max: 1}}}
        stake: {of: [coins, ore], up_to: 2}
        table:
          - {rolls: [1, 2, 3], text: A blank., count: {turns: 1}, set: [stamped], goto: drum}
          - {rolls: [4], text: The drum bursts., ends: failure}
          - {rolls: [5, 6], text: A gilt edge!, payout: 3}
      - {text: Ask for your money back, requires: {keywords: [stamped]}, result: {payout: 1}}
      - {text: Boast of your ore, requires: {has: ore}, result: {gain: reputation}}
      - {text: Walk on, result: {}}
  - id: barter
    number: 3
    text: Everything here is swapped.
    choices:
      - {text: Swap blind, result: {lose: good, gain: good, goto: barter}}
      - {text: Swap two for a coin, cost: 2 goods, stake: {of: [fish], up_to: 1}, goto: barter}
      - {text: Show a fish, requires: {has: fish}, result: {gain: coin}}
      - {text: Show a full bag, requires: {has: 3 goods}, result: {gain: 2 coins}}
      - text: Haggle
        bonus: [{lanterns: 2, cost: good}, {lanterns: 1, per: rope}]
        explore:
          - {lanterns: 2, pick: [2 goods, potion], goto: barter}
          - {lanterns: 5, cost: "fish, good", gain: amethyst, goto: barter}
      - {text: Walk on, result: {}}
  - id: deeds
    number: 4
    text: A clerk hands out deeds.
    choices:
      - {text: Ask for the stall, result: {build: wick-stall, goto: guild}}
      - {text: Ask for anything, result: {build: {up_to: 1}, goto: guild}}
      - {text: Take one and run, result: {build: {up_to: 9}}}
  - id: troupe
    number: 5
    text: A troupe is breaking up.
    choices:
      - {text: Bring one to the guild, result: {recruit: juggler, goto: guild}}
      - {text: Bring one home, result: {recruit: juggler}}
  - id: guild
    text: The guild looks you over.
    choices:
      - {text: Speak as a trader, requires: {building: wick-stall}, result: {gain: 3 coins}}
      - {text: Speak as a worthy, requires: {reputation: {min: -1}}, result: {gain: paper}}
      - {text: Offer a cave, requires: {has: cave}, result: {gain: ore}}
      - {text: Go back to the clerk, goto: deeds}
      - {text: Walk on, result: {}}
  - id: well
    number: 6
    text: A wishing well.
    table:
      - {rolls: [1, 2, 3], text: Warm steam., heal: 1}
      - {rolls: [4, 5, 6], text: An echo., manual: {text: Swap seats with a neighbour., worth: 1}}
