- name: Fall
  type: hazard
  art: fall
  system:
    description: "Off a roof, a cliff or a trestle, onto hard ground."
    happenings:
      - consequences: [{ effect: damage, amount: 1d6+5, scale: perYards, every: 5, most: 20, where: massive }]
- name: Fall (soft landing)
  type: hazard
  art: fall
  system:
    description: "Into hay, snow or an awning."
    happenings:
      - consequences: [{ effect: damage, amount: 1d6+5, scale: perYards, every: 5, most: 20, where: massive, halved: true }]
- name: Fall (into water)
  type: hazard
  art: fall
  system:
    description: "A clean dive does no harm at all."
    happenings:
      - unless: roll
        roll: swimmin
        tn: 5
        consequences: [{ effect: damage, amount: 1d6+5, scale: perYards, every: 5, most: 20, where: massive, halved: true }]
- name: Fire
  type: hazard
  art: fire
  system:
    description: "A sleeve or a trouser leg has caught. End it when the flames are out."
    happenings:
      - when: round
        consequences: [{ effect: damage, amount: 1d12, tags: [fire], where: oneSpot, pierces: true }]
- name: Fire (large flames)
  type: hazard
  art: fire
  system:
    description: "It has taken a good hold. End it when the flames are out."
    happenings:
      - when: round
        consequences: [{ effect: damage, amount: 2d12, tags: [fire], where: oneSpot, pierces: true }]
- name: Fire (engulfed)
  type: hazard
  art: fire
  system:
    description: "Alight from head to foot. End it when the flames are out."
    happenings:
      - when: round
        consequences: [{ effect: damage, amount: 3d12, tags: [fire], where: massive }]
- name: Smoke
  type: hazard
  art: smoke
  system:
    description: "A burning room or a bad mine. End it when they reach clean air."
    happenings:
      - when: round
        unless: roll
        roll: vigor
        tn: 7
        aid: a wet cloth
        aidBonus: "+2"
        consequences: [{ effect: wind, amount: 1, scale: perShortfall }]
- name: Drowning
  type: hazard
  art: drowning
  system:
    description: "In a rapid river. End it when they reach the bank."
    happenings:
      - when: round
        unless: roll
        roll: swimmin
        tn: 5
        consequences: [{ effect: wind, amount: 1, scale: perShortfall }]
- name: Drowning (swift creek)
  type: hazard
  art: drowning
  system:
    description: "End it when they find their feet."
    happenings:
      - when: round
        unless: roll
        roll: swimmin
        tn: 3
        consequences: [{ effect: wind, amount: 1, scale: perShortfall }]
- name: Drowning (rough ocean)
  type: hazard
  art: drowning
  system:
    description: "End it when they are hauled aboard."
    happenings:
      - when: round
        unless: roll
        roll: swimmin
        tn: 7
        consequences: [{ effect: wind, amount: 1, scale: perShortfall }]
- name: Drowning (storm)
  type: hazard
  art: drowning
  system:
    description: "End it when they are hauled aboard."
    happenings:
      - when: round
        unless: roll
        roll: swimmin
        tn: 9
        consequences: [{ effect: wind, amount: 1, scale: perShortfall }]
- name: Noose
  type: hazard
  art: rope
  system:
    description: "First the drop, and then the rope. End it when they are cut down."
    happenings:
      - consequences: [{ effect: damage, amount: 2d6, where: noggin, pierces: true }]
      - when: round
        consequences: [{ effect: wind, amount: 1d6 }]
- name: Heat
  type: hazard
  art: heat
  system:
    description: "Above 80°F, or 100°F for the acclimated. Raise the TN as it climbs. Shade and a cool night meet the need."
    happenings:
      - when: day
        unless: roll
        roll: survival
        tn: 5
        aid: the Acclimated Edge
        aidBonus: "+2"
        consequences: [{ effect: wind, amount: 1d6, stays: true }]
- name: Cold
  type: hazard
  art: cold
  system:
    description: "Below 32°F, or 12°F for the acclimated. Raise the TN as it drops. A fire and shelter meet the need."
    happenings:
      - when: day
        unless: roll
        roll: survival
        tn: 5
        aid: the Acclimated Edge
        aidBonus: "+2"
        consequences: [{ effect: wind, amount: 1d6, stays: true, tags: [cold] }]
- name: Hunger
  type: hazard
  art: hunger
  system:
    description: "The food has run out. The TN goes from 3 in rich country to 11 in the desert. A square meal meets the need."
    happenings:
      - when: day
        unless: roll
        roll: survival
        tn: 5
        provides: true
        consequences: [{ effect: wind, amount: 1d6, stays: true }]
- name: Thirst
  type: hazard
  art: canteen
  system:
    description: "The canteens are dry. The TN goes from 3 in rich country to 11 in the desert. Water to spare meets the need."
    happenings:
      - when: day
        unless: roll
        roll: survival
        tn: 5
        provides: true
        consequences: [{ effect: wind, amount: 2d6, stays: true }]
