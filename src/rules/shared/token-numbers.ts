/** What tells whether two tokens could be taken for each other. */
export interface Likeness {
  name: string;
  actor: string | null;
  picture: string | null;
}

/** Foundry numbers a token as "Outlaw (2)". */
const NUMBERED = /^(.*) \(([1-9]\d{0,2})\)$/;

export function numberIn(name: string): number | null {
  const digits = NUMBERED.exec(name)?.[2];
  return digits ? Number(digits) : null;
}

function stemOf(name: string): string {
  return NUMBERED.exec(name)?.[1] ?? name;
}

/** They go by one name, or they are one actor with one picture under several. */
export function areAlike(one: Likeness, other: Likeness): boolean {
  return stemOf(one.name) === stemOf(other.name) || (one.actor === other.actor && one.picture === other.picture);
}

/**
 * The name of a token that joins `others`. It keeps its own unless that, or its number among its like, is taken. Then
 * it gets the lowest free number, where a namesake with no number counts as the first.
 */
export function nameAmong(token: Likeness, others: readonly Likeness[]): string {
  const stem = stemOf(token.name);
  const numberOf = ({ name }: Likeness): number | null => numberIn(name) ?? (name === stem ? 1 : null);
  const taken = others.filter((other) => areAlike(token, other));
  const own = numberIn(token.name);
  const numbers = new Set(taken.map(numberOf));
  if (own === null ? !taken.some(({ name }) => name === stem) : !numbers.has(own)) return token.name;
  let free = 1;
  while (numbers.has(free)) free++;
  return `${stem} (${free})`;
}
