import { canvas, game } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import { refuseUnknownOptions } from "../../core/strict.ts";
import type { Actor, Combatant, Scene, TokenDocument, User } from "../../documents/index.ts";
import { element } from "../dom.ts";
import type { Point } from "./grid.ts";
import { Container } from "./pixi.ts";
import { drawToken, lookOf } from "./token-view.ts";
import { place, type Rectangle } from "./viewport.ts";

/** A token as it stands on the viewed scene. Evidence: types client/canvas/placeables/token.d.mts. */
export class Token extends Container {
  readonly document: TokenDocument;
  readonly targeted = new Set<User>();
  #controlled = false;
  #drawn = "";

  constructor(document: TokenDocument) {
    super(element("div", { class: "token", role: "button", tabindex: "0", "data-token-id": document.id }));
    this.document = document;
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get scene(): Scene | null {
    return canvas.scene;
  }

  get combatant(): Combatant | null {
    return this.document.combatant ?? null;
  }

  get inCombat(): boolean {
    return this.document.inCombat;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get x(): number {
    return this.document.x;
  }

  get y(): number {
    return this.document.y;
  }

  get w(): number {
    return this.document.width * canvas.grid.size;
  }

  get h(): number {
    return this.document.height * canvas.grid.size;
  }

  get bounds(): Rectangle {
    return { x: this.x, y: this.y, width: this.w, height: this.h };
  }

  get center(): Point {
    return { x: this.x + this.w / 2, y: this.y + this.h / 2 };
  }

  /** There are no walls or light here, so only `hidden` conceals a token. */
  get isVisible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }

  get visible(): boolean {
    return this.isVisible;
  }

  get controlled(): boolean {
    return this.#controlled;
  }

  get isTargeted(): boolean {
    return this.targeted.has(game.user);
  }

  control(options: { releaseOthers?: boolean } = {}): boolean {
    refuseUnknownOptions("Token#control", options, ["releaseOthers"]);
    if (options.releaseOthers !== false) {
      for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    }
    if (this.isOwner && this.isVisible) this.#setControlled(true);
    return this.#controlled;
  }

  release(): boolean {
    if (canvas.hud.token.object === this) void canvas.hud.token.close();
    this.#setControlled(false);
    return true;
  }

  #setControlled(controlled: boolean): void {
    if (controlled === this.#controlled) return;
    this.#controlled = controlled;
    canvas.tokens.controlledObjects[controlled ? "set" : "delete"](this.id, this);
    this.refresh();
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, options: { releaseOthers?: boolean } = {}): void {
    refuseUnknownOptions("Token#setTarget", options, ["releaseOthers"]);
    if (options.releaseOthers !== false) canvas.tokens.setTargets(targeted ? [this.id] : []);
    else canvas.tokens.setTargets([this.id], { mode: targeted ? "acquire" : "release" });
  }

  refresh(): this {
    const node = this._element;
    place(node, this.bounds);
    node.hidden = !this.isVisible;
    node.ariaLabel = this.name;
    node.ariaPressed = String(this.#controlled);
    node.classList.toggle("concealed", this.document.hidden);
    node.classList.toggle("targeted", this.isTargeted);
    node.classList.toggle("current-turn", Boolean(game.combat?.started) && game.combat?.combatant?.tokenId === this.id);
    const look = lookOf(this.document, this.#controlled, this.targeted);
    const drawn = JSON.stringify(look);
    if (drawn !== this.#drawn)
      node.replaceChildren(...drawToken(look), ...this.children.map((child) => child._element));
    this.#drawn = drawn;
    // Evidence: types client/hooks.d.mts (RefreshObject).
    // Evidence: types documents/token.d.mts for `sort`. Inferred: it outranks the lift of a hovered or selected token.
    node.style.zIndex = this.document.sort > 0 ? String(2 + this.document.sort) : "";
    Hooks.callAll("refreshToken", this);
    return this;
  }
}
