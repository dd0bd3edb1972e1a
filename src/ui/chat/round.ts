import { actorAt } from "../../foundry/deadlands/state/actors.ts";
import { liveWorld } from "../../foundry/deadlands/state/world.ts";
import { type CardMessage, cardOf } from "../../foundry/shared/cards.ts";
import { t } from "../../foundry/shared/text.ts";
import { chipsFor } from "../../rules/deadlands/fight/plays.ts";
import type { RoundState } from "../../rules/deadlands/fight/round.ts";
import { playingCardView } from "../playing-card.ts";
import { linesView } from "./deed.ts";
import { checkTitle, checkView } from "./dice.ts";
import { namesOn } from "./names.ts";
import { AS, actionsOn, chipsView } from "./party.ts";
import type { CardView } from "./view.ts";

function chipsOf(actor: string, what: string, { fight: id }: RoundState): object[] {
  const world = liveWorld();
  const encounter = actorAt(actor)?.isOwner ? world.encounter(id) : undefined;
  const [entrant, character] = [encounter?.entrants.find((each) => each.actor === actor), world.character(actor)];
  if (!entrant || !character || encounter?.fight.seats[entrant.id]?.roll?.check.pool.what !== what) return [];
  const open = chipsFor(encounter.fight, { ...entrant, character }, world).filter(({ barred }) => !barred);
  return chipsView(
    open.map(({ action }) => action),
    (action) => action + AS + actor,
  );
}

export function roundView(message: CardMessage, state: RoundState): CardView {
  const nameOf = namesOn(message);
  const states = cardOf(message).steps.map((step) => step.state as RoundState);
  // A roll that chips have changed takes the place of the first.
  const rolls = new Map(
    states.flatMap(({ rolls = [] }) => rolls).map((roll) => [roll.actor + roll.check.pool.what, roll]),
  );
  const lines = linesView(
    states.flatMap(({ lines = [] }) => lines),
    nameOf,
  );
  const inPlay = actionsOn(message).length > 0;
  return {
    template: "parties",
    title: t("Fight.round", { round: state.round }),
    drawsChips: true,
    body: {
      aside: rolls.size + lines.length === 0 && t("Fight.dealt"),
      parties: [...rolls.values()].map(({ actor, check, tn, cards }) => ({
        name: nameOf(actor),
        what: check.pool.what === "quickness" ? "" : t("Fight.againstSurprise", { what: checkTitle(check), tn }),
        check: checkView(check, tn),
        cards: cards.map(playingCardView),
        chips: inPlay ? chipsOf(actor, check.pool.what, state) : [],
      })),
      lines,
    },

    watches: [state.fight, ...[...rolls.values()].map(({ actor }) => actor)],
  };
}
