import { inPlay } from "../../../foundry/deadlands/play/core.ts";
import { leadOut } from "../../../foundry/deadlands/play/stable.ts";
import { gamble, give, pay } from "../../../foundry/deadlands/play/trade.ts";
import { actorAt, type CharacterActor, livingPosse, targetedActors } from "../../../foundry/deadlands/state/actors.ts";
import { charactersInView } from "../../../foundry/deadlands/state/counters.ts";
import { guiseOf } from "../../../foundry/shared/guise.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { MODES } from "../../../rules/deadlands/trade/gamble.ts";
import { money } from "../../../rules/shared/money.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { ask } from "../../shared/form-window.ts";
import type { ActorActions } from "../../shared/sheet-actions.ts";
import { openCounterWindow } from "./counter-window.ts";

const USUAL_STAKE = 1;

/** The user's targets, then the posse, then whoever else is on the scene. */
function company(): CharacterActor[] {
  return [...new Set([...targetedActors(), ...livingPosse(), ...charactersInView()])].filter(
    (actor) => !actor.system.figures.dead && (game.user.isGM || !guiseOf(actor).hidden),
  );
}

/** Horses and wagons have no pockets. */
function persons(): CharacterActor[] {
  return company().filter(({ type, system }) => type !== "vehicle" && !system.character.natural);
}

function peopleView(people: readonly CharacterActor[], ticked: readonly Actor[]): object[] {
  return people.map((actor) => ({ ...guiseOf(actor), ticked: ticked.includes(actor) }));
}

function chosen(ids: readonly string[]): CharacterActor[] {
  return orThrow(ids.length > 0 ? ids : refuse("nobodyChosen")).map((id) =>
    orThrow(actorAt(id) ?? refuse("actorGone")),
  );
}

function askWhomToGive(actor: Actor.Implementation, item: Item.Implementation): Promise<unknown> {
  const people = company().filter((each) => each !== actor);
  const quantity = "quantity" in item.system ? Number(item.system.quantity) : 1;
  return ask({
    title: t("Trade.Give.title", { item: item.name }),
    icon: "fa-solid fa-hand-holding",
    width: 440,
    templates: ["deadlands/trade/dialog"],
    view: () => ({
      submit: t("Trade.Give.submit"),
      figure: quantity > 1 && { label: t("Trade.Give.quantity", { count: quantity }), value: 1 },
      who: t("Trade.Give.who"),
      people: peopleView(people, people.slice(0, 1)),
    }),
    perform: (answer, answers) => give(item, chosen(answers("who"))[0], { quantity: answer("figure") }),
  });
}

function askWhomToPay(actor: Actor.Implementation): Promise<unknown> {
  const people = [...persons().filter((each) => each !== actor), inPlay(actor)];
  const ticked = targetedActors();
  return ask({
    title: t("Trade.Pay.title"),
    icon: "fa-solid fa-sack-dollar",
    width: 440,
    templates: ["deadlands/trade/dialog"],
    view: () => ({
      submit: t("Trade.Pay.submit"),
      figure: { label: t("Trade.Pay.amount", { cash: money(actor.system.cash) }), value: "" },
      who: t("Trade.Pay.who"),
      several: true,
      people: peopleView(people, ticked),
    }),
    perform: (answer, answers) => pay(actor, chosen(answers("who")), answer("figure")),
  });
}

/** The `meant` are seated at first, and so are the user's targets. */
export function askForGame(meant: readonly Actor.Implementation[]): Promise<unknown> {
  const seated = [...meant.map(inPlay), ...targetedActors()];
  const people = [...new Set([...seated, ...persons()])];
  return ask({
    title: t("Gamble.title"),
    icon: "fa-solid fa-diamond",
    width: 440,
    templates: ["deadlands/trade/dialog"],
    view: (answer) => ({
      submit: t("Gamble.submit"),
      figure: { label: t("Gamble.stakeLabel"), value: USUAL_STAKE },
      modes: MODES.map((value) => ({ value, label: t(`Gamble.Mode.${value}`) })),
      note: t(`Gamble.About.${answer("mode") ?? MODES[0]}`),
      who: t("Gamble.who"),
      several: true,
      people: peopleView(people, seated),
    }),
    perform: (answer, answers) => gamble(chosen(answers("who")), { stake: answer("figure"), mode: answer("mode") }),
  });
}

export const TRADE_ACTIONS: ActorActions = {
  giveItem: (actor, { data }) =>
    askWhomToGive(actor, orThrow(actor.items.get(data.item ?? "") ?? refuse("goodsGone", { name: actor.name }))),
  leadOut: (actor) => leadOut(actor),
  payCash: askWhomToPay,
  gamble: (actor) => askForGame([actor]),
  goShopping: (actor) => openCounterWindow({ customer: inPlay(actor).uuid }),
  keepCounter: (actor) => openCounterWindow({ keeper: inPlay(actor).uuid }),
};
