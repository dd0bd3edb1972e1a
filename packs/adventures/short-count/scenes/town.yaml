name: Brass Check
map: brass-check
sort: 2
page: ./journal/short-count#Brass Check
place: { name: Brass Check, level: 2, horror: The Tallyman }
tokens:
  - { actor: gunslinger, at: [5, 6] }
  - { actor: brawler, at: [5, 7] }
  - { actor: scout, at: [4, 8] }
  - { actor: doctor, at: [3, 6] }
  - { actor: preacher, at: [3, 7] }
  - { actor: widow, at: [2, 9], neutral: true }
  - { actor: crake, at: [16, 4], neutral: true }
  - { actor: hired-gun, name: Mr. Sunday, at: [14, 6], hidden: true }
  - { actor: outlaw, name: Company Guard (1), at: [13, 4], hidden: true }
  - { actor: outlaw, name: Company Guard (2), at: [17, 8], hidden: true }
  - { actor: outlaw, name: Company Guard (3), at: [13, 9], hidden: true }
  - { actor: tamsin, at: [3, 9], neutral: true, hidden: true }
