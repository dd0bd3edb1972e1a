name: Gambler
type: extra
art: gambler
system:
  occupation: Gambler
  notes: |
    Sits facing the door and knows when the next stage leaves.
    To run them: they know who in town is suddenly rich or suddenly desperate, and will sell it. In trouble they fire under the table and leave by the window.
  cash: 120
  traits: { deftness: 3d10, nimbleness: 2d6, quickness: 3d8, strength: 1d6, vigor: 2d6,
            cognition: 3d10, knowledge: 2d6, mien: 3d8, smarts: 4d8, spirit: 2d6 }
  aptitudes: { "shootin:pistol": 2, gamblin: 5, sleightOfHand: 4, bluff: 4, scrutinize: 4, streetwise: 3, guts: 1 }
items:
  - name: Derringer
    type: weapon
    art: revolver
    system: { aptitude: "shootin:pistol", damage: 3d6, shots: 2, rateOfFire: 2, rangeIncrement: 5 }
