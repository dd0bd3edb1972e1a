- name: Belongin's
  type: edge
  system:
    points: 1
    maxPoints: 5
    description: "You own something out of the ordinary. Agree with the Marshal what it is and how many points it is worth."
- name: Dinero
  type: edge
  system:
    points: 1
    maxPoints: 5
    description: "You come from money, and can send for more. The Marshal adds your funds to the sheet."
- name: Friends in High Places
  type: edge
  system:
    points: 1
    maxPoints: 5
    description: "Somebody who matters will answer your telegram. The more points, the more they can do."
- name: Gift of Gab
  type: edge
  system:
    points: 1
    description: "After a few minutes of listening, you can get by in any spoken tongue."
- name: Kemosabe
  type: edge
  system:
    points: 1
    maxPoints: 2
    description: "You know the ways of a people other than your own, and a few of them know you. It is two points if those ways are wholly strange."
- name: Law Man
  type: edge
  system:
    points: 1
    excludes: Law Man
    description: "You have been deputized, and wear a badge for one purpose."
- name: Law Man (sheriff)
  type: edge
  system:
    points: 3
    excludes: Law Man
    description: "Your word is the law as far as the county line."
- name: Law Man (marshal or Ranger)
  type: edge
  system:
    points: 5
    excludes: Law Man
    description: "Your badge is good from one end of your nation to the other."
- name: Rank
  type: edge
  system:
    points: 1
    maxPoints: 5
    description: "You hold an army's rank, from a private at one point to a general at five."
- name: Renown
  type: edge
  system:
    points: 1
    excludes: Renown
    description: "One town or one trade knows your name."
- name: Renown (wide)
  type: edge
  system:
    points: 3
    excludes: Renown
    description: "The whole county has heard of you."
- name: Renown (everywhere)
  type: edge
  system:
    points: 5
    excludes: Renown
    description: "Strangers in any town can tell you stories about yourself."
- name: Sense o' Direction
  type: edge
  system:
    points: 1
    description: "Cognition against 5 tells you where north is, and Smarts against 9 tells you the hour."
- name: Sidekick
  type: edge
  system:
    points: 5
    description: "A faithful companion rides with you. Make them with the Marshal, as an extra that you own."
