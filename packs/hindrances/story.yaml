- name: Bad Luck
  type: hindrance
  system:
    points: 5
    description: "When you go bust, the Marshal picks the worst thing that could come of it."
- name: Big Britches
  type: hindrance
  system:
    points: 3
    description: "You have yet to meet the odds that you thought were too long."
- name: Big Mouth
  type: hindrance
  system:
    points: 3
    description: "Secrets leave you at the first opportunity, usually in the wrong company."
- name: Bloodthirsty
  type: hindrance
  system:
    points: 2
    description: "You would sooner finish a fight than end it, and prisoners are a nuisance."
- name: Cautious
  type: hindrance
  system:
    points: 3
    description: "You want a plan, and a second plan, before anybody opens the door."
- name: Curious
  type: hindrance
  system:
    points: 3
    description: "A locked box or a noise in the cellar will not let you sleep."
- name: Death Wish
  type: hindrance
  system:
    points: 5
    description: "You are looking for an end that is worth having. Tell the Marshal what it would be."
- name: Doubting Thomas
  type: hindrance
  system:
    points: 3
    description: "There is an ordinary explanation, even for the thing that is chewing your boot."
- name: Enemy
  type: hindrance
  system:
    points: 1
    maxPoints: 5
    description: "Somebody means you harm. The more points, the stronger they are and the oftener they turn up."
- name: Ferner
  type: hindrance
  system:
    points: 3
    description: "You come from far off, and your speech and manners keep people at a distance."
- name: Greedy
  type: hindrance
  system:
    points: 2
    description: "Your share never looks quite big enough."
- name: Grim Servant o' Death
  type: hindrance
  system:
    points: 5
    description: "Trouble picks you out of any crowd, and the undertaker does well wherever you stay."
- name: Heroic
  type: hindrance
  system:
    points: 3
    description: "You cannot ride past somebody who needs help, whatever it will cost."
- name: High-Falutin'
  type: hindrance
  system:
    points: 2
    description: "You look down on common folk, and they can tell."
    modifiers: [{ target: persuasion, value: -2, when: Being friendly to those you look down on }]
- name: Illiterate
  type: hindrance
  system:
    points: 3
    description: "Letters are only marks to you, in any language."
- name: Impulsive
  type: hindrance
  system:
    points: 3
    description: "By the time the others have a plan, you are already inside."
- name: Intolerance
  type: hindrance
  system:
    points: 1
    maxPoints: 3
    description: "There is a sort of person that you cannot abide. The more points, the worse you hide it."
- name: Law o' the West
  type: hindrance
  system:
    points: 3
    description: "You keep a code: never draw first, and never shoot anyone in the back."
- name: Loyal
  type: hindrance
  system:
    points: 3
    description: "You do not leave a friend behind, even one who has it coming."
- name: Miser
  type: hindrance
  system:
    points: 3
    description: "You buy the cheapest that there is, and argue over that."
- name: Oath
  type: hindrance
  system:
    points: 1
    maxPoints: 5
    description: "You have sworn to do something. The more points, the more it risks and the oftener it calls."
- name: Obligation
  type: hindrance
  system:
    points: 1
    maxPoints: 5
    description: "A family, a post or an employer has a claim on you. The more points, the heavier it is."
- name: Outlaw
  type: hindrance
  system:
    points: 1
    maxPoints: 5
    description: "Laws are for other people. One point is petty thieving, and five will stop at nothing."
- name: Pacifist
  type: hindrance
  system:
    points: 3
    excludes: Pacifist
    description: "You take a life only when every other way has failed."
- name: Pacifist (absolute)
  type: hindrance
  system:
    points: 5
    excludes: Pacifist
    description: "You will not take a life, even to save your own."
- name: Randy
  type: hindrance
  system:
    points: 3
    description: "A smile from across the room undoes all your good sense."
- name: Self-Righteous
  type: hindrance
  system:
    points: 3
    description: "You are in the right, and everybody should hear about it."
- name: Stubborn
  type: hindrance
  system:
    points: 2
    description: "Once you have picked a trail, being wrong is no reason to leave it."
- name: Superstitious
  type: hindrance
  system:
    points: 2
    description: "You read omens in everything, and arrange your day around them."
- name: Tinhorn
  type: hindrance
  system:
    points: 2
    description: "You have Eastern airs and long words, and the frontier has no use for either."
- name: Vengeful
  type: hindrance
  system:
    points: 3
    description: "You keep a tally of wrongs, and mean to settle every one."
- name: Wanted
  type: hindrance
  system:
    points: 1
    maxPoints: 5
    description: "Guilty or not, you are on a poster. One point is a county's, and five is everybody's."
- name: Yearnin'
  type: hindrance
  system:
    points: 1
    maxPoints: 5
    description: "There is one thing that you want above all. The more points, the further out of reach it is."
