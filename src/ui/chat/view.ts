import type { Color } from "../../rules/deadlands/core/chips.ts";

/** What one type of card puts inside the frame that they all share. */
export interface CardView {
  /** The name of a template in `templates/chat`. */
  template: string;
  title: string;
  /** Shown beside the title, such as the TN. */
  tag?: string;
  /** Shown once above a gathering's cards. */
  banner?: string;
  body: object;
  /** The text of each button that is not a chip, by its action. */
  labels?: Record<string, string>;
  /** What a chip does on this card. The default is what it does to a roll. */
  chipUse?: "cancel" | "cash";
  /** The body has its own chip buttons, under each of several rolls. */
  drawsChips?: true;
  /** Other documents that it shows something of, by id or uuid. */
  watches?: string[];
}

export interface ChipView {
  color: Color;
  label: string;
}
