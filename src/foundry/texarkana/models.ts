import { PROCEDURES } from "../../rules/deadlands/procedures.ts";
import { keyed, keysOf } from "../../rules/shared/basics.ts";
import { SKILL_SUITS } from "../../rules/texarkana/core/cards.ts";
import { MAX_GRIT, MAX_NPC_RATING, MAX_STARTING, newTable, RATINGS } from "../../rules/texarkana/core/records.ts";
import { CardModel } from "../shared/cards.ts";
import { choice, flag, optionalWhole, records, richText, text, whole } from "../shared/fields.ts";
import { SYSTEM_ID } from "../shared/system.ts";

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
    const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
    const { OWNER, HOVER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
    const own =
      this instanceof PcModel
        ? { actorLink: true, disposition: FRIENDLY, displayName: HOVER, sight: { enabled: true } }
        : { appendNumber: true, disposition: NEUTRAL, displayName: OWNER_HOVER };
    const given = (data as { prototypeToken?: object }).prototypeToken ?? {};
    const prototypeToken = foundry.utils.mergeObject(
      { bar1: { attribute: "grit" }, displayBars: OWNER, ...own },
      given,
    );
    this.parent.updateSource({ prototypeToken, system: { receipts: [] } } as Actor.UpdateData);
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

class WeaponModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return { description: richText(), damage: whole(0, { min: 0 }), price: whole(0, { min: 0 }) };
  }
}

class GearModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return {
      description: richText(),
      quantity: whole(1, { min: 0 }),
      price: whole(0, { min: 0 }),
      medicineBag: flag(),
    };
  }
}

class TraitModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return { description: richText(), modifier: whole(0), when: text() };
  }
}

class InvocationModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return { description: richText(), object: text() };
  }
}

export const TEXARKANA_ACTORS = { texarkanaPc: PcModel, texarkanaNpc: NpcModel };

export const TEXARKANA_ITEMS = {
  texarkanaWeapon: WeaponModel,
  texarkanaGear: GearModel,
  texarkanaTrait: TraitModel,
  texarkanaInvocation: InvocationModel,
};

/** Every world needs these, so that switching games loses nothing. Must run during `init`, before any `await`. */
export function registerTexarkanaData(): void {
  Object.assign(CONFIG.Actor.dataModels, TEXARKANA_ACTORS);
  Object.assign(CONFIG.Item.dataModels, TEXARKANA_ITEMS);
  Object.assign(
    CONFIG.ChatMessage.dataModels,
    keyed(keysOf(PROCEDURES), () => CardModel),
  );
  const shared = { scope: "world", onChange: (): void => void Hooks.callAll("fear-and-grit.tableChanged") } as const;
  game.settings.register(SYSTEM_ID, "texarkanaOneShot", {
    ...shared,
    name: "FG.Texarkana.OneShot.name",
    hint: "FG.Texarkana.OneShot.hint",
    config: true,
    type: Boolean,
    default: false,
  });
  game.settings.register(SYSTEM_ID, "texarkanaTable", {
    ...shared,
    config: false,
    type: Object as never,
    default: { record: newTable(), receipts: [] },
  });
  game.settings.register(SYSTEM_ID, "texarkanaSecrets", { scope: "client", config: false, type: Object, default: {} });
}
