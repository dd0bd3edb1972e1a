import { modifiersFromEffect } from "../../../foundry/deadlands/models/character.ts";
import { STATUSES } from "../../../foundry/deadlands/state/statuses.ts";
import { isDormantEffect } from "../../../foundry/documents/effect.ts";
import { t } from "../../../foundry/shared/text.ts";
import { effectLabel } from "./modifiers.ts";

/** An actor's Active Effects, its items' included, but not the status icons that follow its data, nor hidden powers'. */
export function listedEffects(actor: Actor.Implementation): ActiveEffect.Implementation[] {
  return [...actor.allApplicableEffects()].filter(
    (effect) => !isDormantEffect(effect) && !STATUSES.some((id) => effect.statuses.has(id)),
  );
}

export function effectRows(actor: Actor.Implementation): object[] {
  return listedEffects(actor).map((effect) => {
    const { uuid, name, img, disabled, parent } = effect;
    const own = parent?.documentName === "Actor";
    const facts = modifiersFromEffect(effect).map((modifier) =>
      effectLabel(modifier, actor.system.character.aptitudes),
    );
    const idle = effect.isSuppressed ? [t("Sheet.Effects.idle")] : [];
    return { uuid, name, img, own, on: !disabled, facts: [...(own ? [] : [parent?.name]), ...facts, ...idle] };
  });
}
