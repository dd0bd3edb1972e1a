name: The Dry Socket
map: dry-socket
sort: 4
page: ./journal/short-count#The morning after
place: { name: Brass Check, level: 2, horror: The Tallyman }
tokens:
  - { actor: gunslinger, at: [6, 6] }
  - { actor: brawler, at: [3, 4] }
  - { actor: scout, at: [3, 6] }
  - { actor: doctor, at: [5, 4] }
  - { actor: preacher, at: [5, 6] }
  - { actor: bess, at: [3, 2], neutral: true, labelled: true }
  - { actor: gambler, name: Dutch Lacey, at: [10, 3], neutral: true, labelled: true }
  - { actor: storekeeper, name: Pardee’s Dry Goods, at: [16, 2], neutral: true, labelled: true }
  - { actor: hired-gun, name: Mr. Monday, at: [17, 11], hidden: true }
