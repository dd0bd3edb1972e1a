import { CONST } from "../common/constants.ts";
import * as fields from "../common/data/fields/index.ts";
import { DataModel } from "../common/data/model.ts";
import { TypeDataModel } from "../common/data/type-data-model.ts";
import { DataModelValidationError, DataModelValidationFailure } from "../common/data/validation.ts";
import { running } from "../common/generation.ts";
import * as helpers from "../common/utils/index.ts";
import { DataFieldOperator, ForcedDeletion, ForcedReplacement } from "../common/utils/operators.ts";
import { cleanHTML } from "./applications/clean-html.ts";
import { applications } from "./applications/index.ts";
import { CompendiumCollection } from "./collections/compendium.ts";
import { WorldCollection } from "./collections/world.ts";
import { CONFIG } from "./core/config.ts";
import { canvas, game, ui } from "./core/game.ts";
import { Hooks } from "./core/hooks.ts";
import { catchUp } from "./core/socket.ts";
import { deprecated, problems, strictNamespace } from "./core/strict.ts";
import { dice, queueFaces, Roll } from "./dice/index.ts";
import { ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import {
  ClientDocument,
  fromUuid,
  fromUuidSync,
  getDocumentClass,
  parseUuid,
  RegionBehaviorType,
} from "./documents/index.ts";
import { documentClasses } from "./documents/install.ts";
import { hud, nue, placeables, sidebar } from "./table/index.ts";
import { PIXI } from "./table/scene/pixi.ts";

/** Evidence: types common/utils/helpers.d.mts. Inferred: the delay. */
const debouncedReload = helpers.debounce(() => location.reload(), 250);

const isV14 = running.generation === 14;

function namespace<T extends object>(path: string, members: T, absent?: string[]): T {
  return strictNamespace(`foundry${path}`, { ...members }, absent);
}

/** Members that v14 added read as undefined in v13, as they would there. */
function withV14(path: string, members: object, added: object): object {
  return isV14 ? namespace(path, { ...members, ...added }) : namespace(path, members, Object.keys(added));
}

/** The class of `game.actors` or `game.items`. Evidence: types client/documents/collections/actors.d.mts. */
function collectionClass(name: "Actor" | "Item"): object {
  const { DocumentSheetConfig: sheets } = applications.apps;
  return class extends WorldCollection<ClientDocument> {
    static registerSheet = sheets.registerSheet.bind(sheets, documentClasses[name]);
    static unregisterSheet = sheets.unregisterSheet.bind(sheets, documentClasses[name]);

    static override [Symbol.hasInstance](value: unknown): boolean {
      return value instanceof WorldCollection && value.documentName === name;
    }
  };
}

function buildFoundry(): object {
  const { isPlainObject, objectsEqual: equals, ...shared } = helpers;
  const objectsEqual = (a: object, b: object): boolean => {
    if (isV14) deprecated("foundry.utils.objectsEqual", "foundry.utils.equals");
    return equals(a, b);
  };
  const collections = { Actors: collectionClass("Actor"), Items: collectionClass("Item"), CompendiumCollection };
  const data = {
    fields: namespace(".data.fields", fields),
    validation: namespace(".data.validation", { DataModelValidationError, DataModelValidationFailure }),
    regionBehaviors: namespace(".data.regionBehaviors", { RegionBehaviorType }),
  };
  const operators = { DataFieldOperator, ForcedDeletion, ForcedReplacement };
  return namespace("", {
    CONST,
    abstract: namespace(".abstract", { DataModel, TypeDataModel, Document: ClientDocument }),
    applications: namespace(".applications", { ...applications, sidebar, hud }),
    canvas: namespace(".canvas", { placeables }),
    data: withV14(".data", data, { operators, ActiveEffectTypeDataModel }),
    dice,
    documents: namespace(
      ".documents",
      { ...documentClasses, collections: namespace(".documents.collections", collections) },
      isV14 ? [] : ["modifyBatch"],
    ),
    helpers: namespace(".helpers", { Hooks }),
    nue,
    utils: withV14(
      ".utils",
      { ...shared, fromUuid, fromUuidSync, parseUuid, objectsEqual, cleanHTML, debouncedReload },
      { isPlainObject, equals },
    ),
  });
}

// Evidence: the deprecated globals in types client/client.d.mts; vttforge's v14 guide for those that v14 removed.
const MOVED = [
  "applications.handlebars.renderTemplate",
  "applications.handlebars.loadTemplates",
  "applications.handlebars.getTemplate",
  "applications.ux.TextEditor",
  "applications.ux.DragDrop",
  "applications.ux.ContextMenu",
  "applications.ux.FormDataExtended",
  "applications.apps.DocumentSheetConfig",
  "applications.apps.FilePicker",
  "applications.sidebar.tabs.CombatTracker",
  "documents.collections.Actors",
  "documents.collections.Items",
  "canvas.placeables.Token",
  "nue.Tour",
];
const REMOVED_IN_V14 = [
  "utils.mergeObject",
  "utils.deepClone",
  "utils.duplicate",
  "utils.getProperty",
  "utils.setProperty",
  "utils.hasProperty",
  "utils.expandObject",
  "utils.flattenObject",
  "utils.isEmpty",
  "utils.randomID",
  "dice.terms.Die",
  "dice.terms.PoolTerm",
];

function installDeprecated(foundry: object, path: string): void {
  const name = path.slice(path.lastIndexOf(".") + 1);
  Object.defineProperty(globalThis, name, {
    get(): unknown {
      deprecated(`The global ${name}`, `foundry.${path}`);
      return helpers.getProperty(foundry, path);
    },
  });
}

export function installGlobals(): void {
  const foundry = buildFoundry();
  const lookups = { fromUuid, fromUuidSync, getDocumentClass };
  const preview = { problems, queueFaces, catchUp };
  Object.assign(globalThis, documentClasses, lookups, {
    foundry,
    game,
    ui,
    canvas,
    CONFIG,
    CONST,
    Hooks,
    Roll,
    PIXI,
    preview,
  });
  for (const path of isV14 ? MOVED : [...MOVED, ...REMOVED_IN_V14]) installDeprecated(foundry, path);
  if (!isV14) return;
  Object.assign(globalThis, {
    _del: new ForcedDeletion(),
    _replace: ForcedReplacement.create,
    _loc: (key: string, data?: helpers.Data): string => (data ? game.i18n.format(key, data) : game.i18n.localize(key)),
  });
}
