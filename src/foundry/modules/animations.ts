import { stateOf } from "../../table/card.ts";
import { procedureOf } from "../../table/play.ts";
import { cardOf, isCardMessage } from "../shared/cards.ts";
import { wornBy } from "../shared/guise.ts";
import { TABLE_IN_PLAY } from "../shared/host.ts";
import { anyActorAt } from "../shared/lookup.ts";

/** What Automated Animations has gathered for one animation. For ours, `workflow` is the chat message. */
interface Animation {
  workflow?: unknown;
  token?: unknown;
  targets?: unknown[];
  stopWorkflow?: boolean;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "aa.getRequiredData": (animation: Animation) => void;
    }
  }
}

/**
 * The module finds the item by the message's flags, and would aim it at whatever the author has targeted, for all to
 * see. The card knows the real targets, and whether it is a secret.
 */
export function registerAnimations(): void {
  Hooks.on("aa.getRequiredData", (animation) => {
    const { workflow: message } = animation;
    if (!isCardMessage(message)) return;
    const card = cardOf(message);
    const tokenOf = (id: string): Token.Implementation[] => {
      const actor = anyActorAt(id);
      const token = actor && wornBy(actor);
      return token?.object && !token.hidden ? [token.object] : [];
    };
    const [token] = tokenOf(message.system.actor);
    const targets = procedureOf(TABLE_IN_PLAY, card)?.uses?.(stateOf(card))?.targets.flatMap(tokenOf) ?? [];
    Object.assign(animation, token && message.whisper.length === 0 ? { token, targets } : { stopWorkflow: true });
  });
}
