- name: Buzzard's Patience
  type: harrowedPower
  system:
    duration: While motionless
    description: No breath, no fidget, no itch. Hold still and the eye takes you for part of the ground.
    modifiers: [{ target: sneak, value: 2, perPoint: true, when: Lying still }]
- name: Coffin Nails
  type: harrowedPower
  system:
    speed: "1"
    duration: Until you let go
    description: Your fingers set like iron and bite into timber, adobe or rock. They never tire.
    modifiers: [{ target: climbin, value: 2, perPoint: true }]
- name: Long Walk Home
  type: harrowedPower
  system:
    duration: Always
    description: You came back from farther off than any horse could go, and the stride has stayed with you.
    modifiers: [{ target: pace, value: 2, perPoint: true }]
- name: Pennies on the Eyes
  type: harrowedPower
  system:
    speed: "2"
    duration: Until the coins fall
    description: Lay two coins on your lids and you see where the living have passed, as a warmth on the ground. You see nothing else.
    modifiers: [{ target: trackin, value: 2, perPoint: true, when: Coins on your eyes }]
- name: Saddle Leather
  type: harrowedPower
  system:
    duration: Always
    description: The sun has cured what the worms left. It takes a heavier blow to do you harm, and you creak a little.
    modifiers: [{ target: size, value: 1, perPoint: true }]
- name: Voice from the Well
  type: harrowedPower
  system:
    speed: "1"
    duration: One speech
    description: Let the manitou say it with you. Whoever hears will know that you are not what you seem.
    modifiers: [{ target: overawe, value: 2, perPoint: true, when: The manitou speaks too }]
- name: Grave Digger's Hands
  type: harrowedPower
  system:
    duration: Always
    description: You dug your way out with them, and the nails have kept on growing.
    happenings:
      - when: always
        consequences:
          - { effect: attack, scale: level, rows: [STR+1d4, STR+1d6, STR+1d8, STR+1d10, STR+1d12] }
- name: Stiff as a Board
  type: harrowedPower
  system:
    speed: "1"
    description: You let the rigor back in. Lead flattens on you, and you walk like a gate.
    happenings:
      - whom: self
        lasts: upkeep
        upkeep: 1
        consequences:
          - { effect: modifier, what: lightArmor, amount: 2, scale: perLevel }
          - { effect: modifier, what: pace, amount: -2 }
