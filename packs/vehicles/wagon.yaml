name: Wagon
type: vehicle
art: wagon
system:
  notes: |
    A plank bed behind two patient horses. The Pace is that of its loaded team.
    To run it: it will outrun nothing on four legs, so it is a thing to fight from. Call for teamster whenever it loses a step.
    These figures are our own, and not the book's. Change them freely.
  pace: { base: 12 }
  durability: { value: 20, max: 20, step: 4 }
  ride: { seats: 6, cover: waist, armor: 1 }
