import type { Color } from "../chips/chips.ts";

/** One sentence of a deed's card. `say` is a key under `FG.Deed`, and `details` fills its blanks. */
export interface Line {
  say: string;
  details: Record<string, string | number>;
  /** The character whom `details.name` is, so that each reader can be shown the name that they may know. */
  who?: string;
  chips?: Color[];
  /** Shown to the Marshal alone. */
  secret?: true;
}

export function lineAbout(
  { id, name }: { id: string; name: string },
  say: string,
  details: Line["details"] = {},
): Line {
  return { say, details: { name, ...details }, who: id };
}
