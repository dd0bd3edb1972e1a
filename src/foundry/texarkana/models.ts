import { keyed } from "../../rules/shared/basics.ts";
import { SKILL_SUITS } from "../../rules/texarkana/core/cards.ts";
import { MAX_GRIT, MAX_NPC_RATING, MAX_STARTING, newTable, RATINGS } from "../../rules/texarkana/core/records.ts";
import {
  choice,
  flag,
  itemModel,
  optionalWhole,
  records,
  richText,
  slots,
  text,
  type WholeField,
  whole,
} from "../shared/fields.ts";
import { prototypeTokenOf } from "../shared/guise.ts";
import { registerLedger } from "../shared/ledgers.ts";
import { noReceipts } from "../shared/records.ts";
import { registerSwitch, SYSTEM_ID } from "../shared/system.ts";

type Schema = foundry.data.fields.DataSchema;

const STARTING_SCORE = 5;

function texts(): foundry.data.fields.DataField.Any {
  return new foundry.data.fields.ArrayField(text());
}

function bodySchema(grit: { max?: number }): Schema {
  return {
    grit: new foundry.data.fields.SchemaField({ value: whole(STARTING_SCORE, { min: 0, ...grit }) }),
    /** One description for each Injury. */
    injuries: texts(),
    motivation: text(),
    characteristics: texts(),
    flaws: texts(),
    notes: richText(),
    receipts: records(),
    receiptSlots: slots(),
  };
}

class BodyModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  declare grit: { value: number; max: number };

  /** A token's bar needs a maximum. It shows the stored Grit, which is all that the rules read. */
  override prepareDerivedData(): void {
    this.grit.value = Number(foundry.utils.getProperty(this._source, "grit.value"));
    this.grit.max = Math.max(MAX_GRIT, this.grit.value);
  }

  protected override async _preCreate(data: object): Promise<undefined> {
    const prototypeToken = prototypeTokenOf(data, "grit", this instanceof PcModel ? "FRIENDLY" : "NEUTRAL");
    this.parent.updateSource({ prototypeToken, system: noReceipts(this.parent) } as Actor.UpdateData);
    return undefined;
  }
}

/** The hand is kept with the deck and not here, so a copy of a character copies no cards. */
class PcModel extends BodyModel {
  static override defineSchema(): Schema {
    return {
      ...bodySchema({ max: MAX_GRIT }),
      startingWill: whole(STARTING_SCORE, { min: 1, max: MAX_STARTING }),
      coin: whole(STARTING_SCORE, { min: 0 }),
      luck: whole(STARTING_SCORE, { min: 0 }),
      ratings: new foundry.data.fields.SchemaField(keyed(SKILL_SUITS, () => choice(RATINGS, "C"))),
      moniker: text(),
      background: text(),
      lingers: flag(true),
      treatedIn: optionalWhole(),
      used: records(),
    };
  }
}

class NpcModel extends BodyModel {
  static override defineSchema(): Schema {
    const rating = { min: -MAX_NPC_RATING, max: MAX_NPC_RATING };
    return {
      ...bodySchema({}),
      ratings: new foundry.data.fields.SchemaField(keyed(SKILL_SUITS, () => whole(0, rating))),
    };
  }
}

export const TEXARKANA_ACTORS = { texarkanaPc: PcModel, texarkanaNpc: NpcModel };

const count = (initial: number): WholeField => whole(initial, { min: 0 });

export const TEXARKANA_ITEMS = {
  texarkanaWeapon: itemModel(() => ({ description: richText(), damage: count(0), price: count(0) })),
  texarkanaGear: itemModel(() => ({
    description: richText(),
    quantity: count(1),
    price: count(0),
    medicineBag: flag(),
  })),
  texarkanaTrait: itemModel(() => ({ description: richText(), modifier: whole(0), when: text() })),
  texarkanaInvocation: itemModel(() => ({ description: richText(), object: text() })),
};

/** Every world needs these, so that switching games loses nothing. Must run during `init`, before any `await`. */
export function registerTexarkanaData(): void {
  Object.assign(CONFIG.Actor.dataModels, TEXARKANA_ACTORS);
  Object.assign(CONFIG.Item.dataModels, TEXARKANA_ITEMS);
  registerSwitch("texarkanaOneShot", "FG.Texarkana.OneShot");
  registerLedger("texarkanaTable", newTable());
  game.settings.register(SYSTEM_ID, "texarkanaSecrets", { scope: "client", config: false, type: Object, default: {} });
}
