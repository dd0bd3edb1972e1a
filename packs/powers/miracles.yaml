- name: Clean Linen
  type: miracle
  system:
    tn: 9
    speed: 1 minute
    duration: Permanent
    range: Touch
    description: Whatever rag you bind a wound with comes away white, and the wound is the better for it.
    happenings:
      - { consequences: [{ effect: heal, amount: 1 }] }
- name: Cup of Cold Water
  type: miracle
  system:
    tn: 5
    speed: "1"
    duration: Instant
    range: Touch
    description: One swallow from your hand does the work of a night's sleep.
    happenings:
      - { consequences: [{ effect: restore, amount: 2d6 }] }
- name: Noon at Midnight
  type: miracle
  art: lantern
  system:
    tn: 5
    speed: "1"
    duration: 10 minutes
    range: 10 yards
    description: Any light will do, down to a match.
    happenings:
      - consequences:
          - { effect: text, amount: "A flame that you hold gives true daylight, and no wind can put it out." }
- name: Weight of the Word
  type: miracle
  art: book
  system:
    tn: 7
    speed: "1"
    duration: Instant
    range: 10 yards
    description: You tell an unnatural thing what it is, and it cannot bear to hear. The living take no harm.
    happenings:
      - { only: unnatural, consequences: [{ effect: damage, amount: 3d8 }] }
- name: Sit Up with the Sick
  type: miracle
  system:
    tn: 5
    byWound: true
    speed: 1 hour
    duration: Permanent
    range: Touch
    description: You keep the chair by the bed and argue the case. It is a long night if you lose.
    happenings:
      - { whom: other, only: living, consequences: [{ effect: heal, amount: 1, scale: perSuccess }] }
      - { when: failure, whom: self, consequences: [{ effect: wind, amount: 1d6, scale: perWound }] }
- name: Shall We Gather
  type: miracle
  system:
    tn: 7
    speed: "1"
    range: Self
    description: While the hymn lasts, whatever should not be here finds it hard to stay.
    happenings:
      - when: sustained
        whom: near
        yards: 5
        only: unnatural
        unless: roll
        roll: spirit
        tn: 7
        lasts: concentration
        consequences:
          - { effect: wind, amount: 1d6 }
- name: Bread on the Waters
  type: miracle
  system:
    tn: 7
    speed: "1"
    range: Touch
    description: Some kindness that a friend did long ago comes back to them, just when it is wanted.
    happenings:
      - { whom: other, lasts: rounds, count: 2, consequences: [{ effect: lendChip, scale: raises, rows: [white, "", red] }] }
      - { when: failure, whom: self, consequences: [{ effect: wind, amount: 1d6 }] }
