import type { RaceView, ScenarioId } from "@oxbow/engine";
import type { Kit } from "./kit.ts";
import { spaceKit } from "./space/kit.ts";
import { trailKit } from "./trail/kit.ts";

export const KITS: Record<ScenarioId, Kit> = { trail: trailKit, space: spaceKit };

/** A view names its scenario, so each kit is only ever handed its own. */
export function kitOf({ scenario }: RaceView): Kit {
  return KITS[scenario];
}
