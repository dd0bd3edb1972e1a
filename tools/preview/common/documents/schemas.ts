import { CONST } from "../constants.ts";
import * as fields from "../data/fields/index.ts";
import type { DataSchema } from "../data/fields/schema.ts";
import { effectSchema } from "./effect-schema.ts";
import { ADVENTURE_CONTENTS, type DocumentName, METADATA } from "./metadata.ts";
import { prototypeTokenSchema, regionSchema, sceneSchema, templateSchema, tokenSchema } from "./scene-schemas.ts";
import {
  flag,
  flags,
  foreign,
  idOnly,
  image,
  inert,
  name,
  number,
  optionalNumber,
  ownership,
  type SchemaHost,
  stats,
  subtype,
  text,
  typed,
} from "./schema-parts.ts";

export const DEFAULT_ITEM_ICON = "icons/svg/item-bag.svg";

const sort = (): fields.DataField => new fields.IntegerSortField();

/** The fields of a document that sits in a sidebar directory. */
function listed(host: SchemaHost): DataSchema {
  return { name: name(), folder: foreign(host, "Folder"), sort: sort(), ownership: ownership(), _stats: stats() };
}

/** Evidence: the Schema of each document in types client/documents. */
const SCHEMAS: Record<DocumentName, (host: SchemaHost) => DataSchema> = {
  ActiveEffect: effectSchema,
  Actor: (host) => ({
    ...listed(host),
    img: image(CONST.DEFAULT_TOKEN),
    ...typed(host, "Actor"),
    prototypeToken: new fields.SchemaField(prototypeTokenSchema(host)),
    items: host.embedded("Item"),
    effects: host.embedded("ActiveEffect"),
  }),
  Adventure: (host) => ({
    name: name(),
    img: image(),
    caption: new fields.HTMLField(),
    description: new fields.HTMLField(),
    // Foundry holds these as data models. Here they stay plain data until they are imported.
    ...Object.fromEntries(
      ADVENTURE_CONTENTS.map((kind) => [METADATA[kind].collection, new fields.SetField(new fields.ObjectField())]),
    ),
    ...inert("cards", "playlists"),
    folder: foreign(host, "Folder"),
    sort: sort(),
    _stats: stats(),
  }),
  ChatMessage: (host) => ({
    ...typed(host, "ChatMessage", "base"),
    style: number(CONST.CHAT_MESSAGE_STYLES.OTHER, { choices: Object.values(CONST.CHAT_MESSAGE_STYLES) }),
    author: foreign(host, "User"),
    timestamp: number(() => Date.now()),
    title: text(),
    flavor: new fields.HTMLField(),
    content: new fields.HTMLField(),
    speaker: new fields.SchemaField({ scene: idOnly(), actor: idOnly(), token: idOnly(), alias: text() }),
    whisper: new fields.ArrayField(idOnly()),
    blind: flag(),
    rolls: new fields.ArrayField(
      new fields.JSONField({
        validate: (json: string) => JSON.parse(json)?.evaluated === true,
        validationError: "must be a Roll that has been evaluated",
      }),
    ),
    sound: new fields.FilePathField({ categories: ["AUDIO"] }),
    emote: flag(),
    _stats: stats(),
  }),
  Combat: (host) => ({
    ...typed(host, "Combat", "base"),
    scene: foreign(host, "Scene"),
    combatants: host.embedded("Combatant"),
    active: flag(),
    round: number(0, { integer: true, min: 0 }),
    turn: optionalNumber({ integer: true, min: 0 }),
    sort: sort(),
    _stats: stats(),
  }),
  Combatant: (host) => ({
    ...typed(host, "Combatant", "base"),
    actorId: idOnly(),
    tokenId: idOnly(),
    sceneId: idOnly(),
    name: text(),
    img: image(),
    initiative: optionalNumber(),
    hidden: flag(),
    defeated: flag(),
    group: idOnly(),
    _stats: stats(),
  }),
  Folder: (host) => ({
    name: name(),
    type: subtype(host, "Folder"),
    description: new fields.HTMLField(),
    folder: foreign(host, "Folder"),
    sorting: text({ required: true, initial: "a", choices: ["a", "m"] }),
    sort: sort(),
    color: new fields.ColorField(),
    _stats: stats(),
  }),
  Item: (host) => ({
    ...listed(host),
    img: image(DEFAULT_ITEM_ICON),
    ...typed(host, "Item"),
    effects: host.embedded("ActiveEffect"),
  }),
  JournalEntry: (host) => ({ ...listed(host), pages: host.embedded("JournalEntryPage"), ...inert("categories") }),
  JournalEntryPage: (host) => ({
    name: name(),
    ...typed(host, "JournalEntryPage", "text"),
    title: new fields.SchemaField({ show: flag(true), level: number(1, { integer: true, min: 1, max: 6 }) }),
    image: new fields.SchemaField({ caption: text() }),
    text: new fields.SchemaField({
      content: new fields.HTMLField({ required: false }),
      markdown: text(),
      format: number(CONST.JOURNAL_ENTRY_PAGE_FORMATS.HTML),
    }),
    src: text({ blank: false, nullable: true, initial: null }),
    ...inert("video", "category"),
    sort: sort(),
    ownership: ownership(CONST.DOCUMENT_OWNERSHIP_LEVELS.INHERIT),
    _stats: stats(),
  }),
  Macro: (host) => ({
    ...listed(host),
    type: subtype(host, "Macro", "chat"),
    author: foreign(host, "User"),
    img: image("icons/svg/dice-target.svg"),
    scope: text({ required: true, choices: ["global", "actors", "actor"], initial: "global" }),
    command: text({ required: true }),
  }),
  MeasuredTemplate: templateSchema,
  Region: regionSchema,
  RegionBehavior: (host) => ({
    name: text({ required: true }),
    ...typed(host, "RegionBehavior"),
    disabled: flag(),
    _stats: stats(),
  }),
  RollTable: (host) => ({
    ...listed(host),
    img: image("icons/svg/dice-target.svg"),
    description: new fields.HTMLField(),
    results: host.embedded("TableResult"),
    formula: text(),
    replacement: flag(true),
    displayRoll: flag(true),
  }),
  Scene: sceneSchema,
  Setting: () => ({
    key: text({ required: true, blank: false, validate: (key: string) => key.includes(".") }),
    value: new fields.JSONField({ required: true, nullable: true }),
    user: idOnly(),
    _stats: stats(),
  }),
  TableResult: (host) => ({
    type: subtype(host, "TableResult", "text"),
    name: text({ required: true }),
    img: image(),
    description: new fields.HTMLField(),
    documentUuid: new fields.DocumentUUIDField(),
    weight: number(1, { integer: true, positive: true }),
    range: new fields.ArrayField(number(undefined, { integer: true }), {
      validate: (range: number[]) => range.length === 2 && Number(range[0]) <= Number(range[1]),
      validationError: "must be two whole numbers, the lower first",
    }),
    drawn: flag(),
    _stats: stats(),
  }),
  Token: tokenSchema,
  User: (host) => ({
    name: name(),
    role: number(CONST.USER_ROLES.PLAYER, { choices: Object.values(CONST.USER_ROLES) }),
    avatar: image(),
    character: foreign(host, "Actor"),
    color: new fields.ColorField({ required: true, nullable: false, initial: "#808080" }),
    pronouns: text({ required: true }),
    hotbar: new fields.ObjectField(),
    permissions: new fields.ObjectField(),
    _stats: stats(),
  }),
};

export function defineDocumentSchema(documentName: DocumentName, host: SchemaHost): DataSchema {
  const schema = { _id: new fields.DocumentIdField(), ...SCHEMAS[documentName](host) };
  return documentName === "Setting" ? schema : { ...schema, flags: flags() };
}
