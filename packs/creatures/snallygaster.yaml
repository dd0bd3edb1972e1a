name: Snallygaster
type: creature
art: snallygaster
system:
  terror: 7
  notes: |
    Half bird and half reptile, with a beak like a plowshare and a mouthful of feelers. Its cry is often taken for a train, far from any track.
    To run it: it stoops, snatches and climbs, so the fight is about getting someone back before the drop is too long. It will not fly over a seven-pointed star.
  traits: { deftness: 2d6, nimbleness: 3d10, quickness: 3d8, strength: 3d12, vigor: 3d10,
            cognition: 4d10, knowledge: 1d4, mien: 3d10, smarts: 1d6, spirit: 2d8 }
  aptitudes: { "fightin:brawlin": 4, dodge: 3, search: 4, overawe: 3, guts: 3 }
  size: { base: 10 }
  pace: { base: 6 }
items:
  - name: Iron beak
    type: weapon
    art: bite
    system: { aptitude: "fightin:brawlin", damage: STR+1d8, hands: 0 }
  - name: Talons
    type: weapon
    art: claws
    system: { aptitude: "fightin:brawlin", damage: STR+1d6 }
  - { from: abilities, name: Flight, system: { modifiers: [{ target: flight, value: 24 }] } }
  - name: Snatched
    type: ability
    art: grasp
    system:
      happenings:
        - { when: hit, weapon: Talons, raises: 1, lasts: escape, consequences: [{ effect: hold }] }
