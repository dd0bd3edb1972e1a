name: Storekeeper
type: extra
art: storekeeper
system:
  occupation: Storekeeper
  notes: |
    Sells everything from coffee to coffin nails, and knows what each customer owes.
    To run them: the store is open as soon as their token is on the scene. Click Goods to change its stock and prices.
  cash: 300
  counter: { open: store }
  traits: { strength: 1d6, cognition: 3d8, knowledge: 3d6, mien: 2d8, smarts: 3d8 }
  aptitudes: { "fightin:brawlin": 2, persuasion: 3, scrutinize: 3, streetwise: 2, guts: 1 }
items:
  - { name: Axe handle, type: weapon, art: club, system: { aptitude: "fightin:brawlin", damage: STR+1d6, harm: either } }
  - { from: weapons, name: "Colt Army", system: { quantity: 2 } }
  - { from: weapons, name: "Colt Peacemaker", system: { quantity: 2 } }
  - { from: weapons, name: "Derringer", system: { quantity: 2 } }
  - { from: weapons, name: "Winchester '73", system: { quantity: 2 } }
  - { from: weapons, name: "Double-barrel shotgun", system: { quantity: 2 } }
  - { from: weapons, name: "Knife", system: { endless: true } }
  - { from: weapons, name: "Bowie knife", system: { endless: true } }
  - { from: weapons, name: "Dynamite", system: { quantity: 12 } }
  - { from: gear, name: "Buffalo coat", system: { endless: true, worn: false } }
  - { from: gear, name: "Chaps", system: { endless: true, worn: false } }
  - { from: gear, name: "Bedroll", system: { endless: true } }
  - { from: gear, name: "Bible", system: { endless: true } }
  - { from: gear, name: "Boots", system: { endless: true } }
  - { from: gear, name: "Box of 20 shells", system: { endless: true } }
  - { from: gear, name: "Box of 50 cartridges", system: { endless: true } }
  - { from: gear, name: "Canteen", system: { endless: true } }
  - { from: gear, name: "Deck of cards", system: { endless: true } }
  - { from: gear, name: "Doctor's bag", system: { endless: true } }
  - { from: gear, name: "Duster", system: { endless: true } }
  - { from: gear, name: "Gun belt and holster", system: { endless: true } }
  - { from: gear, name: "Hat", system: { endless: true } }
  - { from: gear, name: "Lantern", system: { endless: true } }
  - { from: gear, name: "Matches", system: { endless: true } }
  - { from: gear, name: "Pocket watch", system: { endless: true } }
  - { from: gear, name: "Quiver of 20 arrows", system: { endless: true } }
  - { from: gear, name: "Rope, 50 feet", system: { endless: true } }
  - { from: gear, name: "Saddle", system: { endless: true } }
  - { from: gear, name: "Shovel", system: { endless: true } }
  - { from: gear, name: "Spyglass", system: { endless: true } }
  - { from: gear, name: "Trail rations", system: { endless: true } }
  - { from: gear, name: "Whiskey", system: { endless: true } }
