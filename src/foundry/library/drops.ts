import { worldCopyOf } from "./copies.ts";

type TokenLayer = foundry.canvas.layers.TokenLayer;
type Dropped = ReturnType<TokenLayer["_onDropActorData"]>;

/** Foundry imports a compendium's actor anew for each drop, so its tokens would share neither numbers nor a card. */
export function registerActorDrops(): void {
  const { tokens } = CONFIG.Canvas.layers;
  let dropping: Promise<unknown> = Promise.resolve();

  tokens.layerClass = class FearAndGritTokenLayer extends tokens.layerClass {
    /** Drops go one at a time, so that each finds the actor and the token number of the one before. */
    protected override _onDropActorData(event: DragEvent, data: foundry.canvas.layers.TokenLayer.DropData): Dropped {
      const { scene } = canvas;
      const dropped = dropping.then(async (): Dropped => {
        const entry = data.uuid?.startsWith("Compendium.") ? await fromUuid(data.uuid) : null;
        if (!scene || scene !== canvas.scene) return false;
        const copy = entry instanceof Actor ? worldCopyOf(entry, scene) : undefined;
        return super._onDropActorData(event, copy ? { ...data, uuid: copy.uuid } : data);
      });
      dropping = dropped.catch(() => undefined);
      return dropped;
    }
  };
}
