import { canvas, game } from "../../core/game.ts";
import { element } from "../dom.ts";
import { closeClass } from "./closed-class.ts";
import { placeActor } from "./drop.ts";
import { announceTargets, showTargets, targetIds } from "./targets.ts";
import { Token } from "./token.ts";

/** `canvas.tokens`. Evidence: types client/canvas/layers/tokens.d.mts, base/placeables-layer.d.mts. */
export class TokenLayer {
  readonly _element = element("div", { role: "group", "aria-label": "Tokens" });
  readonly controlledObjects = new Map<string, Token>();
  hover: Token | null = null;
  readonly #tokens = new Map<string, Token>();

  get placeables(): Token[] {
    return [...this.#tokens.values()];
  }

  get controlled(): Token[] {
    return [...this.controlledObjects.values()];
  }

  get ownedTokens(): Token[] {
    return this.placeables.filter((token) => token.actor?.isOwner);
  }

  get(id: string | null | undefined): Token | undefined {
    return this.#tokens.get(id ?? "");
  }

  releaseAll(): number {
    return this.controlled.map((token) => token.release()).length;
  }

  setTargets(ids: Iterable<string>, { mode = "replace" }: { mode?: "replace" | "acquire" | "release" } = {}): void {
    const given = [...ids];
    const others = mode === "replace" ? [] : targetIds(game.user).filter((id) => !given.includes(id));
    showTargets(game.user, mode === "release" ? others : [...others, ...given]);
    announceTargets();
  }

  _onDropActorData(event: DragEvent, data: Parameters<typeof placeActor>[1]): Promise<unknown> {
    return placeActor(event, data);
  }

  /** Adds and removes placeables until they match the documents of the viewed scene. */
  _sync(): void {
    const documents = canvas.scene?.tokens;
    for (const token of this.placeables) if (documents?.get(token.id) !== token.document) this.#remove(token);
    for (const document of documents ?? []) {
      if (this.#tokens.has(document.id)) continue;
      const token = new Token(document);
      this.#tokens.set(token.id, token);
      this._element.append(token.refresh()._element);
    }
  }

  _refresh(): void {
    for (const token of this.#tokens.values()) {
      if (token.controlled && !(token.isOwner && token.isVisible)) token.release();
      if (token.isTargeted && !token.isVisible) token.setTarget(false, { releaseOthers: false });
      token.refresh();
    }
  }

  #remove(token: Token): void {
    token.release();
    for (const user of token.targeted)
      showTargets(
        user,
        targetIds(user).filter((id) => id !== token.id),
      );
    if (this.hover === token) this.hover = null;
    this.#tokens.delete(token.id);
    token._element.remove();
  }
}
closeClass("canvas.tokens", TokenLayer);
