import { THEMES } from "../../content/themes/themes.ts";
import { PARTY } from "../../content/tuning.ts";
import type { Grave } from "../../map/land.ts";
import { pick, randomFor } from "../../random.ts";
import { expectValue, mapValues } from "../../records.ts";
import { makeUpCrew, makeUpVehicleName } from "../../turn/names.ts";
import type { Note } from "../../turn/scenario.ts";
import { recarve } from "./graves.ts";
import type { TrailRace } from "./state.ts";

/** What a seat's wagon and party are called unless their player says otherwise. */
export function madeUpNames(
  { seed, theme }: Pick<TrailRace, "seed" | "theme">,
  seat: number,
): { wagonName: string; party: string[] } {
  return {
    wagonName: makeUpVehicleName(THEMES[theme], randomFor(seed, "wagon names"), seat),
    party: makeUpCrew(THEMES[theme], randomFor(seed, "party", seat), PARTY.size),
  };
}

export function dropChosenWords(race: TrailRace, racerId: string): TrailRace {
  const racer = expectValue(race.racers[racerId], "racer");
  const chosen = expectValue(race.wagons[racerId], "wagon").party.map(({ name }) => name);
  const { wagonName, party } = madeUpNames(race, racer.seat);
  const epitaph = pick(THEMES[race.theme].epitaphs, randomFor(race.seed, "epitaph", racer.seat));
  const plain = (grave: Grave): Grave =>
    grave.owner === racerId
      ? { ...grave, name: party[chosen.indexOf(grave.name)] ?? "", epitaph }
      : grave;

  const dropped = chosen.filter((name) => !party.includes(name));
  const quotes = ({ kind, text }: Note, writerId: string): boolean => {
    // A rival's journal has the racer's words only where it tells of a grave, epitaph and all.
    if (kind === "grave") return chosen.some((name) => text.includes(name));
    return writerId === racerId && dropped.some((name) => text.includes(name));
  };

  return {
    ...race,
    land: recarve(race.land, plain),
    maps: mapValues(race.maps, (map) => recarve(map, plain)),
    racers: { ...race.racers, [racerId]: { ...racer, name: wagonName } },
    wagons: mapValues(race.wagons, (wagon, id) => ({
      ...wagon,
      party:
        id === racerId
          ? wagon.party.map((person, index) => ({ ...person, name: party[index] ?? "" }))
          : wagon.party,
      journal: wagon.journal.map((notes) => notes.filter((note) => !quotes(note, id))),
    })),
  };
}
