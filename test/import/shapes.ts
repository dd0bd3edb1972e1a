import { chorss, rhombusWeasel } from "./exports.ts";
import { fixture } from "./reading.ts";

const COMPACT = fixture("compact");
const many = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, at) => make(at));
const after = (opening: string, piece: string) => (count: number) => COMPACT + opening + piece.repeat(count * 20);

/** Input that grows with `count`, in each way that might make a reader go back over what it has read. */
export const SHAPES: Record<string, (count: number) => string> = {
  profiles: (count) => (COMPACT + fixture("long") + fixture("huckster")).repeat(count),
  prose: after("", "It waits below. Nobody knows why,\nor for how long. "),
  "one endless list": after("Gear: ", "rope, "),
  "one endless name": after("Edges: ", "very "),
  "one endless ability": after("", "Rage: Strength 3d12 "),
  abilities: after("", "Venom: Anyone bitten loses 1d6 Wind.\n"),
  Aptitudes: after("Aptitudes: ", "shootin': pistol, "),
  "unclosed brackets": after("", "( a "),
  "dashes for bullets": after("Gear: ", "- Rope - 2 lamps "),
  hyphens: after("", "ab-\n"),
  labels: after("", "Mental: Size: "),
  items: (count) => JSON.stringify(rhombusWeasel({}, { items: many(count * 20, () => ({ type: "goods" })) })),
  "unknown fields": (count) => JSON.stringify(chorss({ odd: many(count * 20, (at) => ({ at })) })),
  exports: (count) => JSON.stringify(many(count, () => chorss())),
  "Edges with remarks": after("Edges: ", "Enemy 2 (the law), "),
  "Trait names": after("", "D N S Q V 2d6 "),
  "blank space": after("", " \t \n    "),
  digits: after("Size: ", "1234567890"),
  "attacks on one line": after("Damage: ", "claws (STR+1d4) + venom, "),
  "Edges one to a line": after("Edges:\n", "Keen (3); sees all, hears all\n"),
  "gear one to a line": after("Gear:\n", "Two pistols: 3d6, 6 shots\n"),
  armor: after("", "Head armor: 2 (bone)\n"),
  "figures before a name": (count) => after("Ned\n", "Age 3\n")(count) + COMPACT,
  "profiles in two columns": (count) =>
    fixture("long")
      .replace(/\n(?=.)/g, " said the man\n")
      .repeat(count * 4),
  powers: (count) => fixture("powers").repeat(count),
  "rows of one power": after("Zap\nTrait: Mien\nHand: Pair\n", "Pair 1d6\nFlush 2d6 Speed: 1 Speed: 2\n"),
};
