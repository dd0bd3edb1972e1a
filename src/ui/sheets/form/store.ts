import type { Writes } from "../../../rules/deadlands/sheets/readers.ts";

export type SheetDocument = Actor.Implementation | Item.Implementation;

/** An actor's future tokens follow its name and picture, unless they were given their own. */
function tokenWrites(document: SheetDocument, { name, img }: Writes): Writes {
  if (document.documentName !== "Actor" || document.isToken) return {};
  const { prototypeToken: token, ...actor } = document._source;
  return {
    ...(name !== undefined && token.name === actor.name && { "prototypeToken.name": name }),
    ...(img !== undefined && token.texture.src === actor.img && { "prototypeToken.texture.src": img }),
  };
}

/** Foundry takes dotted paths in an update, though its types do not. */
export async function store(document: SheetDocument, writes: Writes): Promise<void> {
  const changes = { ...writes, ...tokenWrites(document, writes) };
  await (document as { update(changes: object): Promise<unknown> }).update(changes);
}
