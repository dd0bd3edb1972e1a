import { TERROR_TABLE } from "../../../src/rules/deadlands/fear/terror.ts";
import { locationRows, type RangedRow, scartRows } from "../reference/rows.ts";
import type { PackDocument } from "./database.ts";
import { listedFields, type PackContext, pictureOf, SORT_STEP, stableId } from "./documents.ts";
import { paragraphs } from "./shorthand.ts";

interface TableSource {
  slug: string;
  name: string;
  art: string;
  description: string;
  formula: string;
  rows: RangedRow[];
}

/** Foundry's ranges need an end, and dice that ace have none. */
const NO_LIMIT = 9999;

function sources(): TableSource[] {
  const byHand = "Drawing from this table changes nothing on a sheet.";
  const scart = TERROR_TABLE.map(({ tn, dice }) => ({
    slug: `scart-${tn}`,
    name: `Scart, ${dice}d6 (TN ${tn})`,
    art: "phobia",
    formula: `${dice}d6x`,
    description: `For a failed guts check against ${tn}. ${byHand} A guts card rolls it and applies the result.`,
    rows: scartRows(),
  }));
  const description = `Where a hit lands. ${byHand} An attack's card rolls it by itself.`;
  return [
    ...scart,
    { slug: "hit-location", name: "Hit Location", art: "bullets", description, formula: "1d20", rows: locationRows() },
  ];
}

export function rollTables(pack: string, context: PackContext): PackDocument[] {
  const listed = listedFields(context.manifest);
  return sources().map(({ slug, name, art, description, formula, rows }, index) => {
    const _id = stableId(`${pack}/${slug}`);
    const img = pictureOf(`items/${art}`, context);
    const results = rows.map((row) => {
      const id = stableId(`${pack}/${slug}/${row.from}`);
      return {
        _id: id,
        _key: `!tables.results!${_id}.${id}`,
        type: "text",
        name: row.name,
        img,
        description: paragraphs(row.effect),
        range: [row.from, row.to ?? NO_LIMIT],
        weight: 1,
        drawn: false,
        _stats: listed._stats,
      };
    });
    return {
      _id,
      _key: `!tables!${_id}`,
      name,
      img,
      description: paragraphs(description),
      formula,
      results,
      replacement: true,
      displayRoll: true,
      sort: index * SORT_STEP,
      ...listed,
    };
  });
}
