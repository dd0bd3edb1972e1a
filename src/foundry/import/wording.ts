import type { Notice } from "../../import/profile.ts";
import type { Refusal } from "../../rules/shared/refusal.ts";
import { type Details, refusalText, t } from "../shared/text.ts";

function withTraitName(details: Details): Details {
  return details.trait === undefined ? details : { ...details, trait: t(`Trait.${details.trait}`) };
}

export function noticeText({ say, details }: Notice): string {
  return t(`Import.Notice.${say}`, withTraitName(details));
}

/** Why an actor was refused, with the line and the words at fault if it came from a stat block. */
export function reasonText({ refused, details, about }: Refusal): string {
  const reason = refusalText({ refused, details: withTraitName(details) });
  const { line, spot = "" } = details;
  const text = line === undefined ? reason : t("Import.atSpot", { line, spot, reason });
  return about === undefined ? text : t("RefusalAbout", { about, text });
}
