import type { World } from "../../../rules/deadlands/core/world.ts";

/** What the Marshal has picked on the screen. None of it is stored. */
export class Selection {
  /** Ticks that the Marshal has changed, by uuid. */
  readonly ticks = new Map<string, boolean>();
  /** The place being edited, if it is not the scene's own. */
  place: string | undefined;

  isCalled(actor: Actor): boolean {
    return !actor.system.character.dead && (this.ticks.get(actor.uuid) ?? true);
  }
}

/** A click on a control with `data-do`, or a change to one with `data-set`. */
export interface Gesture {
  data: DOMStringMap;
  value: string;
  checked: boolean;
  selection: Selection;
  /** What the named field on the screen holds. */
  field(name: string): string;
  clear(name: string): void;
}

/** One part of the screen. Its template is `templates/apps/screen/<id>.hbs`. */
export interface Panel {
  id: string;
  /** A panel with an icon is a tab. */
  icon?: string;
  view(world: World, selection: Selection): object | Promise<object>;
  actions: Record<string, (gesture: Gesture) => unknown>;
}
