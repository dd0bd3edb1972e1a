import { isSame } from "../../table/edits.ts";
import { newQueue } from "../../table/queue.ts";

/** Prose, which the server may rewrite as it cleans it, and what a copy is never given. */
const UNCOMPARED = ["notes", "description", "receipts", "receiptSlots", "chips"];

function figuresOf(document: Actor.Implementation | Item.Implementation): object {
  const { name, type, system, effects } = document.toObject();
  const figures = Object.entries(system).filter(([field]) => !UNCOMPARED.includes(field));
  return { name, type, system: Object.fromEntries(figures), effects: effects.length };
}

function statisticsOf(actor: Actor.Implementation): object[] {
  const items = actor.items.contents.toSorted((a, b) => a.name.localeCompare(b.name));
  return [actor, ...items].map(figuresOf);
}

/**
 * The world's actor that a compendium's entry stands for, if there is one. A renamed copy has become somebody else.
 * A linked one is a person, however play has changed them. Of the rest, an altered copy is not what the entry
 * promises, and is used only on a scene where the new token would join others of it.
 */
function worldCopyOf(entry: Actor.Implementation, scene: Scene.Implementation): Actor.Implementation | undefined {
  const { actorLink } = entry.prototypeToken;
  const copies = game.actors.filter(
    (actor) =>
      actor._stats.compendiumSource === entry.uuid &&
      actor.name === entry.name &&
      actor.prototypeToken.actorLink === actorLink &&
      actor.isOwner,
  );
  if (actorLink) return copies.find(({ hasPlayerOwner }) => hasPlayerOwner) ?? copies[0];
  // One that a player has been given is on the posse's side.
  const foes = copies.filter(({ hasPlayerOwner }) => !hasPlayerOwner || !game.user.isGM);
  return (
    foes.find(({ id }) => scene.tokens.some(({ actorId }) => actorId === id)) ??
    foes.find((actor) => isSame(statisticsOf(actor), statisticsOf(entry)))
  );
}

type TokenLayer = foundry.canvas.layers.TokenLayer;
type Dropped = ReturnType<TokenLayer["_onDropActorData"]>;

/** Foundry imports a compendium's actor anew for each drop, so its tokens would share neither numbers nor a card. */
export function registerActorDrops(): void {
  const { tokens } = CONFIG.Canvas.layers;
  const inOrder = newQueue();

  tokens.layerClass = class FearAndGritTokenLayer extends tokens.layerClass {
    /** Drops go one at a time, so that each finds the actor and the token number of the one before. */
    protected override _onDropActorData(event: DragEvent, data: foundry.canvas.layers.TokenLayer.DropData): Dropped {
      const { scene } = canvas;
      return inOrder(async (): Dropped => {
        const entry = data.uuid?.startsWith("Compendium.") ? await fromUuid(data.uuid) : null;
        if (!scene || scene !== canvas.scene) return false;
        const copy = entry instanceof Actor ? worldCopyOf(entry, scene) : undefined;
        return super._onDropActorData(event, copy ? { ...data, uuid: copy.uuid } : data);
      });
    }
  };
}
