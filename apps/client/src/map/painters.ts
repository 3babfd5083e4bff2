import type { RaceView, ScenarioId } from "@oxbow/engine";
import type { Cartography } from "./painter.ts";
import { space } from "./space/painter.ts";
import { trail } from "./trail/painter.ts";

const PAINTERS: { [Id in ScenarioId]: Cartography<Extract<RaceView, { scenario: Id }>> } = {
  space,
  trail,
};

/** A view names its scenario, so each painter is only ever handed its own kind. */
export function cartographyOf({ scenario }: RaceView): Cartography {
  return PAINTERS[scenario] as Cartography;
}
