import type { Change, DailyFinish } from "@oxbow/protocol";

/** One step in a room's life. Versions count up from 1, with no gaps. */
export interface Entry {
  version: number;
  changes: Change[];
  /**
   * Tells it from another entry with the same version. Only storage that can lose its latest
   * entries under a running server keeps and compares ids.
   */
  id?: string;
}

/** A room's whole state as of a version. */
export interface Snapshot {
  version: number;
  /** Of the entry at that version. */
  id?: string;
  state: unknown;
}

/** Told of changes on any node, this one included. It may be told twice, or of the latest only. */
export interface Follower {
  onVersion(version: number, id?: string): void;
  onPresence(): void;
}

/**
 * Each room's entries and snapshot, all plain JSON, which expire together.
 * A promise rejects when storage fails. An append that rejects may yet have been stored, and then
 * followers hear of it like any other.
 */
export interface RoomStore {
  /**
   * Stores the entry only if the room's last is the one before it, with the id `afterId`, and says
   * whether it did. Version 1 creates the room, and so fails if the code is taken. `keepUntil` is
   * as for `keep`.
   */
  append(code: string, entry: Entry, keepUntil: number, afterId?: string): Promise<boolean>;
  /**
   * The entries after a version, or null if there is no such room or it has lost the entry
   * `afterId`. If the first is not the very next, those between were trimmed: start again from the
   * snapshot.
   */
  read(code: string, after: number, afterId?: string): Promise<Entry[] | null>;
  /** Returns the function that stops following. */
  follow(code: string, follower: Follower): () => void;
  /** Ignored if a later one is stored, or if its entry has been lost. */
  saveSnapshot(code: string, snapshot: Snapshot): Promise<void>;
  loadSnapshot(code: string): Promise<Snapshot | null>;
  /** Drops the entries before a version, or before the snapshot's if that is earlier. */
  trim(code: string, before: number): Promise<void>;
  /** A replay that format 1 kept with its room, as JSON. */
  loadOldReplay(code: string, raceNumber: number): Promise<string | null>;
  deleteOldReplay(code: string, raceNumber: number): Promise<void>;
  /** Sets when the room is deleted, in ms since the epoch, whether sooner or later than before. */
  keep(code: string, keepUntil: number): Promise<void>;
  countRooms(): Promise<number>;
  /** Every room that has not expired, in no order. */
  listRooms(): Promise<[code: string, keepUntil: number][]>;
}

export interface RaceEntry {
  /** The room that the race was run in. */
  code: string;
  /** JSON; null until it is saved. */
  record: string | null;
  /** Rises when the record is rewritten. */
  revision: number;
}

/** Races by id. They are stored apart from their rooms, and expire by themselves. */
interface RaceStore {
  /** Registers any of a room's races that are new, and sets when all of them are deleted. */
  keepRaces(code: string, ids: string[], keepUntil: number): Promise<void>;
  /** Ignored if the race is not registered, or has a record of this revision or a later one. */
  saveRace(id: string, record: string, revision: number): Promise<void>;
  loadRace(id: string): Promise<RaceEntry | null>;
}

/** The daily trail's secret, which is kept for good, and each day's board. */
interface DailyStore {
  /** The stored secret. If there is none yet, the candidate becomes it. */
  claimDailySecret(candidate: string): Promise<string>;
  /**
   * Puts a finish on a day's board, in place of any with its id and name, and drops all but the best
   * `size`. A board has one `keepUntil`, at which it is deleted.
   */
  saveFinish(date: string, finish: DailyFinish, size: number, keepUntil: number): Promise<void>;
  /** By arrival, and then by id. */
  loadBoard(date: string): Promise<DailyFinish[]>;
}

/** Who is connected, on any node. What a node has reported ends with it. */
export interface PresenceStore {
  /** Counts one connection of a member, until the returned function is called. */
  enter(code: string, memberId: string): () => void;
  /** The ids of the members who have a connection. */
  present(code: string): Promise<string[]>;
}

/** Counters that all nodes share, for per-address limits. */
interface Counters {
  /** Adds to a counter, which expires `windowMs` after it began, and returns it. Add 0 to look. */
  count(key: string, amount: number, windowMs: number): Promise<number>;
}

export interface Storage extends RoomStore, RaceStore, DailyStore, PresenceStore, Counters {
  /**
   * Sets how long rooms that have raced, and their races, are kept after their last use, and moves
   * the stored expiries to match. Any other room has at most `lobbyMs` left.
   */
  setTerm(termMs: number, lobbyMs: number): Promise<void>;
  /** Rejects with the cause while nothing can be stored. */
  checkHealth(): Promise<void>;
  /** Finishes the writes under way, then releases the storage. */
  close(): Promise<void>;
}
