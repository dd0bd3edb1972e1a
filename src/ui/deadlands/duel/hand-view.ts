import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { t } from "../../../foundry/shared/text.ts";
import { isLoaded } from "../../../rules/deadlands/core/arms.ts";
import { isOfPosse } from "../../../rules/deadlands/core/character.ts";
import { DEFAULT_TN } from "../../../rules/deadlands/core/target-numbers.ts";
import { PER_BANKED_CARD } from "../../../rules/deadlands/duel/draw.ts";
import { gunsOf } from "../../../rules/deadlands/duel/guns.ts";
import { type DuelState, type End, handOf, PLAYS } from "../../../rules/deadlands/duel/state.ts";
import type { ChipButton, Maybe } from "../../shared/cards/view.ts";
import { type PlayingCardView, playingCardView } from "../../shared/playing-card.ts";
import { type CheckView, checkView } from "../core/card-dice.ts";
import type { Reading } from "../core/card-look.ts";
import { chipButtons } from "../core/card-parts.ts";

interface Option {
  action: string;
  value?: string;
  label: string;
  hint?: string;
  chosen: boolean;
}

/** What only a duellist's own side sees during the stare-down. */
export interface HandView {
  end: End;
  heading: string;
  /** It is a player's, and so is folded away from the Marshal, who may be playing the other duellist. */
  isPeek: boolean;
  quickness: Maybe<CheckView>;
  chips: ChipButton[];
  banked: PlayingCardView[];
  notes: string[];
  rows: { card: PlayingCardView; plays: Option[] }[];
  bank: Maybe<Option>;
  guns: Option[];
}

function gunOptions({ gun, actor }: DuelState[End], action: string, { offered, world }: Reading): Option[] {
  const guns = offered.includes(action) ? gunsOf(actor, world).filter(isLoaded) : [];
  return guns.map(({ id, name }) => ({ action, value: id, label: name, chosen: id === gun.id }));
}

export function handView(state: DuelState, end: End, reading: Reading): HandView {
  const { offered, isMarshal, world, nameOf } = reading;
  const { actor, intent, quickness, jinxed } = state[end];
  const { banked, waiting } = handOf(state, end);
  const character = world.character(actor);
  const isFresh = state.tests.length === 0;
  const rows = waiting.map((code) => {
    const card = playingCardView(code);
    const plays = PLAYS.filter((play) => offered.includes(`${end}-${play}`)).map((play) => {
      const label = play === "draw" ? t("Duel.Hand.draw") : labelOf(play);
      const chosen = typeof intent === "object" && intent?.play === play && intent.card === code;
      const hint = t(play === "draw" ? "Duel.Hand.drawHint" : "Duel.Hand.playHint", { play: label, card: card.label });
      return { action: `${end}-${play}`, value: code, label, hint, chosen };
    });
    return { card, plays };
  });
  return {
    end,
    heading: t("Duel.Hand.heading", { name: nameOf(actor) }),
    isPeek: isMarshal && character !== undefined && (isOfPosse(character) || character.unowned === false),
    quickness: isFresh && checkView(quickness, DEFAULT_TN),
    chips: isFresh ? chipButtons(offered, `${end}-`) : [],
    banked: banked.map(playingCardView),
    notes: [
      ...(banked.length > 0 ? [t("Duel.Hand.banked", { bonus: PER_BANKED_CARD * banked.length })] : []),
      ...(jinxed ? [t("Duel.Hand.blackJoker")] : []),
    ],
    rows,
    bank: offered.includes(`${end}-bank`) && {
      action: `${end}-bank`,
      label: t(waiting.length > 0 ? "Duel.Hand.bank" : "Duel.Hand.stand"),
      hint: t(`Duel.Hand.bankHint.${state.mode}`, { bonus: PER_BANKED_CARD }),
      chosen: intent === "bank",
    },
    guns: gunOptions(state[end], `${end}-gun`, reading),
  };
}
