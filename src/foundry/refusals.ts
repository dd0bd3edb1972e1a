import { isRefusal, type Refusal } from "../rules/shared/refusal.ts";
import { t } from "./text.ts";

export function refusalText({ refused, details, about }: Refusal): string {
  const text = t(`Refusal.${refused}`, details);
  return about === undefined ? text : t("RefusalAbout", { about, text });
}

/** A refusal on its way to a macro, or to the click that caused it. */
export class RefusedError extends Error {
  constructor(refusal: Refusal) {
    super(refusalText(refusal));
  }
}

export function orThrow<T>(value: T | Refusal): T {
  if (isRefusal(value)) throw new RefusedError(value);
  return value;
}

/** A chore that is refused has been overtaken by another that did the same. */
export function chore(work: Promise<unknown>): void {
  work.catch((error) => error instanceof RefusedError || console.warn(error));
}
