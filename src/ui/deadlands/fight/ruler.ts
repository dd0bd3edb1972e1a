import { isCharacter, isVeiled } from "../../../foundry/deadlands/state/actors.ts";
import { inYards } from "../../../foundry/deadlands/state/distance.ts";
import { carrierUnder } from "../../../foundry/deadlands/state/riding.ts";
import { t } from "../../../foundry/shared/text.ts";
import { type Gait, gaitFor, paceWhen } from "../../../rules/deadlands/core/pace.ts";

const { TokenRuler } = foundry.canvas.placeables.tokens;
type Ruler = InstanceType<typeof TokenRuler>;
type Waypoint = foundry.canvas.placeables.tokens.TokenRuler.Waypoint;

/** The label says it too, for those who cannot tell these apart. */
const COLORS: Record<Gait, number> = { walking: 0x3fae6a, running: 0xf2c230, tooFar: 0xd8402c };

/** A waypoint's cost counts from the start of the token's trail, which in a fight is wiped as each round begins. */
export class PaceRuler extends TokenRuler {
  /** Everyone sees a token's trail, and its colours would tell a creature's Pace. A rider goes at the mount's. */
  #gaitAt({ measurement, action }: Waypoint): Gait | undefined {
    const { actor, document } = this.token;
    if (!isCharacter(actor) || isVeiled(actor.uuid)) return undefined;
    return gaitFor(
      inYards(measurement.cost, document.parent?.grid.units ?? ""),
      paceWhen(action, (carrierUnder(actor) ?? actor).system.figures),
    );
  }

  #coloured<Style extends object>(style: Style, waypoint: Waypoint): Style {
    const gait = this.#gaitAt(waypoint);
    return gait ? { ...style, color: COLORS[gait] } : style;
  }

  protected override _getSegmentStyle(waypoint: Waypoint): ReturnType<Ruler["_getSegmentStyle"]> {
    return this.#coloured(super._getSegmentStyle(waypoint), waypoint);
  }

  protected override _getGridHighlightStyle(
    ...[waypoint, offset]: Parameters<Ruler["_getGridHighlightStyle"]>
  ): ReturnType<Ruler["_getGridHighlightStyle"]> {
    return this.#coloured(super._getGridHighlightStyle(waypoint, offset), waypoint);
  }

  protected override _getWaypointLabelContext(
    ...[waypoint, state]: Parameters<Ruler["_getWaypointLabelContext"]>
  ): ReturnType<Ruler["_getWaypointLabelContext"]> {
    const label = super._getWaypointLabelContext(waypoint, state);
    const gait = this.#gaitAt(waypoint);
    if (label && gait) label.cost.units = t(`Pace.${gait}`, { units: label.cost.units });
    return label;
  }
}
