# What the search bot supposes a book to be like, since it may not look at the real one.
format: 1
kind: book
title: An Imagined Book
language: en
caves:
  - {id: first, rolls: [fruit, fish, mushroom, thanks, purse, barrel]}
  - {id: second, rolls: [thanks, purse, barrel, fruit, fish, mushroom]}
paragraphs:
  - id: fruit
    text: An orchard.
    choices:
      - {text: Stay low, explore: [{lanterns: 3, gain: "coin, fruit"}]}
      - {text: Climb, explore: [{lanterns: 5, gain: "coin, rope, reputation"}]}
  - id: fish
    text: A lake.
    choices:
      - {text: Wade, explore: [{lanterns: 3, gain: "coin, fish"}, {lanterns: 5, gain: "2 coins, pot"}]}
      - {text: Dive, explore: [{lanterns: 7, gain: "3 coins, amethyst, reputation"}]}
  - id: mushroom
    text: A thicket.
    choices:
      - {text: Pick, explore: [{lanterns: 3, gain: "coin, mushroom"}]}
      - {text: Push on, explore: [{lanterns: 6, gain: "2 coins, ore, reputation"}]}
  - id: thanks
    text: A stranger.
    choices:
      - text: Help
        explore: [{lanterns: 2, gain: "coin, reputation"}, {lanterns: 4, gain: "paper, reputation"}]
  - id: purse
    text: A market.
    choices:
      - text: Haggle
        explore: [{lanterns: 3, gain: 2 coins}, {lanterns: 5, gain: "coin, rope, reputation"}]
  - id: barrel
    text: A cellar.
    choices:
      - text: Search
        explore: [{lanterns: 3, gain: "coin, reputation"}, {lanterns: 4, gain: "coin, pot"}]
