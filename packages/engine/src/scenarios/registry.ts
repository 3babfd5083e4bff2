import type { Scenario } from "../turn/scenario.ts";
import { trail } from "./trail/scenario.ts";
import type { TrailRace } from "./trail/state.ts";
import type { TrailView } from "./trail/view.ts";

export const SCENARIO_IDS = ["trail"] as const;
export type ScenarioId = (typeof SCENARIO_IDS)[number];

/** A race's whole state, secrets included, as plain JSON. */
export type Race = TrailRace;

/** What one viewer may know of a race. */
export type RaceView = TrailView;

const SCENARIOS: Record<ScenarioId, Scenario<Race, RaceView>> = { trail };

/** A race or view names its scenario, so each scenario is only ever handed its own. */
export function scenarioOf({ scenario }: { scenario: ScenarioId }): Scenario<Race, RaceView> {
  return SCENARIOS[scenario];
}
