- name: Galvanic Persuader
  type: gizmo
  system:
    hand: twoPairs
    science: physics
    armed: true
    aptitude: shootin:pistol
    damage: 3d8
    tags: lightning
    rangeIncrement: 5
    shots: 4
    malfunctions:
      minor: The coil whines and does nothing. Try again next action.
      major: It grounds through the grip, for 2d6 Wind.
      catastrophic: The jars burst, for 3d8 damage.
    description: A pistol grip, four Leyden jars and a tuning fork. It throws a spark as thick as a rope.
- name: Pneumatic Reviver
  type: gizmo
  system:
    hand: jacks
    science: chemistry, biology
    speed: "2"
    duration: Instant
    range: Touch
    malfunctions:
      minor: A valve sticks. It takes an action to free.
      major: The hose comes off in your face, for 1d6 Wind.
      catastrophic: The tank splits, for 2d6 damage.
    description: A bellows, a mask and a tank of something green. Patients get up at once, if only to get away from it.
    happenings:
      - { consequences: [{ effect: restore, amount: 3d6 }] }
- name: Clockwork Bloodhound
  type: gizmo
  system:
    hand: threeOfAKind
    science: engineering
    speed: 1 minute
    duration: 1 hour
    range: One trail
    malfunctions:
      minor: It runs down after ten yards, and must be wound again.
      major: It follows the wrong person, with complete confidence.
      catastrophic: The mainspring lets go, for 2d6 damage.
    description: It is the size of a terrier and ticks like a bank vault.
    happenings:
      - consequences:
          - { effect: text, amount: "It follows the scent that it was shown at a walking pace, over rock or through water." }
- name: Spring-Heeled Boots
  type: gizmo
  system:
    hand: pair
    science: engineering
    speed: "1"
    duration: Instant
    range: Self
    malfunctions:
      minor: Neither boot fires.
      major: One boot fires, for 1d6 damage.
      catastrophic: Both fire on landing, for 3d6 damage.
    description: Stairs are a thing of the past. So are low ceilings.
    happenings:
      - { consequences: [{ effect: text, amount: "You leap ten yards along or five straight up, and land on your feet." }] }
- name: Patent Blizzard Engine
  type: gizmo
  system:
    hand: threeOfAKind
    science: chemistry
    speed: "1"
    duration: Instant
    range: 10 yards
    shots: 6
    malfunctions:
      minor: The nozzle ices over. It takes an action to chip clear.
      major: A seam weeps down your back, for 2d6 Wind.
      catastrophic: The flask cracks, for 3d8 damage.
    description: It was meant for keeping beef. The farther you open the tap, the sooner the flask is empty.
    happenings:
      - { whom: around, yards: 2, consequences: [{ effect: damage, amount: 1d10, scale: perPoint, tags: [cold] }] }
- name: Self-Tying Lariat
  type: gizmo
  system:
    hand: twoPairs
    science: engineering
    armed: true
    aptitude: fightin:lariat
    damage: 1d6
    harm: wind
    malfunctions:
      minor: It ties a neat bow in the air.
      major: It ties the nearest thing, which is your wrist, for 1d6 Wind.
      catastrophic: The winch runs away with you, for 2d6 damage.
    description: Braided wire, with a small winch in the honda and a mind of its own.
    happenings:
      - { when: hit, lasts: escape, escapeTn: 9, consequences: [{ effect: hold }] }
