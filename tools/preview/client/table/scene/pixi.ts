import { refuseUnknownOptions, strictNamespace } from "../../core/strict.ts";
import { element } from "../dom.ts";
import { closeClass } from "./closed-class.ts";

// The little of PIXI that a system needs to put a label on a token, drawn as HTML.
// Evidence: pixi.js 7's own types; Nimble src/hooks/minionGroupTokenBadges.ts.

function cssColor(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}

export class Container {
  /** The preview's own member: Foundry draws with WebGL. */
  readonly _element: HTMLElement;
  readonly children: Container[] = [];
  parent: Container | null = null;
  readonly position = {
    set: (x: number, y: number): void => void Object.assign(this._element.style, { left: `${x}px`, top: `${y}px` }),
  };

  constructor(node = element("div", { class: "pixi", style: "position: absolute" })) {
    this._element = node;
  }

  addChild<Child extends Container>(child: Child): Child {
    child.parent = this;
    this.children.push(child);
    this._element.append(child._element);
    return child;
  }

  destroy(options: { children?: boolean } = {}): void {
    refuseUnknownOptions("Container#destroy", options, ["children"]);
    if (options.children) for (const child of [...this.children]) child.destroy(options);
    this.parent?.children.splice(this.parent.children.indexOf(this), 1);
    this.parent = null;
    this._element.remove();
  }
}
closeClass("PIXI.Container", Container);

class Graphics extends Container {
  #pen = { outline: "", background: "" };

  lineStyle(line: { width: number; color: number }): this {
    refuseUnknownOptions("Graphics#lineStyle", line, ["width", "color"]);
    this.#pen.outline = `${line.width}px solid ${cssColor(line.color)}`;
    return this;
  }

  beginFill(color: number): this {
    this.#pen.background = cssColor(color);
    return this;
  }

  endFill(): this {
    this.#pen.background = "";
    return this;
  }

  drawRoundedRect(x: number, y: number, width: number, height: number, radius: number): this {
    const box = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px; border-radius: ${radius}px`;
    const shape = element("div", { style: `position: absolute; ${box}` });
    Object.assign(shape.style, this.#pen);
    this._element.append(shape);
    return this;
  }
}

class Text extends Container {
  resolution = 1;
  readonly anchor = {
    set: (x: number, y: number): void => this._element.style.setProperty("translate", `${-100 * x}% ${-100 * y}%`),
  };

  constructor(text: string, style: { fontFamily: string; fontSize: number; fontWeight: string; fill: number }) {
    super();
    refuseUnknownOptions("PIXI.Text", style, ["fontFamily", "fontSize", "fontWeight", "fill"]);
    this._element.textContent = text;
    this._element.style.font = `${style.fontWeight} ${style.fontSize}px / 1 ${style.fontFamily}`;
    this._element.style.color = cssColor(style.fill);
  }
}

export const PIXI = strictNamespace("PIXI", { Container, Graphics, Text });
