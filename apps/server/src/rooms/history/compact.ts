import type { Change } from "@oxbow/protocol";
import { FORMAT } from "../../storage/migrations/index.ts";
import type { Entry, Storage } from "../../storage/storage.ts";
import { yieldToEventLoop } from "../event-loop.ts";
import type { Room } from "../room.ts";
import type { Checkpoint, LoadedRoom } from "./load.ts";
import { applyEntries, readHistory, toRoom } from "./load.ts";
import { moveOldReplays, saveRecord } from "./race-record.ts";
import { migrateRecording, type Recorded, record } from "./recording.ts";
import { reviseRecords } from "./revise.ts";

/** All that a room's entries come to, up to one version. */
export interface Digest extends Recorded, Pick<LoadedRoom, "version" | "id" | "stored"> {
  revisions?: number[];
  /** Whether format 1 may have left replays with the room. */
  hasOldReplays?: boolean;
}

/**
 * Saves the records and a snapshot, and gives the records' revisions. It drops the entries last, so
 * any node may run it, and may die at any point.
 */
export async function compact(storage: Storage, known: Room, digest: Digest): Promise<number[]> {
  const { version, id, stored } = digest;
  for (const { recording, room, format: finishedIn } of digest.finished) {
    const { clockStart: finishedAt, settings, race } = room;
    await yieldToEventLoop();
    await saveRecord(
      storage,
      { finishedAt, finishedIn, settings, seed: race?.seed ?? null },
      recording,
    );
  }
  if (digest.hasOldReplays) await moveOldReplays(storage, known);
  const revisions = await reviseRecords(storage, toRoom(stored), digest.revisions);
  await yieldToEventLoop();
  const state: Checkpoint = { room: stored, recording: digest.recording, revisions };
  await storage.saveSnapshot(known.code, { version, id, state });
  await storage.trim(known.code, version);
  return revisions;
}

/**
 * Works from storage alone; null if there is nothing since the snapshot. Entries in format 1 name no
 * race ids, so those come from `known`, a recent state of the room.
 */
export async function readDigest(storage: Storage, known: Room): Promise<Digest | null> {
  const { code, raceIds } = known;
  await yieldToEventLoop();
  const history = await readHistory(storage, code);
  const version = history?.entries.at(-1)?.version;
  if (!history || !version) return null;

  const { room: start, recording, revisions } = history.checkpoint;
  let stored = start;
  let recorded: Recorded = { recording: recording && migrateRecording(recording), finished: [] };
  for (const entries of byTurn(history.entries)) {
    await yieldToEventLoop();
    stored = applyEntries(stored, entries);
    const migrated = toRoom(stored);
    const room = migrated.raceIds.length > 0 ? migrated : { ...migrated, raceIds };
    recorded = record(recorded, room, Number(stored.format));
  }
  const hasOldReplays = start.format !== FORMAT;
  return { ...recorded, version, id: history.id, stored, revisions, hasOldReplays };
}

/** Cuts after each entry that may need a frame. The states between are costly, and not needed. */
function byTurn(entries: Entry[]): Entry[][] {
  const turns: Entry[][] = [[]];
  for (const entry of entries) {
    turns.at(-1)?.push(entry);
    if (entry.changes.some(advancesRace)) turns.push([]);
  }
  return turns;
}

function advancesRace([[part, field]]: Change): boolean {
  return part === "race" && (field === undefined || field === "turn" || field === "results");
}
