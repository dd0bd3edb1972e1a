import { TABLE } from "../../foundry/deadlands/state/store.ts";
import { type CardMessage, cardOf } from "../../foundry/shared/cards.ts";
import { awaitsDefault } from "../../foundry/shared/sender.ts";
import { t } from "../../foundry/shared/text.ts";
import { outcomeFor, secretOf } from "../../foundry/texarkana/play.ts";
import { SIGHTS } from "../../rules/deadlands/fear/terror.ts";
import { isHidden, unrolled } from "../../table/calls.ts";
import { mayDismiss, membersOf } from "../../table/unfinished.ts";
import { counted } from "./dice.ts";
import type { CardView } from "./view.ts";

function hiddenBody(call: CardMessage): object {
  const absent = unrolled(call).length;
  const secret = secretOf(call.id);
  return {
    status: absent > 0 ? counted("Card.Call.toRoll", absent) : t("Card.Call.allRolled"),
    advance: game.user.isGM && absent > 0 && t("Card.Call.rollRest"),
    reveal: game.user.isGM && {
      secret:
        secret && t(secret.event ? "Card.Call.secretOf" : "Card.Call.secret", { tn: secret.tn, event: secret.event }),
      sights: SIGHTS.map((value) => ({ value, label: t(`Sight.${value}`) })),
    },
  };
}

function openBody(members: readonly CardMessage[]): object {
  const undecided = members.filter((member) => !outcomeFor(member).done).length;
  return {
    status: undecided > 0 ? counted("Card.Call.toDecide", undecided) : t("Card.Call.settled"),
    advance: game.user.isGM && members.some(awaitsDefault) && t("Card.Call.resolve"),
  };
}

/** The foot of a call: how it stands, and the Marshal's controls, where the chat log's scrolling leaves them. */
export function callView(call: CardMessage): CardView {
  const members = membersOf(call);
  const dismiss = game.user.isGM && members.some((member) => mayDismiss(TABLE, cardOf(member)));
  return {
    template: "call",
    title: "",
    body: { ...(isHidden(call) ? hiddenBody(call) : openBody(members)), dismiss },
    watches: members.flatMap(({ id, system }) => [id, system.actor]),
  };
}
