name: Locust Man
type: creature
art: locust-man
system:
  terror: 9
  sight: grotesque
  notes: |
    A tall stranger in a duster, who asks in a dry whisper how the wheat is coming on. There is nobody in the coat but forty thousand grasshoppers.
    To run it: it offers to spare one farm if the farmer will name another. Let the posse arrive when half the valley has said yes. Bullets do nothing, but smoke or a blast scatters it and frost kills it.
  traits: { deftness: 2d6, nimbleness: 3d8, quickness: 3d10, strength: 2d8, vigor: 4d10,
            cognition: 3d8, knowledge: 2d6, mien: 3d10, smarts: 2d8, spirit: 2d8 }
  aptitudes: { "fightin:brawlin": 4, dodge: 3, disguise: 2, persuasion: 2, overawe: 4 }
  pace: { base: 12 }
items:
  - name: Swarm over
    type: weapon
    art: bite
    system: { aptitude: "fightin:brawlin", damage: 3d6, hands: 0 }
  - { from: abilities, name: Swarm }
  - { from: abilities, name: Fearless }
  - { from: abilities, name: Flight, system: { modifiers: [{ target: flight, value: 12 }] } }
  - name: Smoke and Frost
    type: ability
    system:
      happenings:
        - when: always
          consequences:
            - { effect: weakness, amount: full, tags: [smoke, fire] }
            - { effect: weakness, amount: double, tags: [cold] }
