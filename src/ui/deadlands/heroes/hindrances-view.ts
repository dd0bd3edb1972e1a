import { t } from "../../../foundry/shared/text.ts";
import { awardsView } from "../core/chip-views.ts";

export interface Hindered {
  uuid: string;
  name: string;
  img: string;
  hindrances: { name: string; points: number; about: string }[];
}

/** The Marshal's list of the posse's Hindrances, the weightiest first, each with its chips to award. */
export const hindrancesView = (heroes: readonly Hindered[]) =>
  heroes.map(({ hindrances, ...hero }) => ({
    ...hero,
    rows: hindrances
      .toSorted((a, b) => b.points - a.points)
      .map(({ name, points, about }) => ({
        name,
        about,
        points: points > 0 && t("Sheet.Fact.points", { count: points }),
        awards: awardsView(hero, name),
      })),
  }));
