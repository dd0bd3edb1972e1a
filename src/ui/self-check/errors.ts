const LONGEST = 300;

/** Where a package's script threw, without the address of the server. */
const PLACE = /\b(?:modules|systems)\/[\w./-]+:\d+/;

function without(text: string, name: string): string {
  const literal = name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return text.replace(new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, "gu"), "…");
}

/** Words an error of Foundry's or of a module's for the public, leaving out addresses and the world's own `names`. */
export function describeError(error: unknown, names: readonly string[]): string {
  const said = error instanceof Error ? `${error.name}: ${error.message}` : String(error);
  const quoted = names.filter((name) => name.trim() && said.includes(name)).sort((a, b) => b.length - a.length);
  const text = quoted.reduce(without, said.replace(/\b(?:https?|wss?|file):\/\/\S+/g, "…")).replace(/\s+/g, " ");
  const place = error instanceof Error && PLACE.exec(error.stack ?? "")?.[0];
  return text.slice(0, LONGEST) + (place ? ` (${place})` : "");
}
