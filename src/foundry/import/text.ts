import type { Imported } from "../../import/profile.ts";
import { readActors } from "../../import/read.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/shared/refusal.ts";
import { RefusedError } from "../shared/text.ts";
import { openShelf } from "./compendia.ts";
import { createImported, plan, type Report } from "./create.ts";
import { reasonText } from "./wording.ts";

function accepted(result: Imported | Refusal): Imported {
  if (isRefusal(result)) throw new RefusedError(refuse("import.because", { reason: reasonText(result) }));
  return result;
}

export async function importActor(text: string): Promise<Report> {
  const [first, ...others] = readActors(text).map(accepted);
  if (!first || others.length > 0) throw new RefusedError(refuse("import.several", { count: others.length + 1 }));
  return createImported(await plan(first, await openShelf()));
}

/** Creates nothing unless every actor in the text can be read. */
export async function importActors(text: string): Promise<Report[]> {
  const profiles = readActors(text).map(accepted);
  const shelf = await openShelf();
  const reports: Report[] = [];
  for (const profile of profiles) reports.push(await createImported(await plan(profile, shelf)));
  return reports;
}
