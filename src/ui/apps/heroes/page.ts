import type { HeroPapers } from "../../../foundry/deadlands/state/heroes.ts";
import type { Catalog } from "../../../rules/deadlands/heroes/wares.ts";

/** What a page of the creation or the Bounty window works from. */
export interface Desk {
  actor: Actor.Implementation;
  papers: HeroPapers;
  catalog: Catalog;
  /** What is typed or chosen in the window and is not stored. */
  notes: Map<string, string>;
}

/** The control that was pressed, changed or dropped on. */
export interface Gesture {
  data: DOMStringMap;
  value: string;
  checked: boolean;
  /** The value of another field of the window. */
  field(name: string): string;
  clear(name: string): void;
}

/** It may throw a RefusedError, which the window shows. */
export type PageAction = (desk: Desk, gesture: Gesture) => unknown;

/** One page. Its controls name actions in `data-do` and `data-set`. */
export interface Page {
  id: string;
  /** The name of its template, if that is not its id. */
  template?: string;
  /** A page without it is always shown. */
  applies?(desk: Desk): boolean;
  view(desk: Desk): object;
  actions: Record<string, PageAction>;
}
