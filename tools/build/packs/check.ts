import { standardAptitude } from "../../../src/rules/deadlands/core/aptitudes.ts";
import { isTrait } from "../../../src/rules/deadlands/core/traits.ts";
import { isRefusal } from "../../../src/rules/shared/refusal.ts";
import { parseCommand } from "../../../src/ui/deadlands/parse-command.ts";
import {
  ADVENTURE_CONTENTS,
  type DocumentName,
  embeddedIn,
  METADATA,
} from "../../preview/common/documents/metadata.ts";
import type { Manifest } from "../../preview/common/manifest.ts";
import type { Data } from "../../preview/common/utils/index.ts";
import { CoreSchemas } from "../../preview/server/schemas.ts";
import type { PackEntry } from "../project.ts";
import type { PackDocument } from "./database.ts";
import type { PackContext } from "./documents.ts";

export type BuiltPack = PackEntry & { documents: PackDocument[] };

/** How many entries each pack has shipped with. Worlds link to them, so a pack may grow but never shrink. */
export const COUNTS: Record<string, number> = {
  heroes: 9,
  creatures: 35,
  folk: 18,
  vehicles: 3,
  abilities: 29,
  hazards: 16,
  edges: 44,
  hindrances: 70,
  gear: 28,
  weapons: 29,
  harrowed: 11,
  powers: 29,
  adventures: 1,
  reference: 1,
  tables: 7,
  macros: 7,
  "deadlands-manual": 1,
  "texarkana-manual": 1,
};

interface Entry {
  kind: DocumentName;
  data: Data;
  uuid: string;
  /** Where to tell the reader to look. */
  label: string;
}

const LINK = /@UUID\[([^#\]]*).*?\]|"((?:Compendium|Actor|Item|Scene|JournalEntry|Macro|RollTable)\.[\w.-]+)"/g;
const PICTURE = /\b(?:systems|icons)\/[\w/.-]+\.\w+/g;
/** A path that is set as code is an example. */
const CODE = /<code\b.*?<\/code>/gs;
const BUTTON = /\[\[(\/.*?)\]\]/g;

function entriesOf({ name, type, documents }: BuiltPack, system: string): Entry[][] {
  return documents.map((data) => {
    const label = `${name}, ${data.name}`;
    const contents = (type === "Adventure" ? ADVENTURE_CONTENTS : []).flatMap((kind) =>
      ((data[METADATA[kind].collection] ?? []) as Data[]).map((held) => ({
        kind,
        data: held,
        uuid: `${kind}.${held._id}`,
        label: `${label}, ${held.name}`,
      })),
    );
    return [
      ...contents,
      { kind: type as DocumentName, data, uuid: `Compendium.${system}.${name}.${type}.${data._id}`, label },
    ];
  });
}

function uuidsIn({ kind, data, uuid }: Entry): string[] {
  const embedded = embeddedIn(kind).flatMap(([child, field]) =>
    ((data[field] ?? []) as Data[]).map(({ _id }) => `${uuid}.${child}.${_id}`),
  );
  return [uuid, ...embedded];
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

function schemaFaults({ kind, data }: Entry, schemas: CoreSchemas): string[] {
  const faults: string[] = [];
  const notice = (path: string, loss: string): void => void (path.endsWith("_key") || faults.push(`${path} ${loss}`));
  const failure = schemas.of(kind).validate(schemas.of(kind).clean(structuredClone(data), { notice }));
  return failure ? [...faults, failure.asError(kind).message] : faults;
}

function isRollable(text: string): boolean {
  const command = parseCommand(text);
  if (!command || isRefusal(command)) return false;
  return command.name !== "check" || isTrait(command.what) || standardAptitude(command.what) !== undefined;
}

function referenceFaults({ data }: Entry, known: ReadonlySet<string>, { manifest, art }: PackContext): string[] {
  const scenePage = data.journalEntryPage && `JournalEntry.${data.journal}.JournalEntryPage.${data.journalEntryPage}`;
  // In quotes, a field that holds only a UUID reads like one in a macro.
  const text = `"${textsIn([data, scenePage]).join('"\n"')}"`;
  const found = (pattern: RegExp, within: string = text): string[] =>
    [...within.matchAll(pattern)].map(([whole, first, second]) => first ?? second ?? whole);
  return [
    ...found(LINK).flatMap((uuid) => (known.has(uuid) ? [] : `the link to ${uuid} leads nowhere`)),
    ...found(PICTURE, text.replace(CODE, "")).flatMap((file) =>
      art.has(file.replace(`systems/${manifest.id}/`, "")) ? [] : `${file} is not shipped`,
    ),
    ...found(BUTTON).flatMap((command) => (isRollable(command) ? [] : `the button ${command} cannot be rolled`)),
  ];
}

/** Throws, listing every fault, unless each entry fits Foundry's schemas and all that it refers to exists. */
export function checkPacks(packs: BuiltPack[], context: PackContext): void {
  const hosts = ([13, 14] as const).map(
    (generation) => new CoreSchemas(context.manifest as unknown as Manifest, generation),
  );
  const groups = packs.flatMap((pack) => entriesOf(pack, context.manifest.id));
  const everywhere = groups
    .flat()
    .flatMap(uuidsIn)
    .filter((uuid) => uuid.startsWith("Compendium."));
  const faults = packs.flatMap(({ name, documents: { length } }) =>
    length < (COUNTS[name] ?? 1) ? `${name}: it has ${length} of its ${COUNTS[name] ?? 1} entries` : [],
  );
  for (const group of groups) {
    // What an adventure puts in a world can be linked to only from that adventure.
    const known = new Set([...everywhere, ...group.flatMap(uuidsIn)]);
    for (const entry of group) {
      const found = [
        ...hosts.flatMap((schemas) => schemaFaults(entry, schemas)),
        ...referenceFaults(entry, known, context),
      ];
      faults.push(...found.map((fault) => `${entry.label}: ${fault}`));
    }
  }
  if (faults.length > 0) throw new Error(`The packs are not sound.\n${[...new Set(faults)].join("\n")}`);
}
