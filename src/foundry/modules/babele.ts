import { SEVERITIES } from "../../rules/deadlands/arcane/powers.ts";
import { happeningsFrom } from "../../rules/deadlands/core/happening.ts";
import { HANDS } from "../../rules/deadlands/core/poker-hands.ts";
import { KINDS } from "../../rules/deadlands/happenings/kinds.ts";
import { keyed } from "../../rules/shared/basics.ts";
import { SYSTEM_ID } from "../shared/system.ts";

/** By the key of a translation file: a path in the document, or one of Babele's converters with its options. */
type Mapping = Record<string, string | { path: string; converter: string }>;

interface Babele {
  registerMapping(byDocument: Record<string, Mapping>): void;
  registerConverters(byName: Record<string, (value: unknown, translation: unknown) => unknown>): void;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "babele.init": (babele: Babele) => void;
    }
  }
}

function fieldsOf(parent: string, names: readonly string[]): Mapping {
  return keyed(names, (name) => `${parent}.${name}`);
}

/** The same fields of each entry of a list or a typed object. */
function each(path: string, found: { container: "keyed" } | { key: string }, mapping: Mapping): Mapping[string] {
  const options = { cardinality: "many", compact: true, ...found, mapping };
  return { path, converter: "structured", ...options };
}

/** Only the words of a happening are prose. A translation gives each phrase by its English, as most amounts must stay. */
function withPhrases(stored: unknown, phrases: unknown): unknown {
  if (typeof phrases !== "object" || phrases === null) return stored;
  const said = (text: string): string => {
    const given: unknown = text && Reflect.get(phrases, text);
    return typeof given === "string" && given !== "" ? given : text;
  };
  return happeningsFrom(stored).map((happening) => ({
    ...happening,
    weapon: said(happening.weapon),
    consequences: happening.consequences.map((each) =>
      KINDS[each.effect].amount === "words" ? { ...each, amount: said(each.amount), rows: each.rows.map(said) } : each,
    ),
  }));
}

/** `needs`, `excludes`, `fits` and `science` are left out, because the rules read them. */
const ITEM: Mapping = {
  ...fieldsOf("system", ["description", "calibre", "speed", "duration", "range", "result", "source", "taint"]),
  ...fieldsOf("system", ["when", "object"]),
  ...fieldsOf("system.results", HANDS),
  ...fieldsOf("system.malfunctions", SEVERITIES),
  phrases: { path: "system.happenings", converter: "fearAndGritPhrases" },
  modifiers: each("system.modifiers", { container: "keyed" }, { when: "when" }),
};

const ACTOR: Mapping = {
  description: "system.notes",
  ...fieldsOf("system", ["occupation", "moniker", "background", "motivation", "characteristics", "flaws"]),
  aptitudes: each("system.aptitudes", { container: "keyed" }, { name: "name" }),
};

const SCENE: Mapping = {
  place: `flags.${SYSTEM_ID}.place.name`,
  horror: `flags.${SYSTEM_ID}.place.horror`,
  tokens: each("tokens", { key: "name" }, { name: "name", actorName: "delta.name" }),
};

/** Tells Babele where both games keep their prose. It calls the hook from its own `init`, which follows ours. */
export function supportBabele(): void {
  Hooks.once("babele.init", (babele) => {
    babele.registerConverters({ fearAndGritPhrases: withPhrases });
    babele.registerMapping({ Item: ITEM, Actor: ACTOR, Scene: SCENE });
  });
}
