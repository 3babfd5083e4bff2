import type { Context } from "../context.ts";
import { compact, readDigest } from "../history/compact.ts";
import type { LoadedRoom } from "../history/load.ts";
import { type Recorded, record } from "../history/recording.ts";
import { lastRaceIdOf, turnDiffers } from "../room.ts";

/** How many entries call for a snapshot, which bounds the time that a load takes. */
const ENTRIES_PER_SNAPSHOT = 400;

/** Compacts a room when that is due. Turns are recorded as this node stores them, to spare a read. */
export class Compactor {
  readonly #context: Context;
  #loaded: LoadedRoom;
  /** Undefined after a turn that this node did not store, until storage has been read. */
  #recorded: Recorded | undefined;
  #revisions: number[] | undefined;
  #running = Promise.resolve();
  #next: Promise<void> | undefined;

  constructor(context: Context, loaded: LoadedRoom) {
    this.#context = context;
    this.#loaded = loaded;
    if (loaded.room.raceNumber === 0) this.#recorded = { finished: [] };
  }

  noteWrite(loaded: LoadedRoom): void {
    const before = this.#loaded.room;
    const { room, version } = loaded;
    this.#loaded = loaded;
    this.#recorded &&= record(this.#recorded, room);
    const newRecord = lastRaceIdOf(room) !== lastRaceIdOf(before);
    const cleared = room.clearings !== before.clearings;
    if (newRecord || cleared || version % ENTRIES_PER_SNAPSHOT === 0) this.run();
  }

  /** `rewound` if storage has lost entries that this node had. */
  noteRead(loaded: LoadedRoom, rewound: boolean): void {
    if (rewound || turnDiffers(this.#loaded.room, loaded.room)) this.#recorded = undefined;
    this.#loaded = loaded;
  }

  /** Covers all that is stored by now. Runs go one at a time, and callers share the next. */
  run(): Promise<void> {
    if (this.#next) return this.#next;
    this.#next = this.#running.then(() => {
      this.#next = undefined;
      return this.#recorded ? this.#compactFromMemory(this.#recorded) : this.#compactFromStorage();
    });
    this.#running = this.#next.catch((err: unknown) => {
      this.#recorded = undefined;
      this.#context.logger.warn({ err, room: this.#loaded.room.code }, "snapshot failed");
    });
    return this.#next;
  }

  /** Waits for the run under way. */
  settled(): Promise<void> {
    return this.#running;
  }

  async #compactFromMemory(recorded: Recorded): Promise<void> {
    const digest = { ...recorded, ...this.#loaded, revisions: this.#revisions };
    this.#recorded = { ...recorded, finished: [] };
    this.#revisions = await compact(this.#context.storage, digest.room, digest);
  }

  async #compactFromStorage(): Promise<void> {
    const { storage } = this.#context;
    const { room } = this.#loaded;
    const digest = await readDigest(storage, room);
    if (!digest) return;
    this.#revisions = await compact(storage, room, digest);
    const { version, id } = this.#loaded;
    const isLatest = digest.version === version && (digest.id ?? id) === id;
    if (isLatest) this.#recorded = { recording: digest.recording, finished: [] };
  }
}
