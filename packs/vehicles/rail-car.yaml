name: Rail Car
type: vehicle
art: rail-car
system:
  notes: |
    Hard benches, a stove at one end, and cinders through every window.
    To run it: nobody aboard steers, so move its token yourself. A horse at a gallop can just keep up.
    These figures are our own, and not the book's. Change them freely.
  pace: { base: 30 }
  durability: { value: 60, max: 60, step: 12 }
  ride: { seats: 16, cover: neck, armor: 2, towed: true }
