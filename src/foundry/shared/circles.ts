import { allEnded, gathered, newQueue } from "../../table/queue.ts";
import { type Disc, discKind } from "./generation.ts";
import { t } from "./text.ts";

export interface Circle {
  /** Of two circles with one key, only the later is shown. */
  key: string;
  /** A scene's id. */
  scene: string;
  /** In pixels, as are the radii. */
  x: number;
  y: number;
  /** Smallest first. */
  radii: number[];
}

/** A document of ours is known by its id, which a user's copy of it does not inherit. */
const MARK = "fgCircle";
const ID_LENGTH = 16;

const STRONG = "#d8402c";
const FAINT = "#f2dfa0";

/** Foundry tints all that a disc covers, so a stack of them would hide the map. Only the first and last are drawn. */
function discsOf({ x, y, radii }: Circle): Disc[] {
  const [inner, ...outer] = new Set(radii.map(Math.round).filter((radius) => radius > 0));
  const disc = (radius: number | undefined, color: string): Disc[] =>
    radius ? [{ x: Math.round(x), y: Math.round(y), radius, color }] : [];
  return [...disc(outer.at(-1), FAINT), ...disc(inner, STRONG)];
}

/** Whether stored data has all of these values, whatever Foundry has filled in beside them. */
function holds(stored: unknown, wanted: unknown): boolean {
  if (typeof wanted !== "object" || typeof stored !== "object" || !wanted || !stored) return stored === wanted;
  if (Array.isArray(wanted) && Reflect.get(stored, "length") !== wanted.length) return false;
  return Object.entries(wanted).every(([key, value]) => holds(Reflect.get(stored, key), value));
}

function takeFrom<T>(list: T[], fits: (entry: T) => boolean): T | undefined {
  const index = list.findIndex(fits);
  return index < 0 ? undefined : list.splice(index, 1)[0];
}

/** A disc that is no longer wanted is moved to where one is missing, which saves a request. */
async function redraw(scene: Scene.Implementation, circles: readonly Circle[]): Promise<void> {
  const { user } = game;
  const kind = discKind(scene);
  const spare = kind.drawn.filter(({ id }) => id?.startsWith(MARK));
  const missing = circles
    .flatMap(discsOf)
    .map(kind.dataFor)
    .filter((data) => !takeFrom(spare, (disc) => holds(disc.toObject(), data)));

  const moved: object[] = [];
  const added: object[] = [];
  for (const data of missing) {
    const disc = takeFrom(spare, (each) => each.canUserModify(user, "update", data));
    if (disc) moved.push({ ...data, _id: disc.id });
    else added.push({ ...data, ...kind.newData(t("Circle.name")), _id: newId() });
  }
  const gone = spare.filter((disc) => disc.canUserModify(user, "delete")).flatMap(({ id }) => id ?? []);

  const holder: DiscHolder = scene;
  if (moved.length > 0) await holder.updateEmbeddedDocuments(kind.name, moved);
  if (added.length > 0 && kind.mayCreate) await holder.createEmbeddedDocuments(kind.name, added, { keepId: true });
  if (gone.length > 0) await holder.deleteEmbeddedDocuments(kind.name, gone);
}

/** A scene, apart from which kind of document its discs are. */
interface DiscHolder {
  createEmbeddedDocuments(name: string, data: object[], operation: object): Promise<unknown>;
  updateEmbeddedDocuments(name: string, updates: object[]): Promise<unknown>;
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<unknown>;
}

function newId(): string {
  return MARK + foundry.utils.randomID(ID_LENGTH - MARK.length);
}

const inOrder = newQueue();

const showLatest = gathered<readonly Circle[]>(inOrder, (calls) => {
  const wanted = [...new Map(calls.at(-1)?.map((circle) => [circle.key, circle])).values()];
  const on = ({ id }: Scene.Implementation): Circle[] => wanted.filter(({ scene }) => scene === id);
  return allEnded(game.scenes.map((scene) => redraw(scene, on(scene))));
});

/**
 * Makes the system's circles, on every scene, these and no others, as far as this user is allowed to. Of the calls
 * that wait for an earlier one, only the last is carried out.
 */
export async function showCircles(wanted: readonly Circle[]): Promise<void> {
  await showLatest(wanted);
}

/** The same for one scene, leaving the others as they are. */
export function showCirclesOn(scene: Scene.Implementation, wanted: readonly Circle[]): Promise<void> {
  return inOrder(() => redraw(scene, wanted));
}
