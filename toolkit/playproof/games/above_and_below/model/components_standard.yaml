# The standard set. A pack's `components` adds to it, and replaces any entry whose id it repeats.
tracks:
  points: [1, 1, 2, 3, 4, 4, 5, 6]
  base_income: 4
  income: [5, 6, 6, 7, 7, 8, 8, 8]
  reputation: [-2, -1, 0, 0, 0, 0, 1, 2, 3, 4, 5, 7]
  villager_prices: [2, 3, 3, 4, 5]

villagers:
  - {id: builder, name: Builder, type: starting, hammer: true, faces: {4: 1}}
  - {id: scholar, name: Scholar, type: starting, quill: true, faces: {2: 1}}
  - {id: scout, name: Scout, type: starting, faces: {1: 1, 3: 2}}

  - {id: thatcher, name: Thatcher, hammer: true, faces: {1: 1, 5: 2}}
  - {id: mason, name: Mason, hammer: true, faces: {3: 2}}
  - {id: cooper, name: Cooper, hammer: true, faces: {1: 1, 4: 2}}
  - {id: wheelwright, name: Wheelwright, hammer: true, faces: {2: 1, 5: 3}}
  - {id: smith, name: Smith, hammer: true, faces: {4: 3}}
  - {id: joiner, name: Joiner, hammer: true, faces: {2: 2}}
  - {id: clerk, name: Clerk, quill: true, faces: {1: 1, 4: 2}}
  - {id: midwife, name: Midwife, quill: true, faces: {2: 2}}
  - {id: mapmaker, name: Mapmaker, quill: true, faces: {1: 1, 5: 3}}
  - {id: storyteller, name: Storyteller, quill: true, faces: {2: 1, 4: 3}}
  - {id: tinker, name: Tinker, hammer: true, quill: true, faces: {1: 1, 5: 2}}
  - {id: surveyor, name: Surveyor, hammer: true, quill: true, faces: {3: 2}}
  - {id: goatherd, name: Goatherd, faces: {1: 1, 4: 3}}
  - {id: lamplighter, name: Lamplighter, faces: {1: 2}}
  - {id: well-digger, name: Well Digger, faces: {1: 2, 6: 3}}
  - {id: poacher, name: Poacher, faces: {3: 3}}
  - {id: sweep, name: Sweep, faces: {2: 2, 5: 3}}
  - {id: bat-catcher, name: Bat Catcher, faces: {2: 1, 4: 3}}

  - {id: liquid-woman, name: Liquid Woman, type: special, faces: {1: 2, 4: 4}, reputation: -1}
  - {id: glogo, name: Glogo, type: special, hammer: true, faces: {1: 1, 4: 2}, discount: 1}
  - {id: cave-cat, name: Cave Cat, type: special, count: 2, faces: {1: 2, 4: 3}, refuses: 2}
  - {id: metal-man, name: Metal Man, type: special, count: 2, faces: {1: 1, 5: 2}, rests_alone: true}

buildings:
  - {id: starting-house, name: Starting House, type: starting, cost: 0, beds: 3}

  - {id: hayloft, name: Hayloft, type: house, cost: 4, beds: 1}
  - {id: lean-to, name: Lean-to, type: house, cost: 4, beds: 1}
  - {id: turf-hut, name: Turf Hut, type: house, cost: 5, beds: 1, points: 1}
  - {id: plum-cottage, name: Plum Cottage, type: house, cost: 7, beds: 1, stock: fruit}
  - {id: boathouse, name: Boathouse, type: house, cost: 7, beds: 1, stock: fish}
  - {id: sickroom, name: Sickroom, type: house, cost: 5, beds: 1, gain: potion}
  - {id: bunkhouse, name: Bunkhouse, type: house, cost: 7, beds: 2}
  - {id: longhouse, name: Longhouse, type: house, cost: 8, beds: 2, points: 1}
  - {id: wayside-inn, name: Wayside Inn, type: house, cost: 7, beds: 1, income: 1}
  - {id: almshouse, name: Almshouse, type: house, cost: 5, beds: 1, reputation: 1}
  - {id: farmstead, name: Farmstead, type: house, cost: 10, beds: 1, income: 2}
  - {id: egg-stall, name: Egg Stall, type: house, cost: 3, income: 1}
  - {id: windmill, name: Windmill, type: house, cost: 7, income: 2, points: 1}
  - {id: berry-patch, name: Berry Patch, type: house, cost: 4, stock: 2 fruit}
  - {id: smokehouse, name: Smokehouse, type: house, cost: 8, beds: 1, stock: 2 fish}
  - {id: kiln, name: Kiln, type: house, cost: 8, beds: 1, stock: 2 pots}
  - {id: ropewalk, name: Ropewalk, type: house, cost: 4, stock: 2 ropes}
  - {id: rag-mill, name: Rag Mill, type: house, cost: 4, stock: 2 paper}
  - {id: orchard, name: Orchard, type: house, cost: 9, stock: fruit, refreshes: true}
  - {id: millpond, name: Millpond, type: house, cost: 9, stock: fish, refreshes: true}
  - {id: pottery, name: Pottery, type: house, cost: 9, stock: pot, refreshes: true}
  - {id: herb-garden, name: Herb Garden, type: house, cost: 4, each_round: potion, points: 1}
  - {id: bandstand, name: Bandstand, type: house, cost: 4, reputation: 2}
  - {id: dovecote, name: Dovecote, type: house, cost: 4, beds: 1}
  - {id: bell-tower, name: Bell Tower, type: house, cost: 9, beds: 1, points: 4}

  - {id: hammock-nook, name: Hammock Nook, type: outpost, cost: 4, beds: 1, points: 1}
  - {id: dry-ledge, name: Dry Ledge, type: outpost, cost: 8, beds: 2, points: 1}
  - {id: warm-spring, name: Warm Spring, type: outpost, cost: 8, beds: 1, each_round: potion, points: 1}
  - {id: toll-rope, name: Toll Rope, type: outpost, cost: 3, income: 1, points: 1}
  - {id: salt-pan, name: Salt Pan, type: outpost, cost: 7, income: 2, points: 1}
  - {id: spore-bed, name: Spore Bed, type: outpost, cost: 4, stock: 2 mushrooms}
  - {id: blind-pool, name: Blind Pool, type: outpost, cost: 4, stock: 2 fish}
  - {id: clay-bank, name: Clay Bank, type: outpost, cost: 4, stock: 2 pots}
  - {id: root-gallery, name: Root Gallery, type: outpost, cost: 4, stock: 2 ropes}
  - {id: wasp-loft, name: Wasp Loft, type: outpost, cost: 4, stock: 2 paper}
  - {id: rusty-seam, name: Rusty Seam, type: outpost, cost: 7, stock: 2 ore}
  - {id: geode, name: Geode, type: outpost, cost: 7, stock: 2 amethysts}
  - {id: glitter-crack, name: Glitter Crack, type: outpost, cost: 5, stock: amethyst}
  - {id: mushroom-terrace, name: Mushroom Terrace, type: outpost, cost: 8, stock: mushroom, refreshes: true}
  - {id: silk-cave, name: Silk Cave, type: outpost, cost: 8, stock: rope, refreshes: true}
  - {id: pulp-vat, name: Pulp Vat, type: outpost, cost: 8, stock: paper, refreshes: true}
  - {id: deep-shaft, name: Deep Shaft, type: outpost, cost: 11, stock: ore, refreshes: true}
  - {id: violet-vault, name: Violet Vault, type: outpost, cost: 11, stock: amethyst, refreshes: true}
  - {id: glow-worm-farm, name: Glow-worm Farm, type: outpost, cost: 3, rerolls: 1, points: 1}
  - {id: base-camp, name: Base Camp, type: outpost, cost: 8, beds: 1, rerolls: 2, points: 1}
  - {id: drip-still, name: Drip Still, type: outpost, cost: 3, gain: 2 potions, points: 1}
  - {id: rescue-post, name: Rescue Post, type: outpost, cost: 5, reputation: 2}
  - {id: painted-hall, name: Painted Hall, type: outpost, cost: 7, points: 4}
  - {id: stone-organ, name: Stone Organ, type: outpost, cost: 10, reputation: 1, points: 4}

  - {id: tool-shed, name: Tool Shed, type: key, cost: 3, coins_per_build: 1}
  - {id: map-room, name: Map Room, type: key, cost: 3, coins_per_explore: 1}
  - {id: schoolroom, name: Schoolroom, type: key, cost: 2, trains_ready: true}
  - {id: taproom, name: Taproom, type: key, cost: 1, spends_as_coins: [cider], points: 1}
  - {id: apothecary, name: Apothecary, type: key, cost: 2, spends_as_coins: [potion], gain: potion}
  - {id: candle-works, name: Candle Works, type: key, cost: 2, rerolls: 1}
  - {id: jam-kitchen, name: Jam Kitchen, type: key, cost: 3, income_per: fruit, points: 1}
  - {id: fish-market, name: Fish Market, type: key, cost: 5, income_per: fish, points: 3}
  - {id: cider-press, name: Cider Press, type: key, cost: 3, each_round: cider, points: 1}

  - {id: moot-hall, name: Moot Hall, type: star, cost: 14, points: 2, points_per: {house: 1}}
  - {id: winding-house, name: Winding House, type: star, cost: 13, points: 4, points_per: {cave: 1}}
  - {id: feast-barn, name: Feast Barn, type: star, cost: 13, points: 3, points_per: {villager: 1}}
  - {id: great-larder, name: Great Larder, type: star, cost: 18, points: 2, points_per: {good: 1}}
  - {id: assay-office, name: Assay Office, type: star, cost: 12, points: 4, points_per: {ore: 2, amethyst: 2}}
  - {id: bath-house, name: Bath House, type: star, cost: 11, points: 4, points_per: {potion: 1, outpost: 1}}
