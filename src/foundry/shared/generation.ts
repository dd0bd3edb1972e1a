// Every difference between Foundry v13 and v14. The type package describes v13, so the v14 parts are declared here.

declare const _del: unknown;

/** `CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS` */
const SHOW_ICON_ALWAYS = 2;

interface V14 {
  settings: { get(scope: "core", key: "messageMode"): string };
}

function isV14(): boolean {
  return game.release.generation >= 14;
}

/** Hears an event on its way down, on the page and in each window that v14 detaches from it. */
export function listenEverywhere<Type extends keyof DocumentEventMap>(
  type: Type,
  listener: (event: DocumentEventMap[Type]) => void,
): void {
  const listen = (page: Document): void => page.addEventListener(type, listener, { capture: true });
  listen(document);
  Hooks.on("openDetachedWindow", (_id, detached) => listen(detached.document));
}

/** The update that deletes the key at a dotted path. */
export function deletion(path: string): Record<string, unknown> {
  return isV14() ? { [path]: _del } : { [path.replace(/([^.]+)$/, "-=$1")]: null };
}

/** On v14 an effect with no duration shows no icon on its token, unless it asks to. */
export function lastingIcon(): { showIcon?: number } {
  return isV14() ? { showIcon: SHOW_ICON_ALWAYS } : {};
}

/** An Active Effect's changes, which v14 keeps in its `system`. */
export function changesOf(effect: ActiveEffect.Implementation): readonly { key: string; value: unknown }[] {
  const holder: { changes?: { key: string; value: unknown }[] } = isV14() ? (effect.system as object) : effect;
  return holder.changes ?? [];
}

/** v14 ends a timed effect when it is told of the event that the effect waits for. v13 ends none. */
export async function expireEffects(event: string, context: object): Promise<void> {
  const effects: object & { registry?: { refresh(event: string, context: object): Promise<void> } } = ActiveEffect;
  await effects.registry?.refresh(event, context);
}

interface SceneData {
  name?: unknown;
  levels?: { _id?: string; name?: unknown; background?: { src?: string } }[];
  tokens?: { level?: string }[];
}

/**
 * v14 keeps a scene's map on a Level, and drops v13's `background` from data that its server has not migrated. This
 * gives such data a Level, and stands its tokens on it.
 */
export function keepMap(scene: SceneData, src: string): void {
  if (!isV14() || scene.levels?.some(({ background }) => background?.src)) return;
  const _id = scene.levels?.[0]?._id ?? "defaultLevel0000";
  scene.levels = [{ _id, name: scene.name, background: { src } }];
  for (const token of scene.tokens ?? []) token.level = _id;
}

type Privacy = "public" | "gm" | "blind" | "self";

/** Who the user has chosen, under the chat box, to show rolls to. A mode that a module has added counts as private. */
export function chosenPrivacy(): Privacy {
  const mode: string = isV14()
    ? (game as unknown as V14).settings.get("core", "messageMode")
    : (game.settings.get("core", "rollMode") ?? "public").replace(/roll$/, "");
  if (mode === "blind" || mode === "self") return mode;
  return mode === "public" || mode === "ic" ? "public" : "gm";
}

interface MenuEntry {
  /** A key of the language file. */
  label: string;
  /** Font Awesome classes. */
  icon: string;
  visible(row: HTMLElement): boolean;
  choose(row: HTMLElement): void;
}

/** An entry of a context menu, whose keys v14 renamed. */
export function menuEntry({ label, icon: classes, visible, choose }: MenuEntry): object {
  const icon = `<i class="${classes}"></i>`;
  if (!isV14()) return { name: label, icon, condition: visible, callback: choose };
  return { label, icon, visible, onClick: (_event: Event, row: HTMLElement) => choose(row) };
}

/** A filled circle that everyone on its scene sees, measured in whole pixels. */
export interface Disc {
  x: number;
  y: number;
  radius: number;
  color: string;
}

interface DiscDocument {
  id: string | null;
  toObject(): object;
  canUserModify(user: User.Implementation, action: "update" | "delete", data?: object): boolean;
}

interface DiscKind {
  name: "MeasuredTemplate" | "Region";
  /** Every document of the kind on the scene, whoever drew it. */
  drawn: DiscDocument[];
  mayCreate: boolean;
  dataFor(disc: Disc): object;
  /** What a new document needs besides. */
  newData(name: string): object;
}

/** A disc is a template on v13. v14 has none, so there it is a Region, which names no Level and so is on them all. */
export function discKind(scene: Scene.Implementation): DiscKind {
  const user: { id: string; hasPermission(permission: string): boolean } = game.user;
  if (isV14()) {
    const visibility = CONST.REGION_VISIBILITY.ALWAYS;
    return {
      name: "Region",
      drawn: scene.regions.contents,
      mayCreate: user.hasPermission("REGION_CREATE"),
      dataFor: ({ color, ...circle }) => ({ color, visibility, shapes: [{ type: "circle", ...circle }] }),
      newData: (name) => ({ name }),
    };
  }
  const { size, distance: perSquare } = scene.grid;
  return {
    name: "MeasuredTemplate",
    drawn: scene.templates.contents,
    mayCreate: user.hasPermission("TEMPLATE_CREATE"),
    dataFor({ x, y, radius, color }) {
      const distance = Math.round((radius / size) * perSquare * 100) / 100;
      return { t: "circle", x, y, distance, fillColor: color, borderColor: color, hidden: false };
    },
    newData: () => ({ author: user.id }),
  };
}
