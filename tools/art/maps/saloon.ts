import {
  type BattleMap,
  type Box,
  type Chance,
  disc,
  INK,
  inked,
  type Point,
  path,
  placed,
  rect,
  scatter,
  shade,
  stroked,
  times,
} from "./pen.ts";
import { barrel, crate, desert, glow, PAPER, pebbles, planks, road, sign, trough, WOOD } from "./props.ts";

const DARK_WOOD = "#5d3a20";
const BOTTLES = ["#4d6b3c", "#8a4b1d", "#b9c6c0", "#6b2a22"];

/** A room with its roof off. Its door is in the middle of the south wall. */
function room([x, y, width, height]: Box, floor: string): string {
  const [door, south] = [x + width / 2, y + height];
  const swing = (side: number): string =>
    path(`M${door + side * 0.6} ${south}l${-side * 0.5} -.28`, stroked(DARK_WOOD, 0.08));
  return [
    planks([x, y, width, height], floor, 0.33),
    path(
      `M${door - 0.6} ${south}H${x}V${y}h${width}V${south}H${door + 0.6}`,
      `${stroked(INK, 0.2)} stroke-linecap="butt"`,
    ),
    swing(-1),
    swing(1),
  ].join("");
}

function counter([x, y, width, height]: Box): string {
  return (
    rect([x + 0.08, y + 0.1, width, height], shade(0.28)) +
    rect([x, y, width, height], inked("#7a4524")) +
    rect([x + 0.07, y + 0.07, width - 0.14, height - 0.14], stroked("#c99a5b", 0.015))
  );
}

function table(at: Point, radius: number, top: string, seats: number, ...things: string[]): string {
  const chairs = times(seats, (seat) =>
    placed([0, 0], (360 * seat) / seats + 45, disc([radius + 0.28, 0], 0.2, inked("#8d6239", 0.025))),
  );
  const board =
    disc([0.1, 0.1], radius, shade(0.28)) +
    disc([0, 0], radius, inked(DARK_WOOD)) +
    disc([0, 0], radius - 0.09, `fill="${top}"`);
  return placed(at, 0, chairs, board, ...things);
}

function pokerTable(chance: Chance, at: Point): string {
  const card = rect([0.42, -0.07, 0.2, 0.14], inked(PAPER, 0.01));
  const hands = times(12, (index) => placed([0, 0], Math.floor(index / 3) * 90 + (index % 3) * 11 + 34, card));
  const pot = scatter(chance, [-0.16, -0.16, 0.32, 0.32], 9, (spot) =>
    disc(spot, 0.05, inked(chance() < 0.5 ? "#b3261c" : "#e9dfc6", 0.01)),
  );
  return table(at, 0.85, "#2f6b43", 4, hands, pot);
}

function shelf(chance: Chance, [x, y]: Point, length: number, colors: readonly string[]): string {
  const ware = (index: number): string =>
    disc(
      [x + 0.18 + index * 0.22, y + 0.17],
      0.06 + chance() * 0.03,
      inked(colors[Math.floor(chance() * colors.length)] ?? WOOD, 0.012),
    );
  return rect([x, y, length, 0.34], inked(DARK_WOOD, 0.025)) + times(Math.floor((length - 0.2) / 0.22), ware);
}

function piano(at: Point): string {
  const keys =
    rect([0.42, 0.08, 0.18, 1.24], inked(PAPER, 0.012)) +
    path(
      times(12, (key) => `M.42 ${0.16 + key * 0.098}h.11`),
      stroked(INK, 0.03),
    );
  return placed(at, 0, rect([0, 0, 0.64, 1.4], inked("#3b2416")), keys, disc([1, 0.7], 0.2, inked("#7c1d13", 0.025)));
}

function hitchingRail([x, y]: Point, length: number): string {
  return (
    path(`M${x} ${y}h${length}`, stroked(DARK_WOOD, 0.08)) +
    [x, x + length].map((post) => disc([post, y], 0.09, inked(WOOD))).join("")
  );
}

/** The Dry Socket and the store beside it, by day, with the street in front. */
export const SALOON: BattleMap = {
  columns: 22,
  rows: 14,
  margin: "#231c1a",
  draw: (chance) => [
    desert(chance, [0, 0, 22, 14], "#d9c398"),
    road("M-1 11.4C6 11.1 14 11.6 23 11.2", 3.6, "#e8d6ae"),
    pebbles(chance, [0, 9.5, 22, 4], 140),
    planks([0.6, 8, 20.8, 1], "#b8966a"),
    room([1, 1, 12, 7], "#b58a58"),
    room([14, 1, 7, 7], "#c4a474"),
    rect([7.6, 3.2, 4.2, 3.6], `${inked("#8c3a2b", 0.02)} opacity=".75"`),
    rect([7.8, 3.4, 3.8, 3.2], stroked("#dcb56a", 0.04, 0.8)),
    shelf(chance, [1.4, 1.12], 5.4, BOTTLES),
    counter([1.1, 3, 5.6, 0.6]),
    times(5, (glass) => disc([3.3 + glass * 0.22, 3.3], 0.06, inked("#e6c46c", 0.012))),
    times(5, (stool) => disc([1.7 + stool * 1.1, 4], 0.18, inked("#7c1d13", 0.025))),
    piano([1.2, 5.9]),
    table([4.6, 6.3], 0.55, WOOD, 3, disc([0.1, 0], 0.08, inked("#4d6b3c", 0.012))),
    pokerTable(chance, [9.7, 5]),
    times(8, (step) => rect([9.7 + step * 0.4, 1.1, 0.4, 1.1], inked(step % 2 ? "#94693c" : WOOD, 0.02))),
    glow([9.7, 5], 2.2, "lamp"),
    glow([4, 3.3], 1.8, "lamp"),
    shelf(chance, [14.4, 1.12], 6.2, ["#b3261c", PAPER, "#6f93a0", "#c29a5f"]),
    counter([14.1, 3, 5, 0.6]),
    rect([17.9, 3.1, 0.5, 0.4], inked("#d2a650", 0.02)),
    barrel([14.6, 7.3]),
    barrel([15.2, 7.4]),
    barrel([14.6, 6.6]),
    crate([20.3, 7.2], 8),
    crate([20.35, 6.3], -12),
    crate([20.3, 4.9], 20),
    sign([4, 8.5], "THE DRY SOCKET"),
    sign([19.7, 8.5], "DRY GOODS"),
    hitchingRail([9, 9.3], 4),
    trough([14, 9.15]),
  ],
};
