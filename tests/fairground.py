"""A small book with tables, stakes, counters, scopes and free buildings."""

FAIR = """\
keywords:
  flood: {scope: world, name: the flood}
  dizzy: {scope: encounter}
counters:
  debt: {max: 3, name: what you owe}
  spins: {max: 2, scope: encounter}
components:
  buildings:
    - {id: stall, name: Stall, type: reward, cost: 0, reputation: 1}
caves:
  - {id: fair, rolls: [wheel, wheel, dice, dice, bailiff, ladder]}
paragraphs:
  - id: dice
    text: Bone dice.
    choices:
      - text: Bet
        cost: good
        stake: {of: [coins, ore], up_to: 2}
        table:
          - {rolls: [1, 2], text: You lose., count: {debt: 1}, set: [flood], ends: failure}
          - {rolls: [3, 4, 5, 6], text: You win., goto: winnings}
      - {text: Watch, result: {gain: good}}
  - {id: winnings, text: He counts it out., result: {payout: 3}}
  - id: wheel
    text: A painted wheel.
    redirect: [{if: {keywords: [dizzy], counters: {spins: {min: 2}}}, goto: nurse}]
    table:
      - {rolls: [1], injure: 1, set: [dizzy], count: {spins: 1}, goto: wheel}
      - {rolls: [2, 3], build: {up_to: 7}}
      - {rolls: [4, 5, 6], recruit: glogo}
  - {id: nurse, text: A nurse., result: {heal: 1}}
  - id: bailiff
    text: The bailiff.
    choices:
      - text: Work it off
        requires: {counters: {debt: {min: 2}}, round: {min: 4}}
        result: {build: stall, reset: [debt], clear: [flood]}
      - {text: Sell up, requires: {building: stall, keywords: [flood]}, result: {gain: 2 coins}}
      - {text: Leave, result: {}}
  - id: ladder
    text: A greasy ladder.
    choices:
      - text: Climb
        bonus: [{lanterns: 20, if: {villager: glogo}}, {lanterns: 9, cost: good}]
        explore: [{lanterns: 9, text: The top., cost: good, gain: potion}]
"""
