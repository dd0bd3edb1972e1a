const YARDS_IN: [RegExp, number][] = [
  [/^(ft|feet|foot|')/i, 1 / 3],
  [/^(m|met(er|re)s?)\.?$/i, 1 / 0.9144],
];

/** A distance in a scene's own units, in yards to a tenth. Units that are not known are taken for yards. */
export function inYards(distance: number, units: string): number {
  const scale = YARDS_IN.find(([name]) => name.test(units.trim()))?.[1] ?? 1;
  return Math.round(distance * scale * 10) / 10;
}

/** In the scene's units. The grid is given only `x` and `y`, so that it measures along the ground. */
export function lengthOn({ grid }: Scene.Implementation, ...points: { x: number; y: number }[]): number {
  return grid.measurePath(
    points.map(({ x, y }) => ({ x, y })),
    {},
  ).distance;
}

/** Where a token has been moved to. Its own position lags behind that while it animates. */
export function centreOf(token: TokenDocument.Implementation): { x: number; y: number; elevation: number } {
  const { x, y, elevation } = token._source;
  return token.getCenterPoint({ x, y, elevation });
}

/** From centre to centre, by the grid of the scene that both are on. */
export function yardsBetween(from: TokenDocument.Implementation, to: TokenDocument.Implementation): number | undefined {
  if (!to.parent) return undefined;
  const [start, end] = [centreOf(from), centreOf(to)];
  return inYards(Math.hypot(lengthOn(to.parent, start, end), end.elevation - start.elevation), to.parent.grid.units);
}

/**
 * The legs of a token's movement history that it travelled, which a teleport or a displacement is not. A length is in
 * the scene's units, and is the cost that the ruler shows, so difficult terrain counts for more.
 */
export function legsTravelled(token: TokenDocument.Implementation): { action: string; length: number }[] {
  return token.movementHistory.flatMap(({ action, cost, x, y }, index, history) => {
    const from = history[index - 1];
    if (!from || CONFIG.Token.movement.actions[action]?.teleport) return [];
    // A leg through impassable terrain has no finite cost.
    const length = Number.isFinite(cost) ? cost : token.parent && lengthOn(token.parent, from, { x, y });
    return length ? [{ action, length }] : [];
  });
}

/** A token's own `inCombat` knows only the encounter that this browser is showing. */
function isFighting(token: TokenDocument.Implementation): boolean {
  return game.combats.some(({ started, combatants }) => started && combatants.some((each) => each.token === token));
}

/** How far a token has moved in this round. Foundry keeps no history outside a fight that has started. */
export function yardsMoved(token: TokenDocument.Implementation): number | undefined {
  if (!token.parent || !isFighting(token)) return undefined;
  const total = legsTravelled(token).reduce((sum, { length }) => sum + length, 0);
  return inYards(total, token.parent.grid.units);
}

/** The movement action that a token last travelled by in this round, such as "walk" or "fly", or else a blank. */
export function wayMoved(token: TokenDocument.Implementation): string {
  return (isFighting(token) && legsTravelled(token).at(-1)?.action) || "";
}
