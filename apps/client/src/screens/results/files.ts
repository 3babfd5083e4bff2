import { printMap, type RaceView } from "@oxbow/engine";
import type { RoomRace } from "../race/room.ts";
import { presentationOf, wordsOf } from "../scenarios/scenarios.ts";
import { makeCsv } from "./csv.ts";
import { finishersOf } from "./finishers.ts";

export function resultsCsv(race: RoomRace): string {
  const { vehicle } = wordsOf(race.settings);
  return makeCsv(
    finishersOf(race).map(({ id, place, name, racer }) => ({
      place,
      player: name,
      [vehicle]: racer.name,
      status: racer.status === "racing" ? "unfinished" : racer.status,
      ...presentationOf(race).figuresOf(race, id),
    })),
  );
}

export function journalsCsv(race: RoomRace): string {
  const words = wordsOf(race.settings);
  return makeCsv(
    finishersOf(race).flatMap(({ id, name }) =>
      (race.wagons[id]?.journal ?? []).flatMap((notes, turn) =>
        notes.map(({ kind, text }) => ({
          player: name,
          [words.turn]: turn,
          kind,
          entry: text,
        })),
      ),
    ),
  );
}

/** With no vehicles on it: a vehicle's mark hides the land beneath, and reads back as grassland. */
export function mapText(race: RaceView): string {
  return printMap({ ...race, wagons: {} }, null);
}
