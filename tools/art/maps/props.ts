import {
  type Box,
  type Chance,
  disc,
  INK,
  inked,
  lettering,
  lump,
  type Point,
  path,
  placed,
  rect,
  scatter,
  shade,
  stroked,
  times,
} from "./pen.ts";

// Things seen from above, with the sun low in the north-west.

export const WOOD = "#a9804f";
export const PAPER = "#f3e7c8";

export function glow(at: Point, radius: number, kind: "lamp" | "grave" | "stain"): string {
  return disc(at, radius, `fill="url(#${kind})"`);
}

export function pebbles(chance: Chance, area: Box, count: number): string {
  return scatter(chance, area, count, (at) => disc(at, 0.012 + chance() * 0.025, shade(0.3)));
}

export function desert(chance: Chance, area: Box, color: string): string {
  const squares = area[2] * area[3];
  const tuft = ([x, y]: Point): string =>
    path(`M${x} ${y}l-.09-.13m.09 .13v-.18m0 .18l.1-.12`, stroked("#6b6134", 0.022, 0.7));
  return [
    rect(area, `fill="${color}"`),
    scatter(chance, area, 26, (at) => glow(at, 1 + chance() * 2.5, "stain")),
    pebbles(chance, area, squares * 2),
    scatter(chance, area, Math.round(squares / 2), tuft),
  ].join("");
}

/** A dirt road with wagon ruts, along a path. */
export function road(course: string, width: number, color: string): string {
  const rut = (offset: number): string =>
    placed([0, offset], 0, path(course, `${stroked("#7d5c34", 0.05, 0.4)} stroke-dasharray="2.3 .25 .9 .4 3.1 .2"`));
  const verges = [0.7, 0.35].map((extra) => path(course, stroked(color, width + extra, 0.4)));
  return [...verges, path(course, stroked(color, width)), ...[-0.5, -0.38, 0.36, 0.5].map(rut)].join("");
}

export function boulder(chance: Chance, at: Point, radius: number, color = "#b39872"): string {
  const outline = lump(chance, radius);
  const shadow = placed([radius / 4, radius / 4], 0, path(outline, shade(0.25)));
  const light = placed([-radius / 6, -radius / 6], 0, path(lump(chance, radius * 0.55, 6), shade(0.25, "#fff")));
  return placed(at, 0, shadow, path(outline, inked(color, 0.028)), light);
}

export function sage(chance: Chance, at: Point, radius: number, color = "#8f9a68"): string {
  const leaves = (reach: number, paint: string): string =>
    times(7, (index) =>
      placed([0, 0], index * 51 + chance() * 25, disc([reach, 0], reach * (0.6 + chance() * 0.25), paint)),
    );
  const shadow = disc([radius / 3, radius / 3], radius, shade(0.2));
  return placed(
    at,
    0,
    shadow,
    leaves(radius * 0.6, inked(color, 0.022)),
    disc([0, 0], radius * 0.7, `fill="${color}"`),
    leaves(radius * 0.3, shade(0.16, "#fff")),
  );
}

export function planks([x, y, width, height]: Box, color = WOOD, gap = 0.25): string {
  const seams = times(Math.ceil(width / gap) - 1, (index) => `M${x + (index + 1) * gap} ${y}v${height}`);
  return rect([x, y, width, height], inked(color)) + path(seams, stroked(INK, 0.014, 0.45));
}

export function sign([x, y]: Point, words: string, size = 0.26): string {
  const width = words.length * size * 0.82 + size;
  return rect([x - width / 2, y - size * 0.9, width, size * 1.8], inked(PAPER, 0.025)) + lettering([x, y], size, words);
}

export function building([x, y, width, height]: Box, color: string, name: string): string {
  const ridge = y + height / 2;
  return [
    path(`M${x} ${y + height}l.4 .4h${width}v${-height}l-.4-.4z`, shade(0.28)),
    planks([x, y, width, height], color, 0.3),
    rect([x, ridge, width, height / 2], shade(0.18)),
    path(`M${x} ${ridge}h${width}`, stroked(INK, 0.07)),
    rect([x, y, width, height], stroked(INK, 0.07)),
    rect([x + width - 0.8, y + 0.35, 0.36, 0.36], inked("#7b5646")),
    rect([x + width - 0.71, y + 0.44, 0.18, 0.18], shade(1)),
    name && sign([x + width / 2, ridge], name),
  ].join("");
}

export function barrel(at: Point): string {
  return placed(
    at,
    0,
    disc([0.08, 0.08], 0.28, shade(0.25)),
    disc([0, 0], 0.27, inked("#8d6239")),
    disc([0, 0], 0.19, inked(WOOD, 0.018)),
  );
}

/** `at` is its north-west corner. */
export function trough(at: Point): string {
  return placed(at, 0, rect([0, 0, 1.6, 0.5], inked("#7c5532")), rect([0.1, 0.1, 1.4, 0.3], inked("#6f93a0", 0.015)));
}

export function crate(at: Point, turn: number): string {
  const braces = path("M-.32-.32l.64 .64m0-.64l-.64 .64", stroked(INK, 0.03, 0.7));
  return placed(
    at,
    turn,
    rect([-0.24, -0.24, 0.66, 0.66], shade(0.25)),
    planks([-0.32, -0.32, 0.64, 0.64], "#c29a5f", 0.16),
    braces,
  );
}

export function wagon(chance: Chance, at: Point, turn: number): string {
  const wheels = [-0.95, 0.35].flatMap((x) => [-0.68, 0.56].map((y) => rect([x, y, 0.62, 0.12], inked("#4d3622"))));
  const load = scatter(chance, [-0.8, -0.25, 1.2, 0.5], 16, (spot) => boulder(chance, spot, 0.17, "#8b8b86"));
  const tongue = path("M1.1 0h1.1m-.35-.35v.7", stroked(INK, 0.07));
  return placed(
    at,
    turn,
    rect([-1, -0.4, 2.3, 1.1], shade(0.25)),
    ...wheels,
    tongue,
    planks([-1.1, -0.5, 2.2, 1]),
    load,
    rect([0.7, -0.5, 0.3, 1], inked("#7c5532")),
  );
}

export function rails(course: string): string {
  const ties = `${stroked("#5d4129", 0.85)} stroke-dasharray=".13 .3" stroke-linecap="butt"`;
  const rail = (offset: number): string => placed([0, offset], 0, path(course, stroked("#2b2724", 0.06)));
  return path(course, ties) + rail(-0.25) + rail(0.25);
}
