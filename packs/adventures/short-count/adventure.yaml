name: The Short Count
map: wagon-road
caption: Five men went down the Number Two. The company says that five came up.
description: |
  A first evening out West, for three to five heroes and a Marshal who has ten minutes to prepare: a dead man on the road, a town that will not talk, a gunfight, and a child to fetch out of a mine before midnight.
  A short second morning teaches the store, poker, the duel and horses.
  It brings four scenes, five ready-made heroes, the whole cast, and a journal with a button for every roll.
cast: [heroes/gunslinger, heroes/brawler, heroes/scout, heroes/doctor, heroes/preacher, folk/hired-gun, folk/outlaw,
       folk/gambler, folk/storekeeper]
