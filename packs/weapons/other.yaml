- name: Brass knuckles
  type: weapon
  art: knuckles
  system:
    aptitude: fightin:brawlin
    damage: STR+1d4
    harm: wind
    price: 1
    description: Four rings and a grudge. They take Wind, as a fist does.
- name: Small club
  type: weapon
  art: club
  system:
    aptitude: fightin:brawlin
    damage: STR+1d4
    harm: wind
    price: 0
    description: A bottle, a chair leg or the butt of a pistol. It takes Wind, as a fist does.
- name: Large club
  type: weapon
  art: club
  system:
    aptitude: fightin:brawlin
    damage: STR+1d6
    defensiveBonus: 1
    harm: either
    price: 0
    description: An axe handle or an empty rifle. It takes Wind, or deals wounds if swung to kill.
- name: Knife
  type: weapon
  art: knife
  system:
    aptitude: fightin:knife
    damage: STR+1d4
    defensiveBonus: 1
    price: 2
    description: It cuts rope, bacon and plug tobacco, and now and then a man.
- name: Bowie knife
  type: weapon
  art: knife
  system:
    aptitude: fightin:knife
    damage: STR+1d6
    defensiveBonus: 1
    rangeIncrement: 5
    price: 4
    description: A foot of steel with a clipped point, balanced well enough to throw.
- name: Tomahawk
  type: weapon
  art: tomahawk
  system:
    aptitude: fightin:tomahawk
    damage: STR+2d6
    price: 3
    description: A light iron head on a straight haft. It bites deep and parries nothing.
- name: Saber
  type: weapon
  art: saber
  system:
    aptitude: fightin:sword
    damage: STR+2d8
    defensiveBonus: 2
    price: 15
    description: An officer's curved blade. Troopers call it dead weight until they meet something that bullets do not trouble.
- name: Whip
  type: weapon
  art: rope
  system:
    aptitude: fightin:whip
    damage: STR+1d4
    defensiveBonus: 1
    price: 10
    description: Twelve feet of plaited hide, which keeps a knife at a distance.
- name: Spear
  type: weapon
  art: spear
  system:
    aptitude: fightin:spear
    damage: STR+2d6
    defensiveBonus: 3
    rangeIncrement: 5
    hands: 2
    price: 3
    description: Seven feet of ash that keeps trouble at the far end. It can be thrown, once.
- name: Bow
  type: weapon
  art: bow
  system:
    aptitude: bow
    damage: STR+1d6
    rangeIncrement: 10
    hands: 2
    price: 3
    description: It makes no smoke and no noise, and its ammunition grows by the creek.
- name: Dynamite
  type: weapon
  art: dynamite
  system:
    aptitude: throwin:unbalanced
    damage: 3d20
    rangeIncrement: 5
    burstRadius: 10
    price: 3
    description: One stick and a short fuse. Keep it cool, and throw it farther than it bursts.
