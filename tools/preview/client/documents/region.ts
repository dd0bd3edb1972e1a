import type { DataSchema } from "../../common/data/fields/schema.ts";
import { TypeDataModel } from "../../common/data/type-data-model.ts";
import type { Color, Data } from "../../common/utils/index.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { ClientDocument } from "./client-document.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";

interface Rectangle {
  type: "rectangle";
  x: number;
  y: number;
  width: number;
  height: number;
  hole: boolean;
}

interface Circle {
  type: "circle";
  x: number;
  y: number;
  radius: number;
  hole: boolean;
}

function covers(shape: Rectangle | Circle, x: number, y: number): boolean {
  if (shape.type === "circle") return Math.hypot(x - shape.x, y - shape.y) <= shape.radius;
  return x >= shape.x && x < shape.x + shape.width && y >= shape.y && y < shape.y + shape.height;
}

interface RegionEvent {
  name: string;
  data: Data;
  region: RegionDocument;
  user: unknown;
}

/** Evidence: types client/documents/region.d.mts. Only circles and upright rectangles are understood. */
export class RegionDocument extends ClientDocument {
  static override documentName = "Region" as const;

  declare readonly parent: Scene | null;
  declare color: Color;
  declare visibility: number;
  declare shapes: (Rectangle | Circle)[];
  declare elevation: { bottom: number | null; top: number | null };
  declare behaviors: EmbeddedCollection<RegionBehavior>;

  get tokens(): Set<TokenDocument> {
    return new Set(this.parent?.tokens.filter((token) => this.testPoint(token.getCenterPoint())));
  }

  testPoint({ x, y, elevation }: { x: number; y: number; elevation: number }): boolean {
    if (elevation < (this.elevation.bottom ?? -Infinity) || elevation > (this.elevation.top ?? Infinity)) return false;
    const topmost = this.shapes.findLast((shape) => covers(shape, x, y));
    return topmost !== undefined && !topmost.hole;
  }

  /** Inferred: every client handles the event. */
  _triggerEvent(name: string, data: Data, userId = game.userId): void {
    const event = { name, data, region: this, user: game.users.get(userId) };
    for (const { active, system } of this.behaviors) {
      if (!active || !(system instanceof RegionBehaviorType)) continue;
      const handler = (system.constructor as typeof RegionBehaviorType).events[name];
      Promise.resolve(handler?.call(system, event)).catch((error) => Hooks.onError(`The ${name} region event`, error));
    }
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    for (const token of this.parent?.tokens ?? []) token._noticeRegions(userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    for (const token of this.parent?.tokens ?? []) token._noticeRegions(userId);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const token of this.parent?.tokens ?? []) token._noticeRegions(userId);
  }
}

/** Evidence: types client/documents/region-behavior.d.mts. */
export class RegionBehavior extends ClientDocument {
  static override documentName = "RegionBehavior" as const;

  declare disabled: boolean;

  get region(): RegionDocument | null {
    return this.parent as RegionDocument | null;
  }

  get scene(): Scene | null {
    return this.region?.parent ?? null;
  }

  get active(): boolean {
    return !this.disabled;
  }
}

/** Evidence: types client/data/region-behaviors/base.d.mts. */
export class RegionBehaviorType extends TypeDataModel {
  static events: Record<string, (event: RegionEvent) => unknown> = {};

  static override defineSchema(): DataSchema {
    return {};
  }

  get behavior(): RegionBehavior | null {
    return this.parent as RegionBehavior | null;
  }

  get region(): RegionDocument | null {
    return this.behavior?.region ?? null;
  }

  get scene(): Scene | null {
    return this.behavior?.scene ?? null;
  }
}
