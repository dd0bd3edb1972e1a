import type { Data } from "../../preview/common/utils/index.ts";
import type { PackDocument } from "./database.ts";
import { actorDocument, listedFields, type PackContext, pictureOf, readSource, stableId } from "./documents.ts";
import { journalDocument } from "./journal.ts";
import { ADVENTURE_FOLDERS, linker } from "./links.ts";
import { macroDocument } from "./macros.ts";
import { sceneDocument } from "./scenes.ts";
import { paragraphs } from "./shorthand.ts";
import { fromSource, sourceFiles } from "./sources.ts";

interface AdventureSource {
  name: string;
  map: string;
  caption: string;
  description: string;
  /** Actors of other packs, such as "folk/outlaw", that the adventure brings copies of. */
  cast: string[];
}

/** An adventure is one record, so its contents have no keys of their own. */
function inFolder(documents: PackDocument[], folder: string): Data[] {
  const keyless = JSON.stringify(documents, (key, value) => (key === "_key" ? undefined : value));
  return (JSON.parse(keyless) as Data[]).map((document) => ({ ...document, folder }));
}

/** The adventure whose sources are in `folder`. `home` is its place, such as "adventures/short-count". */
export async function adventureDocument(
  home: string,
  root: string,
  folder: string,
  context: PackContext,
): Promise<PackDocument> {
  const { manifest } = context;
  const { name, map, caption, description, cast } = await fromSource(
    root,
    `${folder}/adventure.yaml`,
    ".yaml",
    (_, parsed) => readSource<AdventureSource>(parsed, ["name", "map", "caption", "description", "cast"]),
  );
  const each = async (field: string, build: (slug: string, source: unknown) => PackDocument): Promise<PackDocument[]> =>
    Promise.all(
      (await sourceFiles(root, `${folder}/${field}`)).map((file) =>
        fromSource(root, file, field === "journal" ? ".md" : ".yaml", (own, source) =>
          build(`${home}/${field}/${own}`, source),
        ),
      ),
    );
  const borrow = (slug: string): Promise<PackDocument> =>
    fromSource(root, `packs/${slug}.yaml`, ".yaml", (own, source) => {
      const actor = actorDocument(`${home}/actors/${own}`, source, context);
      return { ...actor, _stats: { ...(actor._stats as Data), compendiumSource: linker(manifest)(slug) } };
    });
  const actors = [
    ...(await Promise.all(cast.map(borrow))),
    ...(await each("actors", (slug, source) => actorDocument(slug, source, context))),
  ];
  const contents = {
    actors,
    scenes: await each("scenes", (slug, source) => sceneDocument(slug, source, context, home, actors)),
    journal: await each("journal", (slug, text) => journalDocument(slug, String(text), context, home)),
    macros: await each("macros", (slug, source) => macroDocument(slug, source, context, home)),
  };
  const { _stats } = listedFields(manifest);
  const folderId = (field: string): string => stableId(`${home}/${field}`);
  const _id = stableId(home);
  return {
    _id,
    _key: `!adventures!${_id}`,
    name,
    img: pictureOf(`maps/${map}`, context),
    _stats,
    caption: paragraphs(caption),
    description: paragraphs(description),
    ...Object.fromEntries(Object.entries(contents).map(([field, list]) => [field, inFolder(list, folderId(field))])),
    cards: [],
    combats: [],
    items: [],
    playlists: [],
    tables: [],
    folders: Object.entries(ADVENTURE_FOLDERS).map(([field, type]) => ({
      _id: folderId(field),
      name,
      type,
      sorting: "m",
      _stats,
    })),
  };
}
