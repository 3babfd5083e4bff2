import { SPACE_THEME } from "../../content/space/theme.ts";
import { SPACE } from "../../content/space/tuning.ts";
import { samePosition } from "../../map/position.ts";
import { fill } from "../../text/words.ts";
import { planTrip, type Trip } from "../../wagon/vehicle.ts";
import type { Ship, Star } from "./state.ts";

export interface Flight extends Trip {
  /** The cost in a sentence, or why the flight is not possible. */
  text: string;
  /** The same as the journal will tell it. */
  report: string;
}

/**
 * What a turn spent getting to a star does to a ship. At the ship's own star that is waiting,
 * which gathers fuel. Screens show this, and the turn carries it out.
 */
export function previewFlight(ship: Ship, star: Star): Flight {
  const { phrases } = SPACE_THEME;
  const waits = samePosition(ship.at, star.at);
  const trip = planTrip(ship, star.at);
  if (waits) {
    trip.possible = true;
    trip.fuelAfter = Math.min(SPACE.ship.tank, trip.fuelBefore + SPACE.ship.gathers);
  }
  const values = {
    star: star.name,
    distance: trip.distance.toFixed(2),
    need: trip.need.toFixed(2),
    before: trip.fuelBefore.toFixed(2),
    after: trip.fuelAfter.toFixed(2),
    gathered: Math.round(trip.fuelAfter - trip.fuelBefore),
  };
  const flying = [trip.possible ? phrases.flight : phrases.tooFar, phrases.flew] as const;
  const waiting =
    values.gathered > 0
      ? ([phrases.wait, phrases.waited] as const)
      : ([phrases.idle, phrases.idled] as const);
  const [text, report] = waits ? waiting : flying;
  return { ...trip, text: fill(text, values), report: fill(report, values) };
}
