import type { TypeDataModel } from "../../common/data/type-data-model.ts";
import type { Data } from "../../common/utils/index.ts";
import type * as documents from "../documents/index.ts";
import { strictNamespace } from "./strict.ts";

export interface DocumentConfig<Class> {
  documentClass: Class;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
  /** Filled by DocumentSheetConfig: subtype, then sheet id. `document.sheet` builds the default entry's `cls`. */
  sheetClasses: Record<string, Record<string, SheetRegistration>>;
}

export interface SheetRegistration {
  id: string;
  cls: new (options: never) => object;
  default: boolean;
  label?: string;
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: Data) => Promise<HTMLElement | null> | HTMLElement | null;
  onRender?: (element: HTMLElement) => void;
  replaceParent?: boolean;
}

/** The dice code adds its members here, by declaration merging. */
export interface DiceConfig extends Data {}

export interface Config {
  ActiveEffect: DocumentConfig<typeof documents.ActiveEffect>;
  Actor: DocumentConfig<typeof documents.Actor> & {
    trackableAttributes: Record<string, { bar: string[]; value: string[] }>;
  };
  Adventure: DocumentConfig<typeof documents.Adventure>;
  ChatMessage: DocumentConfig<typeof documents.ChatMessage> & {
    template: string;
    /** v14 only. */
    modes?: Record<string, { label: string; icon: string }>;
  };
  Combat: DocumentConfig<typeof documents.Combat> & { initiative: { formula: string | null; decimals: number } };
  Combatant: DocumentConfig<typeof documents.Combatant>;
  Folder: DocumentConfig<typeof documents.Folder>;
  Item: DocumentConfig<typeof documents.Item>;
  JournalEntry: DocumentConfig<typeof documents.JournalEntry>;
  JournalEntryPage: DocumentConfig<typeof documents.JournalEntryPage>;
  Macro: DocumentConfig<typeof documents.Macro>;
  MeasuredTemplate: DocumentConfig<typeof documents.MeasuredTemplateDocument>;
  Region: DocumentConfig<typeof documents.RegionDocument>;
  RegionBehavior: DocumentConfig<typeof documents.RegionBehavior>;
  RollTable: DocumentConfig<typeof documents.RollTable>;
  Scene: DocumentConfig<typeof documents.Scene>;
  Setting: DocumentConfig<typeof documents.Setting>;
  TableResult: DocumentConfig<typeof documents.TableResult>;
  Token: DocumentConfig<typeof documents.TokenDocument>;
  User: DocumentConfig<typeof documents.User>;
  Dice: DiceConfig;
  TextEditor: { enrichers: Enricher[] };
  statusEffects: StatusEffect[];
  specialStatusEffects: Record<string, string>;
  time: { roundTime: number; turnTime: number };
  queries: Record<string, (data: unknown, options: Data) => unknown>;
  sounds: Record<string, string>;
  ui: Record<string, unknown>;
  ux: Record<string, unknown>;
  debug: Record<string, boolean>;
}

/** Evidence: types client/config.d.mts. `installDocuments` adds the entry of each document before `init`. */
export const CONFIG = strictNamespace("CONFIG", {
  Dice: {},
  TextEditor: { enrichers: [] },
  statusEffects: [],
  specialStatusEffects: {
    DEFEATED: "dead",
    INVISIBLE: "invisible",
    BLIND: "blind",
    BURROW: "burrow",
    HOVER: "hover",
    FLY: "fly",
  },
  time: { roundTime: 0, turnTime: 0 },
  queries: {},
  sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
  ui: {},
  ux: {},
  debug: { hooks: false },
} as unknown as Config);
