import type { Result } from "./runner.ts";

/** All that the report says of where it was made. */
export interface Setup {
  system: string;
  foundry: { generation: number; build: number };
  game: string;
  language: string;
  browser: string;
  modules: { id: string; version: string }[];
}

export interface Verdict {
  passed: string[];
  failed: { name: string; cause: string }[];
  report: string;
}

function section(heading: string, entries: readonly string[]): string[] {
  return ["", `${heading} (${entries.length})`, ...entries.map((entry) => `- ${entry}`)];
}

function entryOf({ name, cause, notes }: Result): string {
  return [name, ...(cause === undefined ? [] : [cause]), ...notes].join("\n  ");
}

export function verdictOf(results: readonly Result[], setup: Setup): Verdict {
  const passed = results.filter(({ cause }) => cause === undefined);
  const failed = results.flatMap(({ name, cause }) => (cause === undefined ? [] : [{ name, cause }]));
  const report = [
    "Fear & Grit self-check",
    `- System: ${setup.system}`,
    `- Foundry: version ${setup.foundry.generation}, build ${setup.foundry.build}`,
    `- Game: ${setup.game}`,
    `- Language: ${setup.language}`,
    `- Browser: ${setup.browser}`,
    ...section("Active modules", setup.modules.map(({ id, version }) => `${id} ${version}`).sort()),
    ...section("Failed", results.filter((result) => !passed.includes(result)).map(entryOf)),
    ...section("Passed", passed.map(entryOf)),
  ];
  return { passed: passed.map(({ name }) => name), failed, report: report.join("\n") };
}
