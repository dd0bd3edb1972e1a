// Evens out what PDFs, keyboards and wiki markup make of the same text.

export interface Evened {
  text: string;
  /** Where each character was in the source, and then where the source ends. */
  origins: readonly number[];
}

/** Scanned books have letters for digits: "ld4", "2dlO". */
const SCANNED_DICE = /(?<![\p{L}\d])(?:\d{1,2}|[lI])d(?:[468]|[1lI][0O2]|2[0O])(?![\p{L}\d])/gu;

const ENTITIES: Readonly<Record<string, string>> = {
  amp: "&",
  nbsp: " ",
  rsquo: "'",
  "#39": "'",
  "#x27": "'",
  quot: '"',
  ndash: "-",
  mdash: "-",
  lt: "<",
  gt: ">",
};

const STEPS: readonly [RegExp, string | ((found: string) => string)][] = [
  // What is copied from a terminal can have its color codes.
  [/\p{Cc}\[[\d;]{0,20}m/gu, ""],
  [new RegExp(`&(?:${Object.keys(ENTITIES).join("|")});`, "g"), (entity) => ENTITIES[entity.slice(1, -1)] ?? entity],
  [/[‘’‛´`ʼ′]/g, "'"],
  [/\P{M}\p{M}{1,8}|\P{ASCII}/gu, (found) => found.normalize("NFKC")],
  [/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n"],
  [/\u00ad\n/g, "-\n"],
  [/[\u00ad\u200b-\u200f\u2060\ufeff](?!\p{Extended_Pictographic})/gu, ""],
  // A long dash between words parts them, where a hyphen would join them.
  [/(?<=[\p{L})'.])[\u2014\u2015](?=\s?\p{L})|(?<=\p{Ll})(?:\u2013|--)(?=\p{Lu})|(?<= )--(?= )/gu, " - "],
  [/[\u2010-\u2015\u2212]/g, "-"],
  [/[“”]/g, '"'],
  [SCANNED_DICE, (dice) => dice.replace(/[lI]/g, "1").replace("O", "0")],
  [/<br ?\/?>|<\/(?:p|li)>/gi, "\n"],
  [/\[\/?[biu]\]|<\/?(?:[biup]|em|strong|li|ul)>|\*+|'{2,}|={2,}|_+/gi, ""],
  [/(?! [\p{L}\d])(?:[^\S\n]|[|•·▪◦●■►\uf0b7]|(?!\n)\p{Cc})+/gu, " "],
  [/(?<= )-{3,200}(?= )/g, ""],
  [/^ ?(?:[-~:][-~: ]{2,200}$|#{1,6} |h[1-6]\. |> |- ?(?=[\p{L}"])|\d{1,2}[.)] (?=\p{Lu}))/gmu, ""],
];

function rewrite({ text, origins }: Evened, [pattern, by]: (typeof STEPS)[number]): Evened {
  const moved: number[] = [];
  let done = 0;
  const keepUpTo = (end: number): void => {
    for (; done < end; done++) moved.push(origins[done] ?? 0);
  };
  const next = text.replace(pattern, (found, index: number) => {
    const put = typeof by === "string" ? by : by(found);
    if (put.length === found.length) return put;
    keepUpTo(index);
    for (let count = 0; count < put.length; count++) moved.push(origins[index] ?? 0);
    done += found.length;
    return put;
  });
  if (done === 0) return { text: next, origins };
  keepUpTo(origins.length);
  return { text: next, origins: moved };
}

/** Lines keep their numbers, and each character its place in the source. */
export function evenOut(text: string): Evened {
  const origins: number[] = [];
  for (let index = 0; index <= text.length; index++) origins.push(index);
  return STEPS.reduce(rewrite, { text, origins });
}
