import { keeperOf, papersOf } from "../../../foundry/deadlands/state/heroes.ts";
import { t } from "../../../foundry/shared/text.ts";
import { hasStartingTraits } from "../../../rules/deadlands/sheets/actor-fields.ts";

export interface CareerView {
  invitation: { text: string; button: string } | null;
  advances: boolean;
}

/** A blank hero is offered the deal. One whose Traits have been typed in sees an unfinished deal only while editing. */
export function careerView(actor: Actor.Implementation, editing: boolean): CareerView {
  const keeper = keeperOf(actor);
  const papers = keeper.isOwner && !keeper.pack ? papersOf(keeper) : undefined;
  if (!papers) return { invitation: null, advances: false };
  const { cards, finished } = papers.draft;
  const blank = hasStartingTraits(papers.traits);
  const fresh = { text: t("Creation.invite"), button: t("Creation.deal") };
  const resumed = { text: t("Creation.inviteBack"), button: t("Creation.resume") };
  const offered = !finished && (blank || (editing && cards.length > 0));
  return { invitation: offered ? (cards.length > 0 ? resumed : fresh) : null, advances: true };
}
