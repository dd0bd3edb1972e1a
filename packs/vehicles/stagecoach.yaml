name: Stagecoach
type: vehicle
art: stagecoach
system:
  notes: |
    Two on the box, six inside, and a strongbox under the driver's boots. The Pace is that of its loaded team.
    To run it: the first aboard takes the reins. Call for teamster at a sharp turn, and whenever it loses a step.
    These figures are our own, and not the book's. Change them freely.
  pace: { base: 16 }
  durability: { value: 30, max: 30, step: 6 }
  ride: { seats: 8, cover: waist, armor: 2 }
