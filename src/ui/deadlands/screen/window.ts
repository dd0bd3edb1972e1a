import { bodyOf, isHero, posse } from "../../../foundry/deadlands/state/actors.ts";
import { today } from "../../../foundry/deadlands/state/date.ts";
import { chipLog, liveWorld } from "../../../foundry/deadlands/state/world.ts";
import { SYSTEM_ID } from "../../../foundry/shared/system.ts";
import { t } from "../../../foundry/shared/text.ts";
import { fold } from "../../../rules/shared/typed.ts";
import { undoBarView } from "../../shared/undo-bar.ts";
import {
  type Context,
  LiveWindow,
  listenForGestures,
  openSingle,
  part,
  type RenderOptions,
} from "../../shared/windows.ts";
import { DEADLANDS_FACE, waitingDefaults } from "../card-adapter.ts";
import { sceneInView } from "../fear/places.ts";
import { placesView } from "../fear/views.ts";
import { DEADLANDS_HELP } from "../help-topics.ts";
import { hinderedPosse } from "../heroes/hindrances.ts";
import { hindrancesView } from "../heroes/hindrances-view.ts";
import { potView } from "../session/views.ts";
import { SCREEN_ACTIONS, Selection } from "./actions.ts";
import { callsView, dateView, eveningView, type Member, posseView } from "./views.ts";

/** One that the Scart Table gave, whatever it has been renamed to, or one that was written on the sheet by hand. */
function isPhobia(item: Item): boolean {
  const named = item.type === "hindrance" && fold(item.name).includes(fold(t("Posse.phobia")));
  return named || item.getFlag(SYSTEM_ID, "mark") === "phobia";
}

function memberOf(actor: Actor, selection: Selection): Member {
  const phobias = actor.items.contents.filter(isPhobia).map(({ name, system }) => ({
    name,
    inForce: "modifiers" in system && Object.values(system.modifiers).some(({ ticked }) => ticked),
  }));
  const character = { ...bodyOf(actor).system.character, id: actor.uuid, name: actor.name };
  const purse = { cash: bodyOf(actor).system.cash, bounty: isHero(actor) ? actor.system.bounty : 0 };
  return { character, ...purse, img: actor.img ?? "", called: selection.isCalled(actor), phobias };
}

/** One window for the evening, which gathers the features' panels and routes clicks to them. */
class MarshalScreen extends LiveWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    id: "fg-screen",
    classes: ["fg-screen"],
    window: { title: "FG.Screen.title", icon: "fa-solid fa-hat-cowboy", resizable: true },
    position: { width: 900, height: 688, left: 104, top: 64 },
  };

  static override PARTS = {
    evening: part("deadlands/screen/evening"),
    posse: part("deadlands/screen/posse"),
    fear: part("deadlands/fear/panel"),
    pot: part("deadlands/session/pot"),
    hindrances: part("deadlands/heroes/hindrances-panel"),
    undo: part("shared/undo-bar"),
  };

  static override TABS = {
    panel: {
      tabs: [
        { id: "posse", icon: "fa-solid fa-users" },
        { id: "fear", icon: "fa-solid fa-skull" },
        { id: "pot", icon: "fa-solid fa-coins" },
        { id: "hindrances", icon: "fa-solid fa-masks-theater" },
      ],
      initial: "posse",
      labelPrefix: "FG.Screen.tabs",
    },
  };

  readonly #selection = new Selection();

  override helpTopic(): string | undefined {
    return DEADLANDS_HELP.screenTab[this.tabGroups.panel ?? "posse"];
  }

  protected override view(): Record<string, object | string> {
    const [world, scene] = [liveWorld(), sceneInView()];
    const members = posse().map((actor) => memberOf(actor, this.#selection));
    const heroes = members.map(({ character }) => character);
    return {
      evening: eveningView(scene, waitingDefaults(), world),
      posse: posseView(members, world),
      calls: callsView(heroes),
      date: dateView(today(), game.i18n.lang),
      fear: placesView(scene, this.#selection.place, heroes, world),
      pot: potView(world, chipLog(), new Date()),
      hindrances: hindrancesView(hinderedPosse()),
      undo: undoBarView(DEADLANDS_FACE),
      tabs: this._prepareTabs("panel"),
    };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    listenForGestures(this, SCREEN_ACTIONS, { selection: this.#selection });
  }
}

export function openScreen(): Promise<void> {
  return openSingle(MarshalScreen);
}
