import { applyChanges } from "@oxbow/protocol";
import { migrateRoom, type StoredRoom, UnreadableData } from "../../storage/migrations/index.ts";
import type { Entry, RoomStore } from "../../storage/storage.ts";
import type { Room } from "../room.ts";
import { replayFrameOf } from "../views.ts";
import type { StoredRecording } from "./recording.ts";

/** What a snapshot holds. */
export interface Checkpoint {
  room: StoredRoom;
  recording?: StoredRecording;
  /** By race: the revision that its record is known to have reached. */
  revisions?: number[];
}

interface History {
  /** The checkpoint's version; 0 before the first. */
  version: number;
  checkpoint: Checkpoint;
  /** Every entry since. */
  entries: Entry[];
  /** Of the room's last entry. */
  id?: string;
}

/** A room as of one version. Entries are changes to `stored`, which `room` is once migrated. */
export interface LoadedRoom {
  version: number;
  /** Of the entry at that version. */
  id?: string;
  stored: StoredRoom;
  room: Room;
}

/** Null if there is no such room. */
export async function loadRoom(store: RoomStore, code: string): Promise<LoadedRoom | null> {
  const history = await readHistory(store, code);
  if (!history) return null;
  const stored = applyEntries(history.checkpoint.room, history.entries);
  try {
    const room = toRoom(stored);
    replayFrameOf(room);
    return { version: history.version + history.entries.length, id: history.id, stored, room };
  } catch (cause) {
    throw new UnreadableData("No view can be made of the room.", { cause });
  }
}

export function toRoom(stored: StoredRoom): Room {
  const room: Partial<Room> = migrateRoom(stored);
  if (room.members && room.settings && room.receipts && room.raceIds) return room as Room;
  throw new UnreadableData("Part of the room is missing.");
}

export async function readHistory(store: RoomStore, code: string): Promise<History | null> {
  let tried = -1;
  for (;;) {
    const snapshot = await store.loadSnapshot(code);
    const version = snapshot?.version ?? 0;
    // Another node may trim between the two reads, but then there is a newer snapshot.
    if (version === tried) throw new UnreadableData(`Entries after ${version} are missing.`);
    tried = version;
    // From the snapshot's own entry on, which may be the last.
    const kept = await store.read(code, Math.max(0, version - 1));
    if (!kept) return null;
    const entries = kept.filter((entry) => entry.version > version);
    const checkpoint = (snapshot?.state as Checkpoint | undefined) ?? { room: {} };
    if (followsOn(entries, version)) return { version, checkpoint, entries, id: kept.at(-1)?.id };
  }
}

export function followsOn(entries: Entry[], version: number): boolean {
  return entries.every((entry, index) => entry.version === version + index + 1);
}

export function applyEntries(stored: StoredRoom, entries: Entry[]): StoredRoom {
  const changes = entries.flatMap((entry) => entry.changes);
  try {
    return applyChanges(stored, changes);
  } catch (cause) {
    throw new UnreadableData("The room's entries don't fit together.", { cause });
  }
}
