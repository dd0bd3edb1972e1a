import { systemPath } from "../../foundry/shared/system.ts";

type Texarkana = typeof import("./texarkana.ts");

const PARTIALS = {
  "fg-tx-card": "texarkana/card",
  "fg-tx-chips": "texarkana/chips",
  "fg-tx-lines": "texarkana/lines",
  "fg-tx-field": "field",
  "fg-tx-portrait": "portrait",
};

let loading: Promise<Texarkana> | undefined;

async function fetchAll(): Promise<Texarkana> {
  const paths = Object.entries(PARTIALS).map(([name, file]) => [name, systemPath(`templates/partials/${file}.hbs`)]);
  const partials = foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
  return (await Promise.all([import("./texarkana.ts"), partials]))[0];
}

/** The game's code and partials, which only a Texarkana world fetches. Whatever draws or acts waits for this. */
export function loadTexarkana(): Promise<Texarkana> {
  loading ??= fetchAll();
  return loading;
}
