- name: Brave Horse
  type: ability
  art: saddle
  system:
    description: It stands where others bolt. An ordinary horse with this has Spirit 2d8 and guts 4.
    modifiers: [{ target: "dice:spirit", value: 1 }, { target: "steps:spirit", value: 2 }, { target: "level:guts", value: 2 }]
- name: Fast Horse
  type: ability
  art: saddle
  system:
    description: It hates to see another horse in front. An ordinary horse with this has Pace 24.
    modifiers: [{ target: "pace", value: 4 }]
- name: Smart Horse
  type: ability
  art: saddle
  system:
    description: It knows what its rider wants before the reins say so.
    modifiers: [{ target: "ridden", value: 2 }]
- name: Strong Horse
  type: ability
  art: saddle
  system:
    description: Bred for the plough. An ordinary horse with this has Strength 3d12.
    modifiers: [{ target: "dice:strength", value: 1 }, { target: "steps:strength", value: 1 }]
- name: Tough Horse
  type: ability
  art: saddle
  system:
    description: All rawhide and whalebone. An ordinary horse with this has Vigor 2d12.
    modifiers: [{ target: "steps:vigor", value: 1 }]
- name: Surly Horse
  type: ability
  art: saddle
  system:
    description: It kicks any stranger who comes within reach, and the Marshal says when.
