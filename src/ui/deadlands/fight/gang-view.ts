import { t } from "../../../foundry/shared/text.ts";
import { hasActed } from "../../../rules/deadlands/core/acting.ts";
import { worstWound } from "../../../rules/deadlands/core/body.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import { type Call, type Fight, waitingIn } from "../../../rules/deadlands/fight/fight.ts";
import { canAct } from "../../../rules/deadlands/fight/move.ts";
import { groupBy } from "../../../rules/shared/basics.ts";
import type { Row } from "./rows.ts";

/** Those who share one card, by their group. One alone is no gang. */
export function gangsIn(rows: readonly Row[]): Map<string, Row[]> {
  const all = groupBy(rows, ({ fighter }) => fighter?.group ?? "");
  return new Map([...all].filter(([group, members]) => group !== "" && members.length > 1));
}

/** The name that its members have in common, without their numbers. */
export function gangName(members: readonly Row[]): string {
  const names = [...groupBy(members, ({ name }) => name.replace(/\s*\(?\d+\)?$/, ""))];
  const [name = ""] = names.sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  return t("Fight.Gang.name", { name, count: members.length });
}

export function isStanding({ fighter }: Row): boolean {
  return fighter !== undefined && canAct(fighter);
}

/** Whether a member has had this round's action. One who was dealt none has not. */
function isDone({ id, fighter }: Row, fight: Fight, call: Call | null, world: World): boolean {
  const seat = fight.seats[id];
  if (!seat || !fighter || seat.surprised) return false;
  return call?.seats.includes(id) ? hasActed(fighter.character, world) : waitingIn(seat).length === 0;
}

/** Those of a gang who are up and have yet to act. */
export function readyIn(members: readonly Row[], fight: Fight, call: Call | null, world: World): Row[] {
  return members.filter((row) => call?.seats.includes(row.id) && isStanding(row) && !isDone(row, fight, call, world));
}

/** A target may be left over from the Marshal's last attack, so the button names it, and another ignores it. */
export function volleyButtons(
  count: number,
  others: readonly Row[],
): { move: string; label: string; hint: string; main: boolean }[] {
  const targets = others.filter(({ targeted, fighter }) => targeted && !fighter?.character.dead);
  const hint = t("Fight.Move.volley.hint", { count });
  if (targets.length === 0) return [{ move: "volley", label: t("Fight.Move.volley.label"), hint, main: true }];
  const label = t("Fight.Move.volley.at", { count: targets.length, name: targets[0]?.name ?? "" });
  return [
    { move: "volley", label, hint, main: true },
    {
      move: "volleyAtPosse",
      label: t("Fight.Move.volleyAtPosse.label"),
      hint: t("Fight.Move.volleyAtPosse.hint"),
      main: false,
    },
  ];
}

export interface MemberView {
  wind: string;
  wound?: string;
  acted: boolean;
}

/** What the Marshal is shown of one member at a glance. */
export function memberView(row: Row, fight: Fight, call: Call | null, world: World): MemberView | undefined {
  if (!row.fighter || !row.owned || row.fighter.character.dead) return undefined;
  const { wind, wounds } = row.fighter.character;
  const worst = worstWound(wounds);
  return {
    wind: t("Fight.Gang.wind", wind),
    ...(worst > 0 && { wound: t(`WoundLevel.${worst}`) }),
    acted: isStanding(row) && isDone(row, fight, call, world),
  };
}
