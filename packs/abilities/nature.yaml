- name: Undead
  type: ability
  art: harrowedPower
  system:
    description: It has died once already. The focus can be any part of it, or something kept elsewhere.
    happenings:
      - { when: always, consequences: [{ effect: undead, what: head }] }
- name: Fearless
  type: ability
  system:
    description: It has nothing left to dread, or never had the wit.
    happenings:
      - { when: always, consequences: [{ effect: fearless }] }
- name: Immunity
  type: ability
  art: armor
  system:
    description: Tick the harm that it shrugs off. Cards show this name, so keep any hint out of it.
    happenings:
      - { when: always, consequences: [{ effect: immunity, amount: none, tags: [mundane] }] }
- name: Weakness
  type: ability
  system:
    description: Tick its bane, or type one of your own. Cards keep this name from the players.
    happenings:
      - { when: always, consequences: [{ effect: weakness, amount: double, tags: [silver] }] }
- name: Regeneration
  type: ability
  art: medicine
  system:
    description: The holes close while you watch.
    happenings:
      - { when: round, consequences: [{ effect: regenerate, amount: 1, tags: [fire] }] }
- name: Never Stunned
  type: ability
  system:
    description: It is too big or too stupid to be rattled.
    happenings:
      - { when: always, consequences: [{ effect: unstunned }] }
- name: Loses No Wind
  type: ability
  system:
    description: It has no breath to knock out.
    happenings:
      - { when: always, consequences: [{ effect: unwinded }] }
- name: Swarm
  type: ability
  system:
    description: Thousands of small things with one idea between them.
    happenings:
      - { when: round, whom: near, yards: 2, only: foes, consequences: [{ effect: wind, amount: 1d6 }] }
      - when: always
        consequences:
          - { effect: immunity, amount: none, tags: [all] }
          - { effect: weakness, amount: full, tags: [area] }
- name: Flight
  type: ability
  system:
    description: The modifier is its Pace in the air.
    modifiers: [{ target: flight, value: 18 }]
- name: Burrowing
  type: ability
  system:
    description: The modifier is its Pace under the ground.
    modifiers: [{ target: burrowing, value: 6 }]
- name: Coup
  type: ability
  art: coup
  system:
    coup: true
    taint: You cast the shadow of the thing that you killed.
    description: A little of its toughness passes to the Harrowed who stands over it.
    modifiers: [{ target: stun, value: 2 }]
