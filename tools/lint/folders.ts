import { posix } from "node:path";

/** What every other folder beside them builds on. */
const FOUNDATIONS = ["core", "shared"];

const GAMES = ["deadlands", "texarkana"];

/** An import that leaves one entry of a folder for another. An entry that is a folder ends in a slash. */
interface Arrow {
  from: string;
  to: string;
  example: string;
}

function arrowOf(file: string, target: string): Arrow {
  const [here, there] = [file.split("/"), target.split("/")];
  const depth = here.findIndex((name, index) => name !== there[index]) + 1;
  const entry = (parts: string[]): string => parts.slice(0, depth).join("/") + (parts.length > depth ? "/" : "");
  return { from: entry(here), to: entry(there), example: `${file} imports ${target}` };
}

function importsIn(sources: Record<string, string>): [file: string, target: string][] {
  return Object.entries(sources).flatMap(([file, text]) =>
    [...text.matchAll(/(?:from |import\(?)\s*"(\.[^"]+\.ts)"/g)].map(([, path = ""]): [string, string] => [
      file,
      posix.join(posix.dirname(file), path),
    ]),
  );
}

function arrowsIn(sources: Record<string, string>): Arrow[] {
  const arrows = importsIn(sources).map(([file, target]) => arrowOf(file, target));
  return [...new Map(arrows.map((arrow) => [`${arrow.from} ${arrow.to}`, arrow])).values()];
}

/** The shortest way from an arrow's head back to its tail, with the arrow first. */
function loopThrough(first: Arrow, arrows: Arrow[]): Arrow[] | undefined {
  const ways = new Map([[first.to, [first]]]);
  for (const [entry, way] of ways) {
    if (entry === first.from) return way;
    for (const next of arrows) if (next.from === entry && !ways.has(next.to)) ways.set(next.to, [...way, next]);
  }
  return undefined;
}

/** Both games use names such as `World` and `PROCEDURES`, so the compiler can miss an import from the wrong one. */
function crossings(sources: Record<string, string>): string[] {
  const gameOf = (file: string): string | undefined => file.split("/").find((name) => GAMES.includes(name));
  return importsIn(sources)
    .filter((files) => new Set(files.flatMap((file) => gameOf(file) ?? [])).size > 1)
    .map(([file, target]) => `${file} imports ${target}, which is the other game's.`);
}

/**
 * Finds folders that import each other, however long the way round, and foundations that import what stands on them.
 * Imports of types count. Loops between the files of one folder are left to Biome.
 */
export function folderProblems(sources: Record<string, string>): string[] {
  const arrows = arrowsIn(sources).filter(({ from }) => from !== "");
  const problems = new Map<string, string>();
  for (const arrow of arrows.filter(({ from }) => from.endsWith("/"))) {
    const isFoundation = FOUNDATIONS.includes(posix.basename(arrow.from));
    const loop = isFoundation ? [arrow] : loopThrough(arrow, arrows);
    if (!loop) continue;
    const fault = isFoundation ? "must import nothing beside it" : "is in a loop of imports";
    const steps = loop.map(({ example }) => `\n  ${example}`);
    problems.set(steps.toSorted().join(), `${arrow.from} ${fault}:${steps.join("")}`);
  }
  return [...problems.values(), ...crossings(sources)];
}
