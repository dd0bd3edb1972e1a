- name: Ailin' (minor)
  type: hindrance
  system:
    points: 1
    excludes: Ailin'
    description: "A cough or a rash that people back away from, and that will not keep quiet."
    modifiers:
      - { target: persuasion, value: -2 }
      - { target: sneak, value: -2 }
- name: Ailin' (chronic)
  type: hindrance
  system:
    points: 3
    excludes: Ailin'
    description: "It comes and goes. Fail the roll and you are at −4 for the game session."
    modifiers: [{ target: illness, value: 5 }]
- name: Ailin' (fatal)
  type: hindrance
  system:
    points: 5
    excludes: Ailin'
    description: "It is going to kill you, if nothing else gets there first. Fail the roll and you are at −4 for the game session, and in the Marshal's hands."
    modifiers: [{ target: fatalIllness, value: 7 }]
- name: All Thumbs
  type: hindrance
  system:
    points: 2
    description: "Small parts come off in your hands. Tinkerin', mad science, drivin' and engineering cost double."
    modifiers:
      - { target: tinkerin, value: -2, when: Repairing a machine }
      - { target: mechanicalCost, value: 2 }
- name: Bad Ears
  type: hindrance
  system:
    points: 3
    excludes: Bad Ears
    description: People have to say things twice.
    modifiers: [{ target: cognition, value: -2, when: Listening }]
- name: Bad Ears (deaf)
  type: hindrance
  system:
    points: 5
    excludes: Bad Ears
    description: "You hear nothing at all, and cannot make a roll that depends on hearing."
- name: Bad Eyes
  type: hindrance
  system:
    points: 3
    excludes: Bad Eyes
    description: "Past the far side of the street, things blur."
    modifiers: [{ target: all, value: -2, when: Seeing or shooting beyond 20 yards }]
- name: Bad Eyes (severe)
  type: hindrance
  system:
    points: 5
    excludes: Bad Eyes
    description: "Past the far side of the street, you are guessing."
    modifiers: [{ target: all, value: -4, when: Seeing or shooting beyond 20 yards }]
- name: Big 'Un (husky)
  type: hindrance
  system:
    points: 1
    excludes: Big 'Un
    description: "You are heavy enough to soak up lead, and slow for it."
    modifiers:
      - { target: size, value: 1 }
      - { target: pace, value: -2, floor: 4 }
      - { target: "cap:nimbleness", value: 10 }
- name: Big 'Un (huge)
  type: hindrance
  system:
    points: 2
    excludes: Big 'Un
    description: Horses look worried when you walk up.
    modifiers:
      - { target: size, value: 2 }
      - { target: pace, value: -4, floor: 4 }
      - { target: "cap:nimbleness", value: 8 }
- name: Clueless
  type: hindrance
  system:
    points: 3
    description: You find out about ambushes by standing in them.
    modifiers: [{ target: cognition, value: -2, when: Noticing things }]
- name: Geezer
  type: hindrance
  system:
    points: 3
    excludes: "Geezer, Kid"
    description: "The years have taken some wind out of you, and left some learning."
    modifiers:
      - { target: "steps:vigor", value: -1 }
      - { target: pace, value: -2, floor: 2 }
      - { target: knowledgePoints, value: 5 }
- name: Geezer (ancient)
  type: hindrance
  system:
    points: 5
    excludes: "Geezer, Kid"
    description: You remember when all this was someone else's.
    modifiers:
      - { target: "steps:vigor", value: -2 }
      - { target: pace, value: -4, floor: 2 }
      - { target: knowledgePoints, value: 10 }
- name: Habit
  type: hindrance
  system:
    points: 1
    maxPoints: 3
    description: "Something you do turns stomachs. The more points, the worse it is."
    modifiers: [{ target: persuasion, value: -1, perPoint: true }]
- name: Hankerin'
  type: hindrance
  system:
    points: 1
    excludes: Hankerin'
    description: There is something that you cannot think straight without.
    modifiers: [{ target: mental, value: -2, when: After a day without it }]
- name: Hankerin' (severe)
  type: hindrance
  system:
    points: 3
    excludes: Hankerin'
    description: There is something that you fall apart without.
    modifiers: [{ target: all, value: -4, when: After two days without it }]
- name: Heavy Sleeper
  type: hindrance
  system:
    points: 1
    description: "You could sleep through a stampede, and may yet."
    modifiers: [{ target: cognition, value: -2, when: Waking up }]
- name: Kid
  type: hindrance
  system:
    points: 2
    excludes: Kid
    description: "You are not done growing, or learning."
    modifiers:
      - { target: "steps:strength", value: -1 }
      - { target: "steps:knowledge", value: -1 }
- name: Kid (small)
  type: hindrance
  system:
    points: 4
    excludes: Kid
    description: You still need a boost to reach the saddle.
    modifiers:
      - { target: "steps:strength", value: -2 }
      - { target: "steps:knowledge", value: -2 }
- name: Lame
  type: hindrance
  system:
    points: 3
    excludes: Lame
    description: One leg never healed right.
    modifiers:
      - { target: pace, value: -2 }
      - { target: dodge, value: -2 }
- name: Lame (crutches)
  type: hindrance
  system:
    points: 5
    excludes: Lame
    description: "You get about on crutches, and barely without them."
    modifiers:
      - { target: paceCap, value: 2 }
      - { target: paceCap, value: 1, when: Without crutches }
      - { target: dodge, value: -4 }
- name: Loco
  type: hindrance
  system:
    points: 1
    maxPoints: 5
    description: Your mind has a wrinkle in it. Agree with the Marshal what it is and how many points it is worth.
- name: Loco (minor phobia)
  type: hindrance
  art: phobia
  system:
    points: 2
    description: One thing scares you out of all reason. Name it.
    modifiers: [{ target: all, value: -2, when: While it is present }]
- name: Loco (major phobia)
  type: hindrance
  art: phobia
  system:
    points: 4
    description: One thing scares you half to death. Name it.
    modifiers: [{ target: all, value: -4, when: While it is present }]
- name: Lyin' Eyes
  type: hindrance
  system:
    points: 3
    description: "Your face tells the truth, whatever your mouth is doing."
    modifiers: [{ target: bluff, value: -4 }]
- name: Mean as a Rattler
  type: hindrance
  system:
    points: 2
    description: You expect the worst of people and tell them so.
    modifiers:
      - { target: overawe, value: 2 }
      - { target: persuasion, value: -2, when: Trying to be friendly }
- name: Night Terrors
  type: hindrance
  system:
    points: 5
    description: "Something waits for you to fall asleep. Fail the roll and you lose your lowest chip, or your highest on a bust."
    modifiers: [{ target: nightTerrors, value: 7 }]
- name: One-Armed Bandit
  type: hindrance
  system:
    points: 3
    description: You left an arm somewhere back down the trail.
    modifiers: [{ target: all, value: -4, when: A task for two hands }]
- name: Poverty
  type: hindrance
  system:
    points: 3
    description: Money runs off you like rain. You start with $200 less than others do.
    modifiers: [{ target: startingCash, value: -200 }]
- name: Scrawny
  type: hindrance
  system:
    points: 5
    description: There is not much of you to stop a bullet.
    modifiers:
      - { target: size, value: -1 }
      - { target: "cap:strength", value: 10 }
- name: Slowpoke
  type: hindrance
  system:
    points: 1
    maxPoints: 5
    description: "Each point takes a yard off your stride, down to a Pace of 2."
    modifiers: [{ target: pace, value: -1, floor: 2, perPoint: true }]
- name: Squeaky
  type: hindrance
  system:
    points: 2
    description: Your voice undoes your best threats.
    modifiers:
      - { target: overawe, value: -2, when: Speaking, ticked: true }
      - { target: bluff, value: -2, when: Speaking, ticked: true }
      - { target: ridicule, value: -2, when: Speaking, ticked: true }
- name: Squeamish
  type: hindrance
  system:
    points: 3
    description: You would rather not see what is inside people.
    modifiers: [{ target: guts, value: -2, when: Against gore }]
- name: Thin-Skinned
  type: hindrance
  system:
    points: 3
    description: "Every scratch feels like the end."
    modifiers: [{ target: wounded, value: -1 }]
- name: Tuckered
  type: hindrance
  system:
    points: 1
    maxPoints: 5
    description: "You tire early. Each point takes from your Wind, down to 4."
    modifiers: [{ target: wind, value: -1, floor: 4, perPoint: true }]
- name: Ugly as Sin
  type: hindrance
  system:
    points: 1
    description: "Your face starts no friendships, but it ends arguments."
    modifiers:
      - { target: overawe, value: 2 }
      - { target: persuasion, value: -2, when: Trying to be friendly }
- name: Yeller
  type: hindrance
  system:
    points: 5
    description: "You are first out of the door, and word gets round."
    modifiers:
      - { target: guts, value: -2 }
      - { target: persuasion, value: -2, when: With those who scorn cowards }
