import type { Track } from "../rules/deadlands/core/body.ts";
import type { Bank, HeldColor } from "../rules/deadlands/core/chips.ts";
import type { Almanac } from "../rules/deadlands/core/clock.ts";
import type { Option } from "../rules/deadlands/core/ruleset.ts";
import type { TableNumbers } from "../rules/deadlands/core/table-numbers.ts";
import type { TraitId } from "../rules/deadlands/core/traits.ts";
import type { Atlas } from "../rules/deadlands/fear/places.ts";
import type { CardType } from "../rules/deadlands/procedures.ts";
import type { Secret } from "../rules/texarkana/cardplay/state.ts";
import type { TableRecord } from "../rules/texarkana/core/records.ts";
import type { CreatureModel, ExtraModel, HeroModel } from "./deadlands/models/actors.ts";
import type { VehicleModel } from "./deadlands/models/carriers.ts";
import type { FearRegionModel } from "./deadlands/models/fear-region.ts";
import type { ITEM_MODELS } from "./deadlands/models/items.ts";
import type { Secrets } from "./deadlands/state/settings.ts";
import type { CardMessage, CardModel } from "./shared/cards.ts";
import type { LedgerSetting, ShelfSettings } from "./shared/ledgers.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface SystemNameConfig {
    name: "fear-and-grit";
  }
  interface SettingConfig extends Record<`fear-and-grit.${Option}`, string>, ShelfSettings {
    "fear-and-grit.bank": LedgerSetting<Bank>;
    "fear-and-grit.atlas": LedgerSetting<Atlas>;
    "fear-and-grit.almanac": LedgerSetting<Almanac> & Record<string, unknown>;
    "fear-and-grit.clockOffset": number;
    "fear-and-grit.firstDate": number;
    "fear-and-grit.numbers": Partial<TableNumbers>;
    "fear-and-grit.presetChosen": boolean;
    "fear-and-grit.game": string;
    "fear-and-grit.autoApplyHits": boolean;
    "fear-and-grit.format": number;
    "fear-and-grit.secrets": Secrets;

    "fear-and-grit.texarkanaOneShot": boolean;
    "fear-and-grit.texarkanaTable": LedgerSetting<TableRecord>;
    "fear-and-grit.texarkanaSecrets": Record<string, { world: string; secret: Secret }>;
  }
  interface FlagConfig {
    Item: { "fear-and-grit": { mark?: "phobia" | "defect" | "madness" } };
    User: { "fear-and-grit": { shelvedCharacter?: string | null } };
    Scene: {
      "fear-and-grit": {
        map?: string;
        light?: string;
        place?: { id: string; name: string; level: number; horror: string };
      };
    };
  }
  namespace Hooks {
    interface HookConfig {
      "fear-and-grit.tableChanged": () => void;
      "fear-and-grit.cardStepped": (message: CardMessage) => void;
      "fear-and-grit.wounded": (actor: Actor.Implementation, wound: { track: Track; from: number; to: number }) => void;
      "fear-and-grit.died": (actor: Actor.Implementation) => void;
      "fear-and-grit.chipMoved": (hero: Actor.Implementation | null, move: { color: HeldColor; by: number }) => void;
      "fear-and-grit.dealt": (combat: Combat.Implementation, round: number) => void;
      "fear-and-grit.modifyRoll": (
        actor: Actor.Implementation,
        roll: { what: string; trait: TraitId; add(name: unknown, value: unknown): void },
      ) => void;
      diceSoNiceRollComplete: (message: string) => void;
      diceSoNiceMessageProcessed: (message: string, verdict: { willTrigger3DRoll: boolean }) => void;
      openDetachedWindow: (id: string, detached: Window) => void;
      getActorContextOptions: (list: { collection: unknown }, entries: object[]) => void;
    }
  }
  interface DataModelConfig {
    ChatMessage: Record<CardType, typeof CardModel>;

    RegionBehavior: { fear: typeof FearRegionModel };
    Actor: {
      hero: typeof HeroModel;
      extra: typeof ExtraModel;
      creature: typeof CreatureModel;
      vehicle: typeof VehicleModel;
    };
    Item: typeof ITEM_MODELS;
  }
}
