- name: Borrowed Breath
  type: favor
  system:
    cost: 1
    ritual: song
    speed: "1"
    duration: Instant
    range: Touch
    description: The wind has more than it needs, and lends some to a friend.
    happenings:
      - { consequences: [{ effect: restore, amount: 2d6 }] }
- name: Creek Mud
  type: favor
  system:
    cost: 3
    ritual: paint
    speed: 1 minute
    duration: Permanent
    range: Touch
    description: The bank closes over a footprint by morning. Asked properly, it will do as much for a wound.
    happenings:
      - { consequences: [{ effect: heal, amount: 1 }] }
- name: Hail from a Clear Sky
  type: favor
  system:
    cost: 2
    ritual: dance
    speed: "1"
    duration: Instant
    range: 50 yards
    description: One stone, the size of a fist, from a very long way up.
    happenings:
      - { consequences: [{ effect: damage, amount: 3d8 }] }
- name: Magpie's Gossip
  type: favor
  system:
    cost: 1
    ritual: song
    speed: 1 minute
    duration: Instant
    range: 1 mile
    description: It leaves nothing out, however dull.
    happenings:
      - consequences:
          - { effect: text, amount: "A bird tells you who has passed this way since dawn, and which way they went." }
- name: Pronghorn's Heels
  type: favor
  system:
    cost: 1
    ritual: dance
    speed: "1"
    range: Touch
    description: The pronghorn has never lost a race, and likes to hear that said.
    happenings:
      - lasts: minutes
        count: 10
        consequences:
          - { effect: modifier, what: pace, amount: 2, scale: perPoint }
          - { effect: modifier, what: dodge, amount: 2 }
- name: Red Ant's Grudge
  type: favor
  system:
    cost: 2
    ritual: paint
    speed: "1"
    range: 20 yards
    description: One small bite, with the whole hill's opinion behind it.
    happenings:
      - only: living
        unless: roll
        tn: 7
        lasts: rounds
        count: 3
        consequences:
          - { effect: wind, amount: 1d6, tags: [poison], repeats: true }
- name: Bindweed
  type: favor
  system:
    cost: 2
    ritual: song
    speed: "1"
    range: 20 yards
    description: A summer's growth comes up in a breath, and it is not particular what it climbs.
    happenings:
      - { unless: roll, roll: nimbleness, tn: 7, lasts: escape, escapeTn: 7, consequences: [{ effect: hold }] }
