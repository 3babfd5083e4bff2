import { accept, printMap, projectRace, refuse } from "@oxbow/engine";
import type { Replay } from "@oxbow/protocol";
import type { Context } from "./context.ts";
import type { LiveRoom } from "./live/live-room.ts";
import { NO_STORAGE } from "./refusals.ts";
import { type Outcome, type Room, runningRace } from "./room.ts";

/** The map as one member knows it. Once the race is over, a racer gets all of it. */
export function textMapFor({ race }: Room, id: string): Outcome<string> {
  if (!race) return refuse("wrong-phase", "There is no map until the race starts.");
  const racerId = race.racers[id] ? id : null;
  return accept(printMap(projectRace(race, racerId), racerId));
}

/** A finished race, by default the last. Its replay is made when it is first needed. */
export async function replayOf(
  { journal, logger }: Context,
  { room, ledger }: LiveRoom,
  wanted?: number,
): Promise<Outcome<Replay>> {
  const finished = room.raceNumber - (runningRace(room) ? 1 : 0);
  const raceNumber = wanted ?? finished;
  if (finished === 0) return refuse("no-replay", "No race has finished in this room yet.");
  if (raceNumber < 1 || raceNumber > finished) {
    return refuse("no-replay", `This room's finished races are 1 to ${finished}.`);
  }
  try {
    let replay = await journal.loadReplay(room.code, raceNumber);
    // Twice, as the first may join a run that began before the race finished.
    for (let run = 0; run < 2 && !replay; run++) {
      await ledger.archive();
      replay = await journal.loadReplay(room.code, raceNumber);
    }
    return replay ? accept(replay as Replay) : refuse("no-replay", "That replay is missing.");
  } catch (err) {
    logger.error({ err, room: room.code }, "could not load a replay");
    return NO_STORAGE;
  }
}
