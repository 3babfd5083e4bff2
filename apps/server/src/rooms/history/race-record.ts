import { dropEpitaphs } from "@oxbow/engine/trail";
import type { PublicSettings, RaceRecord, Replay, Settings } from "@oxbow/protocol";
import { migrateReplay, type StoredReplay } from "../../storage/migrations/index.ts";
import type { Storage } from "../../storage/storage.ts";
import type { Room } from "../room.ts";
import { mapFrames } from "./frames.ts";
import { type Recording, recordingOf, replayJsonOf } from "./recording.ts";

/** A finished race as it is stored. The replay's first frame holds the whole starting land. */
export interface StoredRace {
  finishedAt: number;
  /** The format that its room was in at the finish. */
  finishedIn: number;
  /** Format 1's replays kept only the public settings, and no seed. */
  settings: Settings | PublicSettings;
  seed: string | null;
  results: RaceRecord["results"];
  replay: StoredReplay;
}

/** Takes the race's id and results from its last frame. */
export async function saveRecord(
  storage: Storage,
  race: Omit<StoredRace, "results" | "replay">,
  recording: Recording,
): Promise<void> {
  const { raceId, results } = recording.frame;
  if (!raceId || !results) throw new Error("The last frame has no race id or no results.");
  const fields = JSON.stringify({ ...race, results }).slice(1, -1);
  await storage.saveRace(raceId, `{${fields},"replay":${replayJsonOf(recording)}}`, 0);
}

/** Names every field that is public, so that the seed is never sent. */
export function readRecord(id: string, text: string): RaceRecord {
  const { finishedAt, results, replay }: StoredRace = JSON.parse(text);
  return { id, finishedAt, results, replay: migrateReplay(replay) };
}

/** Anyone may have a race's link, so its graves bear only stock epitaphs. */
export function withoutEpitaphs(replay: Replay): Promise<Replay> {
  return mapFrames(replay, (frame) =>
    frame.scenario === "trail" ? { ...frame, ...dropEpitaphs(frame) } : frame,
  );
}

/** Format 1 kept replays with their room. The copy comes first, so that a crash loses nothing. */
export async function moveOldReplays(storage: Storage, room: Room): Promise<void> {
  for (const [index, id] of room.raceIds.entries()) {
    const text = await storage.loadOldReplay(room.code, index + 1);
    if (!text) continue;
    const old: StoredReplay & { finishedAt: number } = JSON.parse(text);
    const replay = migrateReplay(old);
    replay.turns.at(-1)?.push([["raceId"], id]);
    const seed = id === room.raceIds.at(-1) ? (room.race?.seed ?? null) : null;
    const race = { finishedAt: old.finishedAt, finishedIn: 1, settings: old.first.settings, seed };
    await saveRecord(storage, race, recordingOf(replay));
    await storage.deleteOldReplay(room.code, index + 1);
  }
}
