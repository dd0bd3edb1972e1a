import {
  type BattleMap,
  type Box,
  type Chance,
  disc,
  INK,
  inked,
  lettering,
  type Point,
  path,
  placed,
  ragged,
  rect,
  scatter,
  shade,
  stroked,
  times,
} from "./pen.ts";
import {
  barrel,
  boulder,
  building,
  crate,
  desert,
  glow,
  PAPER,
  pebbles,
  planks,
  rails,
  road,
  sage,
  sign,
  trough,
  WOOD,
  wagon,
} from "./props.ts";
import { SALOON } from "./saloon.ts";

/** Corners, written as "x,y x,y". */
function corners(list: string): Point[] {
  return list.split(" ").map((pair) => pair.split(",").map(Number) as Point);
}

function bluff(chance: Chance, outline: string, color: string): string {
  const edge = ragged(chance, corners(outline), 0.3);
  const hachures = `${stroked(INK, 0.4, 0.45)} stroke-dasharray=".025 .11" stroke-linecap="butt"`;
  return placed([0.25, 0.3], 0, path(edge, shade(0.25))) + path(edge, hachures) + path(edge, inked(color, 0.05));
}

function thicket(chance: Chance, area: Box, bushes: number, rocks: number, color?: string): string {
  return (
    scatter(chance, area, rocks, (at) => boulder(chance, at, 0.12 + chance() * 0.3)) +
    scatter(chance, area, bushes, (at) => sage(chance, at, 0.2 + chance() * 0.2, color))
  );
}

/** A board of brass checks, of which the first few are new. */
function checkBoard(at: Point, count: number, bright: number): string {
  const checks = times(count, (index) =>
    disc([0.2 + index * 0.2, 0.17], 0.07, inked(index < bright ? "#ffd95e" : "#8a7434", 0.012)),
  );
  return placed(at, 0, rect([0, 0, count * 0.2 + 0.2, 0.34], inked("#3f2c1c")), checks);
}

const ROAD: BattleMap = {
  columns: 16,
  rows: 11,
  margin: "#2c2118",
  draw: (chance) => [
    desert(chance, [0, 0, 16, 11], "#dfc795"),
    road("M-1 6.6C4 7.2 7 5.6 10 5.6S15 5.2 17 4.4", 2.3, "#ecdbb0"),
    bluff(chance, "7,-1 8,1.2 10.5,1.8 12,2.6 14.5,2.1 17,2.4 17,-1", "#c08f5e"),
    bluff(chance, "10,-1 10.8,0.6 13,1.2 17,0.9 17,-1", "#cfa271"),
    bluff(chance, "-1,9.2 1.8,9.4 3.4,10.2 4,12 -1,12", "#c08f5e"),
    thicket(chance, [0.4, 3, 9, 1], 7, 4),
    thicket(chance, [4.5, 8.4, 11, 2.2], 12, 9),
    boulder(chance, [13.6, 7.9], 0.8),
    boulder(chance, [14.5, 8.5], 0.5),
    // One bare foot and one boot, from the town to the post.
    times(11, (step) =>
      disc(
        [12 + step * 0.37, 4.6 - step * 0.07 + (step % 2) * 0.2],
        step % 2 ? 0.05 : 0.07,
        shade(0.6, step % 2 ? "#7a1c14" : INK),
      ),
    ),
    path("M11.5 3.6v.6", stroked(INK, 0.12)),
    sign([11.5, 3.4], "BRASS CHECK 1 MI.", 0.2),
    rect([0.7, 0.7, 6, 1.7], shade(0.25)),
    rect([0.6, 0.6, 6, 1.7], inked(PAPER, 0.05)),
    rect([0.72, 0.72, 5.76, 1.46], stroked(INK, 0.015)),
    lettering([3.6, 1.25], 0.46, "THE SHORT COUNT", "#862015"),
    times(
      5,
      (index) =>
        disc([2.8 + index * 0.4, 1.84], 0.13, inked("#d2a650", 0.02)) +
        disc([2.8 + index * 0.4, 1.78], 0.025, shade(1)),
    ),
  ],
};

const TOWN: BattleMap = {
  columns: 22,
  rows: 14,
  margin: "#231c1a",
  draw: (chance) => [
    desert(chance, [0, 0, 22, 14], "#c9b48c"),
    road("M-1 7.2C6 6.8 12 7.2 23 6.9", 3.6, "#dcc9a0"),
    pebbles(chance, [0, 5, 22, 4], 160),
    bluff(chance, "18.4,-1 18.8,2.5 20.2,4.2 20.9,5.8 20.9,8.2 20,10 19.6,12.4 18.6,15 23,15 23,-1", "#93785c"),
    bluff(chance, "20.2,-1 20.6,2.4 21.7,4.5 23,5 23,-1", "#a58a6a"),
    rect([20.8, 6.1, 1.3, 1.8], shade(1, "#120d0b")),
    rails("M17.5 7H22"),
    planks([20.6, 5.9, 0.35, 2.2]),
    sign([20.4, 5.4], "No. 2"),
    checkBoard([18.2, 8.6], 9, 5),
    planks([1, 4, 11, 1], "#b8966a"),
    planks([13, 4, 5, 1], "#b8966a"),
    planks([6, 9, 8, 1], "#b8966a"),
    building([1, 1, 5, 3], "#a5573c", "THE DRY SOCKET"),
    building([7, 1, 5, 3], "#8b8a6a", "YEE'S LAUNDRY"),
    building([13, 0.6, 5, 3.4], "#5f7078", "COMPANY OFFICE"),
    building([6, 10, 3.5, 3], "#d8cdb4", "CHAPEL"),
    building([10.5, 10, 3.5, 3], "#96744c", "LIVERY"),
    glow([3, 9.7], 1.9, "lamp"),
    building([1.3, 10.3, 3.2, 2.4], "#7f6a55", "TREWIN"),
    disc([3, 9.9], 0.12, inked("#ffd95e")),
    rect([14.6, 10.2, 3.6, 2.8], `${stroked("#5d4129", 0.07)}`),
    times(4, (post) => [10.2, 13].map((y) => disc([14.6 + post * 1.2, y], 0.09, inked(WOOD))).join("")),
    wagon(chance, [12.6, 7.9], 188),
    ...corners("6.5,3.6 6.5,2.9 9.5,5.4 15.5,8.6 16.1,8.4").map(barrel),
    ...corners("12.5,3.4 14.5,5.5 15.2,5.45 8.5,8.5").map((at) => crate(at, chance() * 30)),
    trough([3, 5.1]),
    thicket(chance, [0.3, 13.3, 18, 0.5], 7, 4, "#7f7f5c"),
    thicket(chance, [15, 10.8, 2.8, 1.6], 2, 1, "#7f7f5c"),
  ],
};

const WORKINGS =
  "-1,6 4,5.9 4.4,4.2 5,2.2 8,1.8 8.8,3.6 8.4,5.9 11.8,5.9 12.4,3.4 14.4,1.6 18,1.3 20.6,3 21.2,7 20.4,10.8 17.6,12.6 " +
  "14,12.2 12.4,10.4 11.8,8.1 8.2,8.1 8.6,10.4 7.4,12.2 4.6,11.8 4,10 4.6,8.1 -1,8";

function workings(chance: Chance): string {
  const walls = ragged(chance, corners(WORKINGS), 0.3);
  const hatch = ([x, y]: Point): string =>
    placed([x, y], chance() * 180, path("M-.2-.1h.4m-.4 .1h.4m-.4 .1h.4", stroked("#6b5d50", 0.02, 0.5)));
  return [
    rect([0, 0, 22, 14], 'fill="#2a2320"'),
    scatter(chance, [0, 0, 22, 14], 800, hatch),
    path(walls, stroked("#4a3f36", 0.7)),
    path(walls, 'fill="#978871"'),
    `<clipPath id="floor">${path(walls, "")}</clipPath><g clip-path="url(#floor)">`,
    scatter(chance, [0, 1, 22, 12], 40, (at) => glow(at, 1 + chance() * 2, "stain")),
    pebbles(chance, [0, 1, 22, 12], 1100),
    path(walls, stroked(INK, 1.1, 0.18)) + path(walls, stroked(INK, 0.5, 0.25)),
    "</g>",
    path(walls, stroked("#120d0b", 0.07)),
  ].join("");
}

function tally(at: Point, turn: number): string {
  return placed(
    at,
    turn,
    path("M-.18-.16v.32m.12-.32v.32m.12-.32v.32m.12-.32v.32M-.28 .1l.56-.2", stroked("#eef3e6", 0.025, 0.8)),
  );
}

const MINE: BattleMap = {
  columns: 22,
  rows: 14,
  margin: "#120d0b",
  draw: (chance) => [
    workings(chance),
    glow([0.5, 7], 2.6, "lamp"),
    rails("M0 7H9.6"),
    ...corners("1.5,5.8 3.5,5.8 9.4,5.8 1.5,7.85 3.5,7.85 9.4,7.85").map(([x, y]) =>
      planks([x, y, 0.36, 0.36], WOOD, 0.18),
    ),
    placed([7, 7], 0, rect([-0.6, -0.4, 1.2, 0.8], inked("#4f4b48")), rect([-0.48, -0.28, 0.96, 0.56], shade(0.7))),
    scatter(chance, [10.2, 5.9, 1.5, 0.5], 12, (at) => boulder(chance, at, 0.15 + chance() * 0.22, "#7b7064")),
    scatter(chance, [10.2, 7.7, 1.5, 0.5], 12, (at) => boulder(chance, at, 0.15 + chance() * 0.22, "#7b7064")),
    ...corners("5.6,2.9 6.3,2.7 7.6,2.8").map((at) => crate(at, chance() * 40)),
    ...corners("7.9,3.7 5.2,3.7").map(barrel),
    sign([6.5, 4.5], "POWDER", 0.2),
    path(ragged(chance, corners("4.9,10 6.2,9.4 7.7,10.1 7.1,11.5 5.2,11.3"), 0.2), inked("#23383d")),
    times(3, (ring) => disc([6.2, 10.5], 0.15 + ring * 0.2, stroked("#79a8bd", 0.015, 0.5))),
    ...corners("14.6,4.4 14.8,9.8 17.8,10.6 17.4,3.2").map((at) => boulder(chance, at, 0.7, "#5b5047")),
    glow([18.6, 7], 4.2, "grave"),
    scatter(chance, [15.2, 4.2, 4.8, 5.6], 34, (at) => tally(at, chance() * 60 - 30)),
    times(5, (index) => disc([13.2 + index * 0.22, 10.2 + index * 0.26], 0.1, inked("#b9bcb8", 0.02))),
    path("M19.6 3.2l.5 1.1-.2 .7.7 1.2-.1 1.4.2 1-.6 1.1-.1 1", stroked("#e6eef0", 0.09)),
    placed(
      [17.5, 7],
      0,
      rect([-0.35, -0.9, 0.7, 1.8], inked("#3c4446")),
      rect([-0.22, -0.35, 0.44, 0.7], inked(PAPER, 0.015)),
      path("M-.22 0h.44", stroked(INK, 0.02)),
    ),
  ],
};

/** art/maps */
export const MAPS: Record<string, BattleMap> = {
  "wagon-road": ROAD,
  "brass-check": TOWN,
  "number-two": MINE,
  "dry-socket": SALOON,
};
