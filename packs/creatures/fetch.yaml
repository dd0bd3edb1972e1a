name: Fetch
type: creature
art: fetch
system:
  terror: 5
  notes: |
    Your own double, seen across the street at dusk. Its hair is parted on the wrong side, and it is getting better at being you.
    To run it: have townsfolk thank or blame a hero for things that the hero never did. It avoids mirrors and its original until it is word perfect, and then it wants a private meeting.
  traits: { deftness: 3d8, nimbleness: 3d8, quickness: 3d8, strength: 2d8, vigor: 2d8,
            cognition: 4d10, knowledge: 2d6, mien: 3d10, smarts: 3d10, spirit: 2d8 }
  aptitudes: { "fightin:brawlin": 3, disguise: 6, bluff: 5, scrutinize: 4, sneak: 4, guts: 3 }
items:
  - name: Familiar hands
    type: weapon
    art: grasp
    system: { aptitude: "fightin:brawlin", damage: STR+1d4 }
  - name: Word Perfect
    type: ability
    system:
      modifiers:
        - { target: bluff, value: 1, perPoint: true, when: Passing as its original }
        - { target: disguise, value: 1, perPoint: true }
      description: Raise its level for each week that it has studied its original.
