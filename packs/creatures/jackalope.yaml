name: Jackalope
type: creature
art: jackalope
system:
  terror: 7
  notes: |
    A jackrabbit with antlers. It is a good joke until it joins in the campfire song, in the voice of someone who is not there.
    To run it: use it to lead the posse off the trail and into something worse. It fights only when cornered, and it cannot pass a saucer of whiskey.
  traits: { deftness: 1d4, nimbleness: 4d12, quickness: 4d10, strength: 2d4, vigor: 2d6,
            cognition: 3d10, knowledge: 1d4, mien: 2d8, smarts: 3d8, spirit: 2d8 }
  aptitudes: { "fightin:brawlin": 2, dodge: 5, sneak: 5, search: 3, "performin:singing": 4, bluff: 4, guts: 1 }
  size: { base: 3 }
  pace: { base: 20 }
items:
  - name: Antlers
    type: weapon
    art: antlers
    system: { aptitude: "fightin:brawlin", damage: STR+1d6, description: It goes for the shins. }
  - name: Borrowed Voice
    type: ability
    system:
      happenings:
        - whom: other
          unless: opposed
          roll: scrutinize
          against: "performin:singing"
          lasts: minutes
          count: 10
          consequences:
            - { effect: text, amount: The target follows the voice off the trail }
