- name: Don't Get 'Im Riled
  type: edge
  system:
    points: 2
    description: "Hurting you is a mistake. The worse off you are, the harder you hit."
    modifiers: [{ target: riledDice, value: 1 }]
- name: Level-Headed
  type: edge
  system:
    points: 5
    description: "You keep your wits when the lead flies. If your lowest Action Card is under an 8 you trade it for a fresh one, unless you drew the black joker."
    modifiers: [{ target: redraws, value: 1 }]
- name: Nerves o' Steel
  type: edge
  system:
    points: 1
    description: "Fear does everything to you that it does to others, except move your feet."
    modifiers: [{ target: standsFast, value: 1 }]
- name: Sand
  type: edge
  system:
    points: 1
    maxPoints: 5
    description: "You get knocked down often, and counted out seldom."
    modifiers: [{ target: stun, value: 1, perPoint: true }]
- name: Thick-Skinned
  type: edge
  system:
    points: 3
    excludes: Thin-Skinned
    description: "Pain is slow to get your attention."
    modifiers: [{ target: wounded, value: 1 }]
- name: Born on Horseback
  type: edge
  system:
    points: 3
    description: "You shoot as well from the saddle as from the ground."
    modifiers: [{ target: mounted, value: 2 }]
- name: Two-Fisted
  type: edge
  system:
    points: 3
    description: "Either hand will do."
    modifiers: [{ target: offHand, value: 4 }]
- name: Two-Gun Kid
  type: edge
  system:
    points: 3
    needs: Two-Fisted
    excludes: Two-Gun Kid
    description: "You have practiced with a gun in each hand."
    modifiers: [{ target: twoWeapons, value: 1 }]
- name: Two-Gun Kid (master)
  type: edge
  system:
    points: 5
    needs: Two-Fisted
    excludes: Two-Gun Kid
    description: "Two guns are no more trouble to you than one."
    modifiers: [{ target: twoWeapons, value: 2 }]
