// Where a rider's token sits on its carrier's. Seats keep to whole squares, so that both tokens stay on the grid.

/** In squares. */
export interface Footprint {
  width: number;
  height: number;
}

/** Once every square has a rider, the next lie a little aside, so that each can still be clicked. */
const STAGGER = [0, 0.25, -0.25];

/** From the carrier's top left corner to the rider's, in squares. Seats fill row by row. */
export function seatOffset(seat: number, carrier: Footprint, rider: Footprint): { x: number; y: number } {
  const fits = (side: keyof Footprint): number => Math.max(1, Math.floor(carrier[side] - rider[side]) + 1);
  const [columns, rows] = [fits("width"), fits("height")];
  const aside = STAGGER[Math.floor(seat / (columns * rows)) % STAGGER.length] ?? 0;
  return { x: (seat % columns) + aside, y: (Math.floor(seat / columns) % rows) + aside };
}
