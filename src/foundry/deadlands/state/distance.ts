const YARDS_IN: [RegExp, number][] = [
  [/^(ft|feet|foot|')/i, 1 / 3],
  [/^(m|met(er|re)s?)\.?$/i, 1 / 0.9144],
];

/** A distance in a scene's own units, in yards to a tenth. Units that are not known are taken for yards. */
export function inYards(distance: number, units: string): number {
  const scale = YARDS_IN.find(([name]) => name.test(units.trim()))?.[1] ?? 1;
  return Math.round(distance * scale * 10) / 10;
}

/** From centre to centre, by the grid of the scene that both are on. */
export function yardsBetween(from: TokenDocument.Implementation, to: TokenDocument.Implementation): number | undefined {
  if (!to.parent) return undefined;
  const { grid } = to.parent;
  const { distance } = grid.measurePath(
    [from, to].map((token) => token.getCenterPoint()).map(({ x, y }) => ({ x, y })),
    {},
  );
  return inYards(Math.hypot(distance, to.elevation - from.elevation), grid.units);
}
