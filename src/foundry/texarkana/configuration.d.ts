import type { Secret } from "../../rules/texarkana/cardplay/state.ts";
import type { TableRecord } from "../../rules/texarkana/core/records.ts";
import type { Receipt } from "../../table/card.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "fear-and-grit.texarkanaOneShot": boolean;
    "fear-and-grit.texarkanaTable": { record: TableRecord; receipts: Receipt[] };
    "fear-and-grit.texarkanaSecrets": Record<string, { world: string; secret: Secret }>;
  }
}
