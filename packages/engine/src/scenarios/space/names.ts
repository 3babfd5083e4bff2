import { SPACE_THEME } from "../../content/space/theme.ts";
import { SPACE } from "../../content/space/tuning.ts";
import { randomFor } from "../../random.ts";
import { expectValue } from "../../records.ts";
import { makeUpCrew, makeUpVehicleName } from "../../turn/names.ts";
import type { SpaceRace } from "./state.ts";

/** What a seat's ship and crew are called unless their player says otherwise. */
export function madeUpNames(seed: string, seat: number): { shipName: string; crew: string[] } {
  return {
    shipName: makeUpVehicleName(SPACE_THEME, randomFor(seed, "ship names"), seat),
    crew: makeUpCrew(SPACE_THEME, randomFor(seed, "crew", seat), SPACE.ship.crew),
  };
}

export function dropChosenWords(race: SpaceRace, racerId: string): SpaceRace {
  const racer = expectValue(race.racers[racerId], "racer");
  const ship = expectValue(race.wagons[racerId], "ship");
  const { shipName, crew } = madeUpNames(race.seed, racer.seat);
  return {
    ...race,
    racers: { ...race.racers, [racerId]: { ...racer, name: shipName } },
    wagons: { ...race.wagons, [racerId]: { ...ship, crew } },
  };
}
