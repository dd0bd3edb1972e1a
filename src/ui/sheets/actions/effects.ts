import { systemPath } from "../../../foundry/shared/system.ts";
import { t } from "../../../foundry/shared/text.ts";
import { listedEffects } from "../views/effects.ts";
import type { Action, Click } from "./action.ts";
import { confirmDeletion, openItem } from "./items.ts";

function effectAt(actor: Actor.Implementation, { data }: Click): ActiveEffect.Implementation | undefined {
  return listedEffects(actor).find(({ uuid }) => uuid === data.effect);
}

/** An effect is edited in Foundry's own window. */
export const EFFECT_ACTIONS: Record<string, Action<Actor.Implementation>> = {
  async createEffect(actor) {
    const data = { name: t("Sheet.Effects.new"), img: systemPath("art/items/edge.svg") };
    await openItem((await actor.createEmbeddedDocuments("ActiveEffect", [data]))?.[0]);
  },

  editEffect: (actor, click) => openItem(effectAt(actor, click)),

  async toggleEffect(actor, click) {
    const effect = effectAt(actor, click);
    await effect?.update({ disabled: !effect.disabled });
  },

  async deleteEffect(actor, click) {
    if (await confirmDeletion(effectAt(actor, click)?.name ?? "")) await effectAt(actor, click)?.delete();
  },
};
