export type Generation = 13 | 14;

/** The builds that the preview stands in for. Evidence: the oldest supported v13, and the v14 type declarations. */
export const BUILDS: Record<Generation, number> = { 13: 351, 14: 366 };

export function coreVersion(generation: Generation): string {
  return `${generation}.${BUILDS[generation]}`;
}

/** The generation that this tab imitates. The page states it, so that it is known before any module runs. */
export const running: { generation: Generation } = {
  generation: globalThis.document?.documentElement.dataset.generation === "13" ? 13 : 14,
};
