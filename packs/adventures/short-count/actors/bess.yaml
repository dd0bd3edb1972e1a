name: Bess Oakum
type: extra
art: barkeep
system:
  occupation: Owner of the Dry Socket
  notes: |
    She has passed a hat round the whole town before breakfast, and stood over anyone who put in less than a dollar.
    To run her: she does not like to be thanked, and pours four glasses for four now.
  cash: 200
  traits: { strength: 3d8, cognition: 3d8, mien: 3d8 }
  aptitudes: { "fightin:brawlin": 3, scrutinize: 3, streetwise: 4, guts: 2 }
items:
  - { name: Bung starter, type: weapon, art: club, system: { aptitude: "fightin:brawlin", damage: STR+1d6, harm: either } }
