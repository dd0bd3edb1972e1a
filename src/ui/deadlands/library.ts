import { foundPlace, keepHeroes, keepMaps, keepScenes } from "../../foundry/deadlands/library/adventures.ts";
import { speakingActor } from "../../foundry/deadlands/state/actors.ts";
import { SYSTEM_ID } from "../../foundry/shared/system.ts";
import { orThrow, RefusedError } from "../../foundry/shared/text.ts";
import { refuse } from "../../rules/shared/refusal.ts";
import { quote } from "../../rules/shared/typed.ts";
import { attempt } from "../shared/notices.ts";
import { openSheet } from "../shared/sheet-actions.ts";
import { openScreen } from "./screen/window.ts";

/** What each step points at. Only our own markup, because Foundry's differs between versions. */
const STEPS = {
  marshal: {
    fear: "#fg-fear-badge",
    evening: ".fg-evening__bar",
    posse: '#fg-screen .fg-evening__tabs [data-tab="posse"]',
    places: '#fg-screen .fg-evening__tabs [data-tab="fear"]',
    fights: "",
    library: "",
  },
  player: {
    roll: ".fg-trait",
    chips: ".fg-rack",
    wind: ".fg-vitals",
    wounds: ".fg-side",
    weapons: ".fg-play__hands",
  },
};

type Audience = keyof typeof STEPS;

async function openHero(): Promise<HTMLElement> {
  const sheet = orThrow(speakingActor() ?? refuse("noRoller")).sheet as foundry.applications.api.ApplicationV2;
  await sheet.render({ force: true });
  sheet.changeTab("play", "primary");
  return sheet.element;
}

function tourFor(id: Audience): foundry.nue.Tour {
  const text = `FG.Tour.${id}`;
  const steps = Object.entries(STEPS[id]).map(([step, selector]) => ({
    id: step,
    title: `${text}.${step}.title`,
    content: `${text}.${step}.content`,
    ...(selector && { selector }),
  }));
  let within: ParentNode = document;

  class WindowTour extends foundry.nue.Tour {
    override get canStart(): boolean {
      return id === "marshal" || speakingActor()?.type === "hero";
    }

    protected override async _preStep(): Promise<void> {
      await super._preStep();
      if (id === "player") within = await openHero();
      else await openScreen();
    }

    protected override _getTargetElement(selector: string): Element | null {
      return within.querySelector(selector);
    }
  }

  const names = { title: `${text}.title`, description: `${text}.description` };
  return new WindowTour({ namespace: SYSTEM_ID, id, ...names, steps, display: true, restricted: id === "marshal" });
}

export async function startTour(id: unknown): Promise<void> {
  const tour = orThrow(game.tours.get(`${SYSTEM_ID}.${id}`) ?? refuse("noSuchTour", { value: quote(id) }));
  if (tour.config.restricted && !game.user.isGM) throw new RefusedError(refuse("marshalOnly"));
  if (!tour.canStart) throw new RefusedError(refuse("noRoller"));
  await tour.reset();
  await tour.start();
}

export function registerLibrary(): void {
  Hooks.once("setup", () => {
    for (const id of ["marshal", "player"] as const) game.tours.register(SYSTEM_ID, id, tourFor(id));
  });
  Hooks.on("updateScene", (scene, { active }) => void (active && attempt(() => foundPlace(scene))));
  Hooks.on("canvasReady", ({ scene }) => void (game.ready && attempt(() => foundPlace(scene))));
  Hooks.on("preImportAdventure", ({ pack }, _options, toCreate, toUpdate) => {
    keepMaps(toCreate.Scene);
    keepMaps(toUpdate.Scene);
    keepHeroes(toUpdate.Actor);
    // Another author may ship a new map this way.
    if (pack?.startsWith(`${SYSTEM_ID}.`)) keepScenes(toUpdate.Scene);
  });
  Hooks.on("importAdventure", ({ pack }, _options, created) => {
    if (pack?.startsWith(`${SYSTEM_ID}.`)) void openSheet(created.JournalEntry?.[0]);
  });
}
