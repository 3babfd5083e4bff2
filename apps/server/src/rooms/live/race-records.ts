import { accept, refuse } from "@oxbow/engine";
import type { Context } from "../context.ts";
import { DAY } from "../policy.ts";
import { NO_ROOM, NO_STORAGE, UNREADABLE } from "../refusals.ts";
import { finishedRacesOf, type Outcome, revisionOf } from "../room.ts";
import { isSecret } from "../secrets.ts";
import type { RoomWriter } from "./room-writer.ts";
import type { Rooms } from "./rooms.ts";

export interface FoundRace {
  id: string;
  /** JSON, for `readRecord`. */
  record: string;
}

/** A finished race, whether or not its room still exists. */
export async function findRace(
  context: Context,
  rooms: Rooms,
  id: string,
): Promise<Outcome<FoundRace>> {
  const unknown = refuse("not-found", "noRace", { days: context.timing.keepRaced / DAY });
  const stored = isSecret(id) ? await context.races.load(id).catch(() => undefined) : null;
  if (!stored) return stored === null ? unknown : NO_STORAGE;
  // Only the room knows whether its host has just cleared some of the record's words.
  const opened = await rooms.open(stored.code);
  const raceNumber = opened.ok ? opened.value.room.raceIds.indexOf(id) + 1 : 0;
  if (!opened.ok || raceNumber === 0) {
    const { record } = stored;
    const gone = opened.ok || opened === NO_ROOM;
    if (record && (gone || opened === UNREADABLE)) return accept({ id, record });
    return gone ? unknown : opened;
  }
  const found = await findRoomRace(context, opened.value.writer, raceNumber);
  return found.ok || found === NO_STORAGE ? found : unknown;
}

/** By its number in the room; by default the last. A record that is due is made or revised now. */
export async function findRoomRace(
  { races, logger }: Context,
  writer: RoomWriter,
  wanted?: number,
): Promise<Outcome<FoundRace>> {
  const finished = finishedRacesOf(writer.room);
  if (finished === 0) return refuse("no-replay", "noFinishedRace");
  const raceNumber = wanted ?? finished;
  const id = writer.room.raceIds.slice(0, finished)[raceNumber - 1];
  if (!id) return refuse("no-replay", "raceNumberRange", { finished });
  try {
    const revision = revisionOf(writer.room, raceNumber);
    const load = () => races.loadRecord(id, revision);
    const record = (await load()) ?? (await writer.compactor.run().then(load));
    return record ? accept({ id, record }) : refuse("no-replay", "replayMissing");
  } catch (err) {
    logger.error({ err, room: writer.room.code }, "could not load a race");
    return NO_STORAGE;
  }
}
