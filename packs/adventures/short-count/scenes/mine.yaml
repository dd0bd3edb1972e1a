name: The Number Two
map: number-two
sort: 3
page: ./journal/short-count#The Number Two
place: { name: Brass Check, level: 2, horror: The Tallyman }
tokens:
  - { actor: gunslinger, at: [3, 7] }
  - { actor: brawler, at: [4, 6] }
  - { actor: scout, at: [2, 6] }
  - { actor: doctor, at: [1, 7] }
  - { actor: preacher, at: [2, 7] }
  - { actor: tamsin, at: [17, 8], neutral: true, hidden: true }
  - { actor: tallyman, at: [18, 6], hidden: true }
  - { actor: dead-miner, name: Tall Miner, at: [18, 3], hidden: true, labelled: true }
  - { actor: dead-miner, name: One-Eared Miner, at: [19, 9], hidden: true, labelled: true }
  - { actor: dead-miner, name: Young Miner, at: [15, 5], hidden: true, labelled: true }
  - { actor: dead-miner, name: Humming Miner, at: [15, 8], hidden: true, labelled: true }
