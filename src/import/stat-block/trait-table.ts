import { DICTIONARY } from "./label-words.ts";
import type { Token } from "./tokens.ts";

const TABLE_ROW = 4;

/** Sets each die after its Trait, where a table gave a row of Traits and then a row of dice. */
export function pairTableRows(tokens: readonly Token[]): Token[] {
  const paired: Token[] = [];
  let heads = 0;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    const dice = heads >= TABLE_ROW && token.kind === "dice" ? tokens.slice(index, index + heads) : [];
    if (dice.length === heads && heads > 0 && dice.every(({ kind }) => kind === "dice")) {
      const colon: Token = { ...token, kind: "mark", id: -1, text: ":", key: ":", breaks: 0, spaced: false };
      for (const [column, head] of paired.splice(-heads).entries())
        paired.push(head, colon, { ...(dice[column] as Token), breaks: 0 });
      index += heads - 1;
    } else if (dice.length > 0) {
      // With a cell missing, nothing says which die is whose. The mark keeps the last Trait from taking the first.
      paired.push({ ...token, kind: "mark", id: -1, text: "/", key: "/" }, token);
    } else paired.push(token);
    heads = token.kind === "word" && DICTIONARY.get(token.key)?.is === "trait" ? heads + 1 : 0;
  }
  return paired;
}
