- name: Hot Lead Solitaire
  type: hex
  system:
    trait: spirit
    hand: pair
    speed: "1"
    duration: Instant
    range: 30 yards
    description: You flick a card at somebody, and it arrives as something a good deal heavier.
    happenings:
      - { consequences: [{ effect: damage, scale: hand, rows: ["", 2d6, 3d6, 3d8, 4d8, 5d8, "", 5d10, 6d10, 7d12] }] }
- name: Sucker's Breath
  type: hex
  system:
    trait: smarts
    hand: ace
    speed: "1"
    duration: Instant
    range: 10 yards
    description: You rake in the air from a mark's lungs as if it were the pot.
    happenings:
      - { consequences: [{ effect: wind, scale: hand, rows: [1d6, 2d6, "", 3d6, "", 4d6, "", "", 6d6] }] }
- name: Second Deal
  type: hex
  system:
    trait: spirit
    hand: pair
    speed: "2"
    duration: Instant
    range: Touch
    description: You slip a tired friend a little of tomorrow's strength, and hope that tomorrow does not count it.
    happenings:
      - { consequences: [{ effect: restore, scale: hand, rows: ["", 1d6, "", 2d6, "", 3d6, "", 4d6] }] }
- name: Marked Door
  type: hex
  system:
    trait: knowledge
    hand: ace
    speed: "2"
    duration: 1 minute
    range: Touch
    description: Hold a card flat against a door, and read the room off its back.
    happenings:
      - consequences:
          - effect: text
            scale: hand
            rows:
              - You learn how many living things are behind the door.
              - ""
              - You learn how many are behind the door, and where each one stands.
              - ""
              - You see through the door as if it were dirty glass.
              - ""
              - You see and hear through the door, and it is not locked after all.
- name: Cold Deck
  type: hex
  system:
    trait: smarts
    hand: pair
    speed: "1"
    range: 20 yards
    description: For as long as you keep shuffling, nothing goes right for the other fellow.
    happenings:
      - whom: other
        unless: opposed
        roll: spirit
        lasts: concentration
        consequences:
          - { effect: modifier, what: all, scale: hand, rows: ["", -1, -2, "", -3, "", -4] }
- name: Close to the Vest
  type: hex
  system:
    trait: spirit
    hand: pair
    speed: "1"
    range: Self
    description: A fan of cards slides about under your shirt, and is always where the bullet is.
    happenings:
      - whom: self
        lasts: upkeep
        upkeep: 1
        consequences:
          - { effect: modifier, what: armor, scale: hand, rows: ["", 1, "", "", 2, "", "", 3] }
- name: Dealer's Choice
  type: hex
  system:
    trait: cognition
    hand: jacks
    speed: "1"
    range: 10 yards
    description: You palm a moment from somebody who was not using it.
    happenings:
      - { whom: other, consequences: [{ effect: takeCard, amount: 1 }] }
      - { whom: self, consequences: [{ effect: giveCard, scale: hand, rows: ["", "", 1, "", "", 2] }] }
