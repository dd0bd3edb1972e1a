import type { Location } from "../rules/deadlands/core/body.ts";

const LEG = "M60 115L80 122L75 150L71 178L72 197H66L65 194Q56 198 46 197Q44 193 51 190L57 184L55 150Z";
const ARM = "M58 50Q48 52 45 62L36 86L35 107Q30 114 33 121Q38 127 43 121L44 115L47 117Q49 112 45 107L48 89L60 71Z";

/** The outline of each hit location, back to front, in a box of 160 by 204. The figure faces the reader. */
export const BODY_PARTS: readonly { location: Location; d: string; mirrored?: true }[] = [
  { location: "rightLeg", d: LEG },
  { location: "leftLeg", d: LEG, mirrored: true },
  { location: "rightArm", d: ARM },
  { location: "leftArm", d: ARM, mirrored: true },
  { location: "lowerGuts", d: "M63 92H97L100 115L80 122L60 115Z" },
  { location: "gizzards", d: "M61 74H99L97 92H63Z" },
  { location: "upperGuts", d: "M73 44L58 50L61 74H99L102 50L87 44Z" },
  { location: "noggin", d: "M69 23H91Q92 36 87 42L86 47H74L73 42Q68 36 69 23Z" },
];
