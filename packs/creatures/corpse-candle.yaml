name: Corpse Candle
type: creature
art: corpse-candle
system:
  terror: 3
  notes: |
    A small blue flame at the height of a carried lantern. It walks the road that a funeral is about to take.
    To run it: start it at the door of someone the posse likes, three nights before the murder. It burns only those who stand in its way, and goes out if they change what is coming.
  traits: { deftness: 2d6, nimbleness: 4d10, quickness: 3d10, strength: 1d4, vigor: 2d4,
            cognition: 3d8, knowledge: 1d6, mien: 2d8, smarts: 2d6, spirit: 3d8 }
  aptitudes: { "fightin:brawlin": 2, dodge: 5, sneak: 3 }
  size: { base: 2 }
  pace: { base: 6 }
items:
  - name: Cold flame
    type: weapon
    art: lantern
    system: { aptitude: "fightin:brawlin", damage: 2d4, hands: 0, supernatural: true, tags: cold }
  - { from: abilities, name: Flight, system: { modifiers: [{ target: flight, value: 6 }] } }
