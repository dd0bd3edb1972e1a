import type { DataField } from "../../common/data/fields/index.ts";
import { SchemaField } from "../../common/data/fields/index.ts";
import type { DataModel } from "../../common/data/model.ts";
import { type Data, expandObject, getProperty, mergeObject } from "../../common/utils/index.ts";
import { CORE_STRINGS } from "./core-strings.ts";
import { report } from "./strict.ts";

const KEY_SHAPE = /^[A-Za-z]\w*(\.[\w:-]+)+$/;

/** Evidence: types client/helpers/localization.d.mts. */
export class Localization {
  readonly lang: string;
  readonly translations: Data = {};
  /** The English strings, when the language is another. */
  readonly _fallback: Data = {};
  #systemRoots: string[] | undefined;

  constructor(lang = "en") {
    this.lang = lang;
  }

  /** Adds the packages' strings. Until then nothing can be translated. */
  initialize(files: Data[], fallbackFiles: Data[] = []): void {
    const [strings, fallbacks] = [files.map(expandObject), fallbackFiles.map(expandObject)];
    mergeObject(this.lang === "en" ? this.translations : this._fallback, expandObject(CORE_STRINGS));
    for (const file of strings) mergeObject(this.translations, file);
    for (const file of fallbacks) mergeObject(this._fallback, file);
    this.#systemRoots = [...strings, ...fallbacks].flatMap(Object.keys);
  }

  #find(key: string, fallback: boolean): string | undefined {
    const text = getProperty(this.translations, key);
    if (typeof text === "string") return text;
    const english = fallback ? getProperty(this._fallback, key) : undefined;
    return typeof english === "string" ? english : undefined;
  }

  has(key: string, fallback = true): boolean {
    return this.#find(key, fallback) !== undefined;
  }

  localize(key: string): string {
    if (!this.#systemRoots) report(`"${key}" was localised before i18nInit, when no translations are loaded.`);
    if (typeof key !== "string") return key;
    const text = this.#find(key, true);
    if (text !== undefined) return text;
    const ours = this.#systemRoots?.some((root) => key.startsWith(`${root}.`));
    if (ours && KEY_SHAPE.test(key) && !key.endsWith(".base")) report(`The language file has no string "${key}".`);
    return key;
  }

  /** Values are inserted as they are, without escaping. */
  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_match, name: string) => {
      if (data[name] === undefined) report(`The string "${key}" was given no value for {${name}}.`);
      return String(data[name]);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  sortObjects<T>(objects: T[], key: string): T[] {
    return objects.sort((a, b) => String(getProperty(a, key)).localeCompare(String(getProperty(b, key)), this.lang));
  }

  /** Fills each field's label and hint from `<prefix>.FIELDS.<path>`; a later prefix wins. */
  localizeModel(model: typeof DataModel, prefixes: string[] = model.LOCALIZATION_PREFIXES): void {
    const visit = (field: DataField, path: string): void => {
      for (const part of ["label", "hint"] as const) {
        const key = prefixes.map((prefix) => `${prefix}.FIELDS${path}.${part}`).findLast((option) => this.has(option));
        if (key) field[part] = this.localize(key);
      }
      if (field instanceof SchemaField) for (const [name, inner] of field.entries()) visit(inner, `${path}.${name}`);
      else if ("element" in field) visit(field.element as DataField, `${path}.element`);
    };
    visit(model.schema, "");
  }
}
