import { refusalText, t } from "../../../foundry/shared/text.ts";
import type { Aptitudes } from "../../../rules/deadlands/core/aptitudes.ts";
import { LOCATIONS } from "../../../rules/deadlands/core/body.ts";
import { type Consequence, FILTERS, type Happening, isArea, PLACES } from "../../../rules/deadlands/core/happening.ts";
import { PASSING_TARGETS } from "../../../rules/deadlands/core/made-up.ts";
import { isTable, rowAt, USUAL_STEP } from "../../../rules/deadlands/happenings/amounts.ts";
import { type Flaws, flawsOf, USUAL_AID } from "../../../rules/deadlands/happenings/flaws.ts";
import { happeningsOf, holderOf, type Written } from "../../../rules/deadlands/happenings/items.ts";
import { KINDS, tagMenuOf } from "../../../rules/deadlands/happenings/kinds.ts";
import * as menus from "../../../rules/deadlands/happenings/menus.ts";
import { patternsFor } from "../../../rules/deadlands/happenings/patterns.ts";
import { goesWith, missingWeapon } from "../../../rules/deadlands/happenings/riders.ts";
import { isOneOf } from "../../../rules/shared/basics.ts";
import { present } from "../../shared/cards/view.ts";
import { type ChoiceGroup, type Field, listField, named, tickField, wide } from "../../shared/fields.ts";
import { itemSentence, rowLabel, tagLabel } from "../core/happening-words.ts";
import { including, targetChoices } from "../core/modifier-views.ts";
import { aptitudeChoices } from "../core/trait-views.ts";

/** What the editor knows of an item's owner. With none, it has no attacks to offer. */
export interface Owner {
  aptitudes: Aptitudes;
  weapons?: { name: string; originalName?: string }[];
}

/** Makes the fields under one path, each with what is wrong with it. */
class Form {
  readonly #path: string;
  readonly #flaws: Flaws;
  readonly #prefix: string;

  constructor(path: string, flaws: Flaws, prefix = "") {
    this.#path = path;
    this.#flaws = flaws;
    this.#prefix = prefix;
  }

  within(part: string): Form {
    return new Form(this.#path, this.#flaws, `${part}.`);
  }

  name(part: string): string {
    return `${this.#path}.${this.#prefix}${part}`;
  }

  flaw(part: string): string | undefined {
    const flaw = this.#flaws[this.#prefix + part];
    return flaw && refusalText(flaw);
  }

  text(part: string, value: string, label = t(`Editor.${part}`), placeholder = ""): Field {
    return { name: this.name(part), label, value, placeholder, flaw: this.flaw(part) };
  }

  list(part: string, value: string, groups: ChoiceGroup[], label = t(`Editor.${part}`)): Field {
    return { ...listField(this.name(part), label, value, groups), flaw: this.flaw(part) };
  }

  /** A choice that no longer fits stays on its menu, beside the reason. */
  menu(part: string, value: string, values: readonly string[], words: string, label?: string): Field {
    return this.list(
      part,
      value,
      named(words, values.includes(value) || value === "" ? values : [...values, value]),
      label,
    );
  }
}

/** A tick box for each tag on the menu, and a field for any others. */
export function tagFields(path: string, tags: readonly string[], menu: readonly string[], flaw?: string) {
  const others = tags.filter((tag) => !menu.includes(tag)).join(", ");
  const own: Field = {
    name: `${path}.own`,
    label: t("Editor.ownTags"),
    value: others,
    placeholder: t("Editor.ownTagsHint"),
    flaw,
  };
  return { ticks: menu.map((tag) => tickField(`${path}.${tag}`, tagLabel(tag), tags.includes(tag))), own };
}

export function rollChoices(value: string, aptitudes: Aptitudes, blank?: string): ChoiceGroup[] {
  return including(value, [
    ...(blank ? [{ choices: [{ value: "", label: blank }] }] : []),
    ...aptitudeChoices(aptitudes),
  ]);
}

function weaponField(happening: Happening, form: Form, { weapons }: Owner): Field {
  const { weapon } = happening;
  if (!weapons) return form.text("weapon", weapon, undefined, t("Editor.anyAttack"));
  const meant = weapon.trim() === "" ? "" : (weapons.find((each) => goesWith(weapon, each))?.name ?? weapon);
  const names = [...new Set(["", ...weapons.map(({ name }) => name), meant])];
  const field = form.list("weapon", meant, [
    { choices: names.map((value) => ({ value, label: value || t("Editor.anyAttack") })) },
  ]);
  const flaw = missingWeapon([happening], weapons);
  return { ...field, flaw: flaw && refusalText(flaw) };
}

function triggerFields(happening: Happening, form: Form, holder: menus.Holder, owner: Owner): Field[] {
  const { when, whom, only } = happening;
  const whoms = menus.whomsFor(happening, holder);
  return present(
    wide(
      form.menu(
        "when",
        when,
        menus.triggersFor(holder),
        holder.type === menus.HAZARD ? "Editor.HazardWhen" : "Editor.When",
      ),
    ),
    (when === "hit" || when === "wound") && holder.type !== "weapon" && weaponField(happening, form, owner),
    when === "hit" && form.text("raises", happening.raises),
    whoms.length > 1 && wide(form.menu("whom", whom, whoms, "Editor.Whom")),
    isArea(happening) && form.text("yards", happening.yards),
    whom !== "self" && form.menu("only", only, FILTERS, "Editor.Only"),
  );
}

function resistanceFields(happening: Happening, form: Form, holder: menus.Holder, { aptitudes }: Owner): Field[] {
  const { unless, roll, against, when } = happening;
  const resistances = menus.resistancesFor(happening, holder);
  const made = t(holder.rolls && menus.USES.includes(when) ? "Editor.usersRoll" : "Editor.sameRoll");
  return present(
    resistances.length > 1 && form.menu("unless", unless, resistances, "Editor.Unless"),
    (unless === "roll" || unless === "opposed") && form.list("roll", roll, rollChoices(roll, aptitudes)),
    (unless === "roll" || unless === "miss") && form.text("tn", happening.tn),
    unless === "opposed" && form.list("against", against, rollChoices(against, aptitudes, made)),
    ...(holder.type === menus.HAZARD && unless === "roll" ? hazardRollFields(happening, form) : []),
  );
}

function hazardRollFields({ aid = "", aidBonus = USUAL_AID, provides = false }: Happening, form: Form): Field[] {
  return present(
    wide(form.text("aid", aid, undefined, t("Editor.aidHint"))),
    aid !== "" && form.text("aidBonus", aidBonus),
    wide(tickField(form.name("provides"), t("Editor.provides"), provides)),
  );
}

function hazardHarmFields(consequence: Consequence, form: Form): Field[] {
  const {
    effect,
    scale,
    every = USUAL_STEP,
    most = "",
    where = "anywhere",
    halved = false,
    stays = false,
  } = consequence;
  const places = PLACES.map((value) => ({ value, label: placeLabel(value) }));
  return present(
    scale === "perYards" && form.text("every", every),
    scale === "perYards" && form.text("most", most),
    effect === "damage" && wide(form.list("where", where, [{ choices: places }])),
    effect === "damage" && tickField(form.name("halved"), t("Editor.halved"), halved),
    effect === "wind" && wide(tickField(form.name("stays"), t("Editor.stays"), stays)),
  );
}

function placeLabel(place: string): string {
  return t(isOneOf(LOCATIONS, place) ? `Location.${place}` : `Editor.Where.${place}`);
}

function durationFields(happening: Happening, form: Form, holder: menus.Holder, { aptitudes }: Owner): Field[] {
  const { lasts, per } = happening;
  const [durations, multiples] = [menus.durationsFor(happening, holder), menus.multiplesFor(happening, holder)];
  const isCounted = menus.isCounted(lasts);
  return present(
    durations.length > 1 && wide(form.menu("lasts", lasts, durations, "Editor.Lasts")),
    isCounted && form.text("count", happening.count, undefined, t("Editor.countHint")),
    isCounted && (multiples.length > 1 || per !== "fixed") && form.menu("per", per, multiples, "Editor.Scale"),
    (lasts === "upkeep" || lasts === "either") && form.text("upkeep", happening.upkeep),
    lasts === "escape" && form.list("escape", happening.escape, rollChoices(happening.escape, aptitudes)),
    lasts === "escape" && form.text("escapeTn", happening.escapeTn, undefined, t("Editor.opposed")),
  );
}

function whatField({ effect, what }: Consequence, form: Form, { aptitudes }: Owner): Field | undefined {
  const menu = KINDS[effect].what;
  if (menu === "targets")
    return wide(form.list("what", what, including(what, targetChoices(aptitudes, PASSING_TARGETS))));
  return (
    menu &&
    wide(form.menu("what", what, menu, effect === "undead" ? "Editor.Focus" : "Status", t(`Editor.What.${effect}`)))
  );
}

function amountFields(consequence: Consequence, form: Form, holder: menus.Holder): Field[] {
  const { effect, amount, scale, rows } = consequence;
  const type = KINDS[effect].amount;
  if (!type) return [];
  const label = t(`Editor.Amount.${typeof type === "string" ? type : "pick"}`);
  if (!isTable(scale)) {
    if (typeof type !== "string") return [wide(form.menu("amount", amount, type, "Editor.Pick", label))];
    return [{ ...form.text("amount", amount, label), long: type === "words" }];
  }
  return menus.placesIn(scale, holder).map((place) => {
    const [part, row, step] = [`rows.${place}`, rows[place] ?? "", rowLabel(scale, place)];
    if (typeof type === "string")
      return { ...form.text(part, row, step, place > 0 ? rowAt(rows, place - 1) : ""), long: type === "words" };
    return form.list(
      part,
      row,
      [{ choices: [{ value: "", label: t("Arcane.AsBefore") }] }, ...named("Editor.Pick", type)],
      step,
    );
  });
}

function consequenceView(
  consequence: Consequence,
  happening: Happening,
  form: Form,
  holder: menus.Holder,
  owner: Owner,
) {
  const { effect, scale, tags } = consequence;
  const kind = KINDS[effect];
  const scales = menus.scalesFor(consequence, happening, holder);
  const scaling =
    kind.amount && (scales.length > 1 || scale !== "fixed") && form.menu("scale", scale, scales, "Editor.Scale");
  const amounts = amountFields(consequence, form, holder);
  const isInline = !isTable(scale) && kind.amount !== "words";
  return {
    fields: present(
      wide(form.menu("effect", effect, menus.kindsFor(happening, holder), "Editor.Effect")),
      whatField(consequence, form, owner),
      ...(isInline ? [...amounts, scaling] : [scaling && wide(scaling)]),
      ...(holder.type === menus.HAZARD ? hazardHarmFields(consequence, form) : []),
      effect === "damage" && tickField(form.name("pierces"), t("Editor.pierces"), consequence.pierces),
      menus.mayRepeat(consequence, happening) &&
        tickField(form.name("repeats"), t("Editor.repeats"), consequence.repeats),
    ),
    rows: isInline ? [] : amounts,
    tags: kind.tags && {
      title: t(`Editor.Tags.${kind.tags}`),
      ...tagFields(form.name("tags"), tags, tagMenuOf(consequence), form.flaw("tags")),
    },
  };
}

/** The form for all that an item does, under the sentence that reads it back. */
export const editorView = (type: string, system: Written, owner: Owner) => {
  const holder = holderOf(type, system);
  return {
    sentence: itemSentence(type, system, owner.aptitudes),
    patterns: patternsFor(holder).map((id) => ({ id, label: t(`Editor.Pattern.${id}`) })),
    happenings: happeningsOf(type, system).map((happening, place) => {
      const form = new Form(`system.happenings.${place}`, flawsOf(happening, holder));
      return {
        place,
        trigger: triggerFields(happening, form, holder, owner),
        resistance: resistanceFields(happening, form, holder, owner),
        consequences: happening.consequences.map((each, index) => ({
          index,
          ...consequenceView(each, happening, form.within(`consequences.${index}`), holder, owner),
        })),
        duration: durationFields(happening, form, holder, owner),
      };
    }),
  };
};
