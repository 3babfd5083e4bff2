import { refuse } from "@oxbow/engine";
import { diff } from "@oxbow/protocol";
import { nanoid } from "nanoid";
import { UnreadableData } from "../../storage/migrations/index.ts";
import type { Entry } from "../../storage/storage.ts";
import type { Context } from "../context.ts";
import { postArrival } from "../daily.ts";
import { applyEntries, followsOn, type LoadedRoom, loadRoom, toRoom } from "../history/load.ts";
import { keepUntil, renewalInterval } from "../policy.ts";
import { type Action, reduce } from "../reducer/reduce.ts";
import { FAULT, NO_STORAGE } from "../refusals.ts";
import { type Outcome, type Room, turnDiffers } from "../room.ts";
import { Compactor } from "./compactor.ts";

/** How long one batch may hold the event loop. What is left goes into the next. */
const BATCH_MS = 10;

const BUSY = refuse("too-many", "roomBusy");

interface RoomWriterListener {
  /** The room has a new state, which is already stored. */
  onChange(before: Room): void;
  /** Storage has lost entries that this copy had. The next change takes the room back. */
  onRewind(): void;
  /** The room has expired, or can no longer be read. */
  onLost(): void;
}

/**
 * This node's copy of a room, and the queue of actions on it. No node owns a room: whatever is
 * waiting goes into one conditional append, and is run again if another node got there first.
 */
export class RoomWriter {
  readonly compactor: Compactor;
  readonly #context: Context;
  readonly #listener: RoomWriterListener;
  readonly #queue: { action: Action; answer(outcome: Outcome): void }[] = [];
  #loaded: LoadedRoom;
  /** The highest version known to be stored. */
  #storedVersion = 0;
  /** Storage has named a last entry that is not this copy's. */
  #inDoubt = false;
  #racesKeptUntil = 0;
  #working: Promise<void> | undefined;

  constructor(context: Context, loaded: LoadedRoom, listener: RoomWriterListener) {
    this.#context = context;
    this.#loaded = loaded;
    this.#listener = listener;
    this.compactor = new Compactor(context, loaded);
  }

  get room(): Room {
    return this.#loaded.room;
  }

  /** Answers once the outcome is stored, and never rejects. */
  submit(action: Action): Promise<Outcome> {
    if (this.#queue.length >= this.#context.quotas.queuedCommands) return Promise.resolve(BUSY);
    return new Promise((answer) => {
      this.#queue.push({ action, answer });
      this.#working ??= this.#work();
    });
  }

  notify(version: number, id?: string): void {
    this.#storedVersion = Math.max(this.#storedVersion, version);
    this.#inDoubt ||= id !== undefined && id !== this.#loaded.id;
    if (this.#outdated) this.#working ??= this.#work();
  }

  /** Puts off the expiry of the room and its races. */
  async renew(): Promise<void> {
    const until = keepUntil(this.room, this.#context.timing);
    await this.#keepRaces(this.room, until);
    await this.#context.storage.keep(this.room.code, until);
  }

  /** Waits for the work under way. */
  async settled(): Promise<void> {
    await this.#working;
    await this.compactor.settled();
  }

  get #outdated(): boolean {
    return this.#inDoubt || this.#storedVersion > this.#loaded.version;
  }

  async #work(): Promise<void> {
    while (this.#queue.length > 0 || this.#outdated) {
      // Whatever else arrives meanwhile joins the batch.
      await this.#context.batcher.next(this.room.code);
      try {
        if (this.#outdated) await this.#catchUp();
        if (this.#queue.length > 0) await this.#commit();
      } catch (err) {
        this.#context.logger.error({ err, room: this.room.code }, "storage failed");
        for (const { answer } of this.#queue.splice(0)) answer(NO_STORAGE);
        if (err instanceof UnreadableData) this.#listener.onLost();
      }
    }
    this.#working = undefined;
  }

  async #commit(): Promise<void> {
    const { metrics } = this.#context;
    const began = performance.now();
    const before = this.#loaded;
    const { room, outcomes } = this.#runBatch();
    const changes = room === before.room ? [] : diff(before.stored, room);

    if (changes.length === 0) {
      // With nothing to append, only a read shows that these answers came from the latest state.
      if (await this.#catchUp()) return;
    } else {
      const [version, id] = [before.version + 1, nanoid(10)];
      if (!(await this.#append(room, { version, id, changes }))) {
        metrics.conflicts.inc();
        if (await this.#catchUp()) return;
        throw new UnreadableData(`Storage refuses version ${version}, but has nothing newer.`);
      }
      this.#adopt({ version, id, stored: room, room });
      if (before.room.race && turnDiffers(before.room, room)) {
        metrics.turnSeconds.observe((performance.now() - began) / 1000);
      }
    }
    for (const outcome of outcomes) this.#queue.shift()?.answer(outcome);
    if (this.#loaded !== before) this.compactor.noteWrite(this.#loaded);
  }

  /** A batch ends with its turn, so that viewers and replays get every turn. */
  #runBatch(): { room: Room; outcomes: Outcome[] } {
    const now = Date.now();
    const end = performance.now() + BATCH_MS;
    const outcomes: Outcome[] = [];
    let { room } = this;
    for (const { action } of this.#queue) {
      const outcome = this.#reduce(room, action, now);
      outcomes.push(outcome);
      if (outcome.ok) room = outcome.value;
      if (turnDiffers(this.room, room) || performance.now() > end) break;
    }
    return { room, outcomes };
  }

  #reduce(room: Room, action: Action, now: number): Outcome {
    try {
      return reduce(room, action, now, this.#context.quotas.spectatorsPerRoom);
    } catch (err) {
      this.#context.logger.error({ err, room: room.code, action: action.type }, "reducer failed");
      return FAULT;
    }
  }

  async #append(room: Room, entry: Entry): Promise<boolean> {
    const { storage, metrics, timing } = this.#context;
    const began = performance.now();
    try {
      const until = keepUntil(room, timing);
      await this.#keepRaces(room, until);
      await postArrival(storage, this.room, room);
      return await storage.append(room.code, entry, until, this.#loaded.id);
    } catch (error) {
      metrics.commitFailures.inc();
      throw error;
    } finally {
      metrics.commitSeconds.observe((performance.now() - began) / 1000);
    }
  }

  /**
   * Runs before the room is written, so that every id in it leads back to it and no race expires
   * before it does. Races are kept a little longer than the room, so most writes can skip this.
   */
  async #keepRaces({ code, raceIds }: Room, roomKeptUntil: number): Promise<void> {
    const { storage, timing } = this.#context;
    const covered = raceIds === this.room.raceIds && roomKeptUntil <= this.#racesKeptUntil;
    if (covered || raceIds.length === 0) return;
    const until = roomKeptUntil + renewalInterval(timing);
    await storage.keepRaces(code, raceIds, until);
    this.#racesKeptUntil = until;
  }

  /** Says whether there was anything new. */
  async #catchUp(): Promise<boolean> {
    const { version, id, stored, room } = this.#loaded;
    // Reset first, so that a failed read waits for the next notification and does not spin.
    this.#storedVersion = 0;
    this.#inDoubt = false;
    const entries = await this.#context.storage.read(room.code, version, id);
    if (entries?.length === 0) return false;
    let loaded: LoadedRoom | null;
    if (entries && followsOn(entries, version)) {
      const next = applyEntries(stored, entries);
      const lastId = entries.at(-1)?.id;
      loaded = { version: version + entries.length, id: lastId, stored: next, room: toRoom(next) };
    } else loaded = await loadRoom(this.#context.storage, room.code);
    if (!loaded) throw new UnreadableData("The room has expired.");
    if (!entries) {
      this.#racesKeptUntil = 0;
      this.#listener.onRewind();
    }
    this.compactor.noteRead(loaded, !entries);
    this.#adopt(loaded);
    return true;
  }

  #adopt(loaded: LoadedRoom): void {
    const before = this.room;
    this.#loaded = loaded;
    this.#listener.onChange(before);
  }
}
