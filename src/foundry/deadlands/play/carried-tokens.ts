import { driverOf, placeOf, seatOf } from "../../../rules/deadlands/core/carrying.ts";
import { seatOffset } from "../../../rules/deadlands/riding/seats.ts";
import { playerOf, tokenOf } from "../../shared/lookup.ts";
import { receiptsOf } from "../../shared/records.ts";
import { writesFor } from "../../shared/relay/relay.ts";
import { SYSTEM_ID } from "../../shared/system.ts";
import { chore, t } from "../../shared/text.ts";
import { type CharacterActor, isCharacter } from "../state/actors.ts";
import { actorsOn, carrierUnder, isCarrier } from "../state/riding.ts";
import { dismount } from "./riding.ts";

// Keeps riders' tokens in their seats. Positions are read from `_source`, since a token's own lag while it animates.

type Piece = TokenDocument.Implementation;
/** Only v14 has Levels. */
type Place = { x: number; y: number; elevation: number; level?: string };

const AXES = ["x", "y", "elevation", "level"] as const;

/** A move by one user, of tokens that they dragged at once. */
interface Drag {
  mover: User.Implementation;
  moved: Set<Piece>;
  /** Ctrl+Z takes back the last token that moved, which may be a passenger's. */
  isUndo: boolean;
}

/** A drag through a Region comes in legs, and a passenger's can arrive before the carrier's. */
const LEG_MS = 500;

/** Where this browser has asked for a token to be moved, until it has been. */
const bound = new WeakMap<Piece, Place>();

function placeOfToken(token: Piece): Place {
  const { x, y, elevation, level }: Place = token._source;
  return { x, y, elevation, ...(level && { level }) };
}

/** Moves a token that is carried, or that follows the reins. No wall stops it, since none has stopped its leader. */
export async function carryTo(token: Piece, to: Place, action?: string): Promise<void> {
  const from = bound.get(token) ?? placeOfToken(token);
  if (AXES.every((axis) => from[axis] === to[axis])) return;
  const options = { constrainOptions: { ignoreWalls: true, ignoreCost: true }, [SYSTEM_ID]: { carried: true } };
  bound.set(token, to);
  try {
    await token.move({ ...to, ...(action && { action }) }, options);
  } finally {
    if (bound.get(token) === to) bound.delete(token);
  }
}

/** With a `sign` of 1 it gives the rider's place from the carrier's, and with -1 the carrier's from the rider's. */
function across({ x, y, ...rest }: Place, sign: 1 | -1, rider: Piece, carrier: Piece): Place {
  const seat = isCharacter(rider.actor) ? placeOf(rider.actor.system.profile) : 0;
  const offset = seatOffset(seat, carrier._source, rider._source);
  const pixels = (squares: number): number => sign * Math.round(squares * (carrier.parent?.grid.size ?? 0));
  return { x: x + pixels(offset.x), y: y + pixels(offset.y), ...rest };
}

function tokenBeside({ parent }: Piece, wanted: CharacterActor): Piece | undefined {
  return parent?.tokens.find(({ actor }) => actor?.uuid === wanted.uuid);
}

function isOver(rider: Piece, carrier: Piece): boolean {
  const size = carrier.parent?.grid.size ?? 0;
  const [over, under] = [rider._source, carrier._source];
  const [x, y] = [over.x + (over.width * size) / 2 - under.x, over.y + (over.height * size) / 2 - under.y];
  return x >= 0 && y >= 0 && x <= under.width * size && y <= under.height * size;
}

/** Whoever moved the leader moves what they own, with no wait for the Marshal. The writer moves the rest. */
async function follow(token: Piece, to: Place, mover: User.Implementation, action?: string): Promise<void> {
  const { actor } = token;
  if (!actor) return;
  const isOurs = actor.testUserPermission(mover, "OWNER") ? mover.isSelf : actor.isOwner && (await writesFor(actor));
  if (isOurs) await carryTo(token, to, action);
  else if (mover.isSelf && !game.users.activeGM && !playerOf(actor)?.active)
    ui.notifications.warn(foundry.utils.escapeHTML(t("Riding.leftBehind", { name: token.name })));
}

/** Brings along all who go with one token of those that a user has moved at once. A carrier leads, or else its driver. */
function bringAlong(token: Piece, { mover, moved, isUndo }: Drag): void {
  const { actor } = token;
  const under = isCharacter(actor) && (carrierUnder(actor) ?? (isCarrier(actor) && actor));
  const carrier = under && (under === actor ? token : tokenBeside(token, under));
  if (!under || !carrier || (token !== carrier && moved.has(carrier))) return;
  const riders = actorsOn(under.uuid);
  const driver = driverOf(
    under.system.character,
    riders.map(({ system }) => system.character),
  );
  const seated = riders.flatMap((rider) => (rider === actor ? token : (tokenBeside(token, rider) ?? [])));
  if (token !== carrier && actor.uuid !== driver?.id && !isUndo) {
    const isLed = seated.some((each) => moved.has(each) && each.actor?.uuid === driver?.id);
    const alight = (): unknown => seatOf(actor.system.profile) && !isOver(token, carrier) && chore(dismount(actor));
    if (mover.isSelf && !isLed) setTimeout(alight, LEG_MS);
    return;
  }
  const lead = token === carrier ? placeOfToken(token) : across(placeOfToken(token), -1, token, carrier);
  // They go the way that the leader went, so that a flight or a blink is not charged as a walk.
  const action = isUndo ? "displace" : (token.movementHistory.at(-1)?.action ?? token.movementAction ?? undefined);
  if (token !== carrier) chore(follow(carrier, lead, mover, action));
  for (const rider of seated) if (rider !== token) chore(follow(rider, across(lead, 1, rider, carrier), mover, action));
}

/** Puts a new rider in the seat, on top. A hero's own mount that has no token on the scene is given one. */
async function takeSeat(actor: CharacterActor, rider = tokenOf(actor)): Promise<void> {
  const under = carrierUnder(actor);
  if (!rider?.parent || !under || !(await writesFor(actor))) return;
  let carrier = tokenBeside(rider, under);
  if (!carrier && !under.isToken && under.prototypeToken.actorLink && game.user.isGM) {
    const made = await under.getTokenDocument(placeOfToken(rider));
    [carrier] = (await rider.parent.createEmbeddedDocuments("Token", [made.toObject()])) ?? [];
  }
  if (!carrier) return;
  if (rider.sort <= carrier.sort) await rider.update({ sort: carrier.sort + 1 });
  await carryTo(rider, across(placeOfToken(carrier), 1, rider, carrier));
}

export function carryTokens(): void {
  // The tokens of one drag arrive one after another, and are looked at after the last.
  const batches = new Map<User.Implementation, Drag>();
  Hooks.on("updateToken", (token, changed, options, user) => {
    const mover = game.users.get(user);
    if (!mover || SYSTEM_ID in options || !AXES.some((key) => key in changed)) return;
    const drag = batches.get(mover) ?? {
      mover,
      moved: new Set(),
      isUndo: "isUndo" in options && options.isUndo === true,
    };
    batches.set(mover, drag);
    if (drag.moved.add(token).size > 1) return;
    queueMicrotask(() => {
      batches.delete(mover);
      for (const each of drag.moved) bringAlong(each, drag);
    });
  });
  Hooks.on("createToken", (token) => isCharacter(token.actor) && chore(takeSeat(token.actor, token)));
  Hooks.on("updateActor", (actor, changed) => {
    if (!isCharacter(actor) || !foundry.utils.hasProperty(changed, "system.conditions")) return;
    if (seatOf(actor.system.profile) && receiptsOf(actor).at(-1)?.cause === "mount") chore(takeSeat(actor));
  });
}
