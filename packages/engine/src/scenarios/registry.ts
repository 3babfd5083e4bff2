import type { Scenario } from "../turn/scenario.ts";
import { space } from "./space/scenario.ts";
import type { SpaceRace } from "./space/state.ts";
import type { SpaceView } from "./space/view.ts";
import { trail } from "./trail/scenario.ts";
import type { TrailRace } from "./trail/state.ts";
import type { TrailView } from "./trail/view.ts";

export const SCENARIO_IDS = ["trail", "space"] as const;
export type ScenarioId = (typeof SCENARIO_IDS)[number];

/** A race's whole state, secrets included, as plain JSON. */
export type Race = TrailRace | SpaceRace;

/** What one viewer may know of a race. */
export type RaceView = TrailView | SpaceView;

const SCENARIOS: Record<ScenarioId, Scenario<Race, RaceView>> = { trail, space };

/** A race or view names its scenario, so each scenario is only ever handed its own. */
export function scenarioOf({ scenario }: { scenario: ScenarioId }): Scenario<Race, RaceView> {
  return SCENARIOS[scenario];
}
