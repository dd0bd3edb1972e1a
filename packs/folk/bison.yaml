name: Bison
type: creature
art: bison
system:
  notes: |
    A ton of bad temper that can outrun a pony over a quarter mile.
    To run it: a raised tail is the only warning. Treat a herd as weather, and ask where the posse means to be when it arrives.
  traits: { deftness: 1d4, nimbleness: 2d8, quickness: 1d6, strength: 4d12+2, vigor: 4d12,
            cognition: 1d8, knowledge: 1d4, mien: 2d8, smarts: 1d4, spirit: 2d8 }
  aptitudes: { "fightin:brawlin": 2, swimmin: 2, guts: 3 }
  size: { base: 12 }
  pace: { base: 18 }
  ride: { seats: 0 }
items:
  - name: Horns
    type: weapon
    art: antlers
    system: { aptitude: "fightin:brawlin", damage: STR+1d8, hands: 0 }
  - name: Winter coat
    type: armor
    art: armor
    system: { armor: 0, lightArmor: 2, covers: { head: true, guts: true, leftArm: true, rightArm: true, leftLeg: true, rightLeg: true } }
