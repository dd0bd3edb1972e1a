import { now } from "../../foundry/deadlands/state/clock.ts";
import { liveWorld } from "../../foundry/deadlands/state/world.ts";
import { t } from "../../foundry/shared/text.ts";
import { driftDue } from "../../rules/deadlands/fear/places.ts";
import { inform } from "../notices.ts";

/** The rises and falls of Fear Levels that are on offer at a world time. */
export function driftOffers(time: number = now()): { id: string; cause: string; text: string }[] {
  return Object.entries(liveWorld().atlas().places).flatMap(([id, place]) => {
    const drift = driftDue(place, time);
    if (!drift) return [];
    const text = t(`Drift.${drift.cause}`, { place: place.name, from: place.level, to: drift.to });
    return { id, cause: drift.cause, text };
  });
}

/** Tells of an offer only when time first carries past it, and only the active Marshal. */
export function announceDrift(time: number, elapsed: number): void {
  if (!game.users.activeGM?.isSelf) return;
  const earlier = driftOffers(time - elapsed).map(({ id }) => id);
  for (const { id, text } of driftOffers(time)) {
    if (!earlier.includes(id)) inform(t("Drift.notice", { offer: text }));
  }
}
