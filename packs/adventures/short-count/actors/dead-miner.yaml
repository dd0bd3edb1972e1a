name: Dead Miner
type: creature
art: dead-miner
system:
  terror: 7
  sight: grotesque
  minor: true
  notes: |
    Dead since February and still on shift, with his brass check on a cord around his neck.
    To run them: they bear no malice, and strike only those who come near the desk or hurt the Tallyman. One who is called by name and told that his shift is over lies down for good.
  traits: { deftness: 1d6, nimbleness: 2d6, quickness: 1d6, strength: 3d8, vigor: 2d8,
            cognition: 1d6, knowledge: 1d4, mien: 1d6, smarts: 1d4, spirit: 2d6 }
  aptitudes: { "fightin:brawlin": 2, "trade:mining": 4 }
  pace: { base: 4 }
items:
  - { name: Worn pick, type: weapon, art: tomahawk, system: { aptitude: "fightin:brawlin", damage: STR+1d6 } }
  - { from: abilities, name: Undead }
  - { from: abilities, name: Fearless }
