import { scratchId } from "../../../foundry/self-check/scratch.ts";
import { isOtherGame } from "../../../foundry/shared/system.ts";
import { t } from "../../../foundry/shared/text.ts";
import { ensure, type Trial } from "./check.ts";

// Scratch documents, which no player owns or is shown.

export const KEEP_ID = { keepId: true } as const;

export function scratchData(trial: Trial): { _id: string; name: string } {
  trial.goOn();
  return { _id: scratchId(), name: t("SelfCheck.scratch") };
}

/** The subtypes that our manifest declares for the game in play, or for the other. */
export function typesOf(kind: "Actor" | "Item", whose: "own" | "other" = "own"): string[] {
  return Object.keys(game.system.documentTypes[kind] ?? {}).filter((type) => isOtherGame(type) === (whose === "other"));
}

/** By default it is of any type of the game in play. */
export async function scratchActor(
  trial: Trial,
  given = typesOf("Actor")[0],
  data: object = {},
): Promise<Actor.Implementation> {
  const type = Actor.TYPES.find((known) => known === given);
  ensure(type, `Foundry does not know the type of actor "${given}".`);
  const actor = await Actor.implementation.create({ ...data, ...scratchData(trial), type }, KEEP_ID);
  ensure(actor, `Foundry did not create an actor of the type "${type}".`);
  return actor;
}

/** Each entry is an item's type, with any more of its data. */
export async function scratchItems(
  trial: Trial,
  actor: Actor.Implementation,
  entries: readonly [type: string | undefined, data?: object][],
): Promise<Item.Implementation[]> {
  const data = entries.map(([given, more]) => {
    const type = Item.TYPES.find((known) => known === given);
    ensure(type, `Foundry does not know the type of item "${given}".`);
    return { ...scratchData(trial), ...more, type };
  });
  const items = await actor.createEmbeddedDocuments("Item", data, KEEP_ID);
  ensure(items?.length === data.length, "Foundry did not create every item.");
  return items;
}

const SQUARE = 100;
export const YARDS_APART = 2;

/** A scene that nobody views, with an unlinked token of each actor in a row. It has no map, so gets no thumbnail file. */
export async function scratchTokens(
  trial: Trial,
  actors: readonly Actor.Implementation[],
): Promise<{ scene: Scene.Implementation; tokens: TokenDocument.Implementation[] }> {
  const grid = { type: CONST.GRID_TYPES.SQUARE, size: SQUARE, distance: YARDS_APART, units: "yd" };
  const unseen = { active: false, navigation: false };
  const scene = await Scene.implementation.create({ ...scratchData(trial), ...unseen, grid }, KEEP_ID);
  ensure(scene, "Foundry did not create a scene.");
  const row = actors.map(({ id }, place) => ({ ...scratchData(trial), actorId: id, x: place * SQUARE, y: 0 }));
  await scene.createEmbeddedDocuments(
    "Token",
    row.map((token) => ({ ...token, actorLink: false })),
    KEEP_ID,
  );
  const tokens = row.flatMap(({ _id }) => scene.tokens.get(_id) ?? []);
  ensure(tokens.length === row.length, "Foundry did not create every token.");
  return { scene, tokens };
}

/** The actor of an unlinked token of this one. */
export async function unlinkedCopy(trial: Trial, base: Actor.Implementation): Promise<Actor.Implementation> {
  const actor = (await scratchTokens(trial, [base])).tokens[0]?.actor;
  ensure(actor?.isToken, "An unlinked token has no actor of its own.");
  return actor;
}
