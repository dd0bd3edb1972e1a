import { fold } from "./typed.ts";

export interface Holding {
  name: string;
  type: string;
}

/** The same for two items of one type whose names differ only in case, spacing or punctuation. */
export function likenessOf({ name, type }: Holding): string {
  return `${type} ${fold(name) || name}`;
}
