import { anyActorAt, linkedTokensOn, watchedScenes } from "./lookup.ts";
import { t } from "./text.ts";

/** A character as the table sees them: by their token, which may be a disguise. */
export interface Guise {
  id: string;
  name: string;
  img: string;
  /** One of the Marshal's, whose token is hidden. */
  hidden: boolean;
}

/** Of a linked actor's tokens, the one that this user means. Where that is in doubt, a disguise is kept up. */
export function wornBy(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  if (actor.token) return actor.token;
  const scenes = [...new Set([canvas?.scene ?? [], watchedScenes(actor)].flat())];
  const tokens = scenes.map((scene) => linkedTokensOn(scene, actor)).find(({ length }) => length > 0) ?? [];
  const shown = tokens.filter(({ hidden }) => !hidden);
  return (
    tokens.find(({ object }) => object && game.user.targets.has(object)) ??
    tokens.find(({ object }) => object?.controlled) ??
    shown.find(({ name }) => name !== actor.name) ??
    shown[0] ??
    tokens[0]
  );
}

export function guiseOf(actor: Actor.Implementation, token = wornBy(actor)): Guise {
  const { uuid: id, hasPlayerOwner } = actor;
  const worn = token ?? (hasPlayerOwner ? undefined : actor.prototypeToken);
  const name = worn?.name || actor.name;
  // A player's hero is shown by their portrait, unless they go under another name.
  const img = hasPlayerOwner && name === actor.name ? actor.img : worn?.texture.src;
  return { id, name, img: img ?? "", hidden: !hasPlayerOwner && token?.hidden === true };
}

/** What any player may read. */
export function publicName({ name, hidden }: Guise): string {
  return hidden ? t("Card.someone") : name;
}

/** What this user may read. */
export function shownName(guise: Guise): string {
  return game.user.isGM ? guise.name : publicName(guise);
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** The guises of the characters whose uuids stand anywhere in some data, after those that are `known` already. */
export function castOf(data: unknown, known: readonly Guise[] = []): Guise[] {
  const named = [...new Set(textsIn(data))].filter((text) => !known.some(({ id }) => id === text));
  return [...known, ...named.flatMap((text) => anyActorAt(text) ?? []).map((actor) => guiseOf(actor))];
}

/**
 * A character as a card shows them. It keeps how they looked when it was played, so that dropping a disguise or
 * deleting a token tells nothing and loses nothing.
 */
export function guiseOn(cast: readonly Guise[], id: string): Guise | undefined {
  const actor = anyActorAt(id);
  return cast.find((guise) => guise.id === id) ?? (actor && guiseOf(actor));
}

/** Reads a cast that another browser has sent. */
export function readCast(given: unknown): Guise[] {
  return (Array.isArray(given) ? given : []).flatMap((guise) => {
    const { id, name, img, hidden } = guise ?? {};
    return anyActorAt(id) ? [{ id, name: String(name), img: String(img), hidden: hidden === true }] : [];
  });
}

/** The token of an actor that is being made from `data`. A friendly one is linked, and any other is numbered. */
export function prototypeTokenOf(data: object, bar: string, side: "FRIENDLY" | "NEUTRAL" | "HOSTILE"): object {
  const { OWNER, HOVER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const own =
    side === "FRIENDLY"
      ? { actorLink: true, displayName: HOVER, sight: { enabled: true } }
      : { appendNumber: true, displayName: OWNER_HOVER };
  // Foundry turns a token to face the way that it moves, which would stand a portrait on its head.
  const usual = {
    ...own,
    lockRotation: true,
    bar1: { attribute: bar },
    displayBars: OWNER,
    disposition: CONST.TOKEN_DISPOSITIONS[side],
  };
  return foundry.utils.mergeObject(usual, ("prototypeToken" in data && data.prototypeToken) || {});
}
