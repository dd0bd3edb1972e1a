import { likenessOfToken } from "../../foundry/documents/token.ts";
import { areAlike, numberIn } from "../../rules/shared/token-numbers.ts";

type Placed = foundry.canvas.placeables.Token;

const LEATHER = 0x2c1a10;
const BRASS = 0xd2a650;
const PAPER = 0xfcf3de;

/** A badge's height, in squares. */
const HEIGHT = 0.38;

const drawn = new WeakMap<Placed, { badge: PIXI.Graphics; look: string }>();

/** A token that stands alone needs no number. A hidden one is no company for a player, who would learn of it. */
function numberShown({ document: token }: Placed): number | null {
  const number = numberIn(token.name);
  if (number === null) return null;
  const own = likenessOfToken(token);
  const hasCompany = token.parent?.tokens.some(
    (other) => other.id !== token.id && (game.user.isGM || !other.hidden) && areAlike(own, likenessOfToken(other)),
  );
  return hasCompany ? number : null;
}

/** A brass-rimmed tag in the top right corner, since Foundry's status icons begin at the left. */
function badgeOf(number: number, right: number, height: number): PIXI.Graphics {
  const text = String(number);
  const width = height * Math.max(1, 0.4 + 0.38 * text.length);
  const badge = new PIXI.Graphics();
  badge.lineStyle({ width: height / 14, color: BRASS });
  badge.beginFill(LEATHER);
  badge.drawRoundedRect(0, 0, width, height, height / 2);
  badge.endFill();
  badge.position.set(right - width, 0);
  const style = { fontFamily: "Signika, sans-serif", fontSize: height * 0.66, fontWeight: "700", fill: PAPER } as const;
  const label = badge.addChild(new PIXI.Text(text, style));
  label.resolution = 2;
  label.anchor.set(0.5, 0.5);
  label.position.set(width / 2, height / 2);
  return badge;
}

function drawBadge(token: Placed): void {
  const number = numberShown(token);
  const height = HEIGHT * (canvas.grid?.size ?? token.w);
  const look = [number, token.w, height].join();
  const before = drawn.get(token);
  // A token that is drawn afresh has lost its children.
  if (before?.badge.parent === token) {
    if (before.look === look) return;
    before.badge.destroy({ children: true });
  }
  if (number !== null) drawn.set(token, { badge: token.addChild(badgeOf(number, token.w, height)), look });
}

/** Shows everyone the number of a token that has others of its kind on the scene, and nothing of its name. */
export function badgeTokens(): void {
  const drawAll = ({ parent }: TokenDocument.Implementation): void => {
    if (canvas.ready && parent === canvas.scene) for (const token of canvas.tokens?.placeables ?? []) drawBadge(token);
  };
  Hooks.on("refreshToken", drawBadge);
  Hooks.on("createToken", drawAll);
  Hooks.on("deleteToken", drawAll);
  Hooks.on("updateToken", (token, changed) => {
    if (["name", "hidden", "texture", "actorId"].some((field) => field in changed)) drawAll(token);
  });
}
