import type { Edit } from "../rules/shared/game.ts";

type Branch = Record<string, unknown>;

function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Equality of JSON values, whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => isSame(item, b[i]));
  return isBranch(a) && isBranch(b) ? diff(a, b).length === 0 : a === b;
}

/** The same for equal JSON values, whatever the order of their keys. It is FNV-1a. */
function digestOf(value: unknown): number {
  const text = JSON.stringify(value, (_, inner: unknown) =>
    isBranch(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );
  let digest = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) digest = Math.imul(digest ^ text.charCodeAt(index), 0x01000193);
  return digest >>> 0;
}

/** The length of JSON text below which a splice would save too little. */
const WORTH_SPLICING = 100;

function arrayEdit(before: readonly unknown[], after: readonly unknown[], path: string[]): Edit {
  const most = Math.min(before.length, after.length);
  let [at, tail] = [0, 0];
  while (at < most && isSame(before[at], after[at])) at++;
  while (at + tail < most && isSame(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const unchanged = after.toSpliced(at, after.length - at - tail);
  if (JSON.stringify(unchanged).length < WORTH_SPLICING) return { path, before, after };
  const partOf = (array: readonly unknown[]): unknown[] => array.slice(at, array.length - tail);
  return { path, before: partOf(before), after: partOf(after), splice: { at, digest: digestOf(after) } };
}

/** The values that differ. An array makes one edit, however many of its elements do. */
export function diff(before: unknown, after: unknown, path: string[] = []): Edit[] {
  if (isBranch(before) && isBranch(after)) {
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...keys].flatMap((key) => diff(before[key], after[key], [...path, key]));
  }
  if (isSame(before, after)) return [];
  if (Array.isArray(before) && Array.isArray(after)) return [arrayEdit(before, after, path)];
  return [{ path, ...(before !== undefined && { before }), ...(after !== undefined && { after }) }];
}

export function valueAt(record: unknown, path: readonly string[]): unknown {
  return path.reduce((value, key) => (isBranch(value) && Object.hasOwn(value, key) ? value[key] : undefined), record);
}

/** Sets a value, or deletes its key for undefined. Returns false if the path leads nowhere. */
export function setAt(record: object, path: readonly string[], value: unknown): boolean {
  const parent = valueAt(record, path.slice(0, -1));
  const key = path.at(-1);
  if (!isBranch(parent) || key === undefined || key === "__proto__") return false;
  if (value === undefined) delete parent[key];
  else parent[key] = value;
  return true;
}

/** Puts back what an edit replaced. Returns false, and changes nothing, unless the value is as the edit left it. */
export function takeBack(record: object, { path, before, after, splice }: Edit): boolean {
  const now = valueAt(record, path);
  if (!splice) return isSame(now, after) && setAt(record, path, structuredClone(before));
  if (!Array.isArray(now) || !Array.isArray(before) || !Array.isArray(after)) return false;
  const restored = now.toSpliced(splice.at, after.length, ...structuredClone(before));
  return digestOf(now) === splice.digest && setAt(record, path, restored);
}
