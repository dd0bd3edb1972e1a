name: Mule
type: creature
art: mule
system:
  notes: |
    Carries two hundred pounds all day, and has opinions.
    To run it: it never bolts. It stops, and where a mule will not go, the posse should ask why.
  traits: { deftness: 1d4, nimbleness: 2d8, quickness: 1d6, strength: 3d10, vigor: 3d12,
            cognition: 3d8, knowledge: 1d4, mien: 1d6, smarts: 2d8, spirit: 3d8 }
  aptitudes: { "fightin:brawlin": 2, climbin: 2, guts: 3 }
  size: { base: 9 }
  pace: { base: 12 }
  ride: { seats: 1 }
items:
  - name: Kick
    type: weapon
    art: hooves
    system: { aptitude: "fightin:brawlin", damage: STR+1d4, hands: 0 }
