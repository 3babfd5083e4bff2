import { setTimeout as sleep } from "node:timers/promises";
import type { DailyFinish } from "@oxbow/protocol";
import { nanoid } from "nanoid";
import type { Logger } from "../../telemetry/logger.ts";
import type { Entry, RaceEntry, Snapshot, Storage } from "../storage.ts";
import { type Connections, connectToValkey, type Valkey } from "./connect.ts";
import { boardKey, DAILY_SECRET_KEY, entriesKey, raceKey, roomKey, tallyKey } from "./keys.ts";
import { ValkeyNode } from "./node.ts";
import { Replicas } from "./replicas.ts";
import { RoomIndex, withScores } from "./room-index.ts";
import { moveToTerm } from "./term.ts";

/** How a write whose answer was lost is sent again. */
const RETRY = { forMs: 3000, everyMs: 150 };

/** Keeps games in Valkey or Redis, shared by any number of servers. No server owns a room. */
export class ValkeyStorage extends ValkeyNode implements Storage {
  readonly #replicas: Replicas;
  readonly #index: RoomIndex;
  /** Closing a cluster's client drops what it has yet to send, so these are waited for. */
  readonly #writes = new Set<Promise<unknown>>();
  /** Stored beside each expiry. Empty while it is unknown. */
  #term = "";

  /** Nothing counts as stored until so many `replicas` have it. */
  static async open(url: string, logger: Logger, replicas = 0): Promise<ValkeyStorage> {
    const storage = new ValkeyStorage(await connectToValkey(url, logger), replicas);
    await storage.checkHealth();
    return storage;
  }

  private constructor(connections: Connections, replicas: number) {
    super(connections);
    this.#replicas = new Replicas(this.valkey, replicas);
    this.#index = new RoomIndex(this.valkey);
  }

  async append(
    code: string,
    { version, changes, id = nanoid(10) }: Entry,
    keepUntil: number,
    afterId = "",
  ): Promise<boolean> {
    const [text, until] = [JSON.stringify(changes), Math.ceil(keepUntil)];
    const keys = [roomKey(code), entriesKey(code)] as const;
    const stored = await this.#write(roomKey(code), (to) =>
      to.appendEntry(...keys, version, id, text, until, this.#term, afterId, this.channels.publish),
    );
    if (stored && version === 1) await this.#track(this.#index.set(code, until));
    else if (stored) this.#index.setSoon(code, until);
    return stored === 1;
  }

  async read(code: string, after: number, afterId?: string): Promise<Entry[] | null> {
    // Another node's entry can be read before the replicas have it.
    const rows = await this.#replicas.confirm(roomKey(code), (to) =>
      to.xrange(entriesKey(code), String(after), "+"),
    );
    const stored = rows.map(([streamId, [, id, , changes = ""]]) => ({
      version: Number.parseInt(streamId, 10),
      id,
      changes,
    }));
    // The last entry is never trimmed, so a room that has reached `after` has a row.
    const [first] = stored;
    if (!first || (afterId && first.version === after && first.id !== afterId)) return null;
    return stored
      .filter(({ version }) => version > after)
      .map((entry) => ({ ...entry, changes: JSON.parse(entry.changes) }));
  }

  async saveSnapshot(code: string, { version, id = "", state }: Snapshot): Promise<void> {
    await this.valkey.saveSnapshot(
      roomKey(code),
      entriesKey(code),
      version,
      id,
      JSON.stringify(state),
    );
  }

  async loadSnapshot(code: string): Promise<Snapshot | null> {
    const [version, state] = await this.valkey.hmget(roomKey(code), "snapshotVersion", "snapshot");
    return state ? { version: Number(version), state: JSON.parse(state) } : null;
  }

  async trim(code: string, before: number): Promise<void> {
    await this.valkey.trimEntries(roomKey(code), entriesKey(code), before);
  }

  loadOldReplay(code: string, raceNumber: number): Promise<string | null> {
    return this.valkey.hget(roomKey(code), `replay:${raceNumber}`);
  }

  async deleteOldReplay(code: string, raceNumber: number): Promise<void> {
    await this.valkey.hdel(roomKey(code), `replay:${raceNumber}`);
  }

  async keepRaces(code: string, ids: string[], keepUntil: number): Promise<void> {
    const keep = (key: string): Promise<null> =>
      this.#write(key, (to) => to.keepRace(key, code, Math.ceil(keepUntil), this.#term));
    await Promise.all(ids.map(raceKey).map(keep));
  }

  async saveRace(id: string, record: string, revision: number): Promise<void> {
    await this.#write(raceKey(id), (to) => to.saveRace(raceKey(id), record, revision));
  }

  async loadRace(id: string): Promise<RaceEntry | null> {
    const [code, record = null, revision] = await this.valkey.hmget(
      raceKey(id),
      "code",
      "record",
      "revision",
    );
    return code ? { code, record, revision: Number(revision) } : null;
  }

  claimDailySecret(candidate: string): Promise<string> {
    return this.#write(DAILY_SECRET_KEY, (to) => to.claim(DAILY_SECRET_KEY, candidate));
  }

  async saveFinish(
    date: string,
    finish: DailyFinish,
    size: number,
    keepUntil: number,
  ): Promise<void> {
    const finisher = JSON.stringify([finish.id, finish.name]);
    await this.#write(boardKey(date), (to) =>
      to.saveFinish(boardKey(date), finish.arrival, finisher, size, keepUntil),
    );
  }

  async loadBoard(date: string): Promise<DailyFinish[]> {
    const reply = await this.valkey.zrange(boardKey(date), "0", "-1", "WITHSCORES");
    return withScores(reply).map(([finisher, arrival]) => {
      const [id, name] = JSON.parse(finisher);
      return { id, name, arrival };
    });
  }

  async keep(code: string, keepUntil: number): Promise<void> {
    const until = Math.ceil(keepUntil);
    const found = await this.valkey.keep(roomKey(code), entriesKey(code), until, this.#term);
    if (found) await this.#index.set(code, until);
  }

  setTerm(termMs: number, lobbyMs: number): Promise<void> {
    this.#term = String(Math.ceil(termMs));
    return moveToTerm(this.valkey, this.#index, Math.ceil(termMs), lobbyMs);
  }

  countRooms(): Promise<number> {
    return this.#index.count();
  }

  listRooms(): Promise<[string, number][]> {
    return this.#index.list();
  }

  async count(key: string, amount: number, windowMs: number): Promise<number> {
    if (amount === 0) return Number(await this.valkey.get(tallyKey(key)));
    return this.valkey.tally(tallyKey(key), amount, windowMs);
  }

  override async close(): Promise<void> {
    while (this.#writes.size > 0) await Promise.allSettled(this.#writes);
    await this.#index.flush();
    await super.close();
  }

  /** For a write that is safe to repeat, as it is if its connection broke after it was sent. */
  #write<Answer>(key: string, send: (to: Valkey) => Promise<Answer>): Promise<Answer> {
    return this.#track(this.#retry(key, send));
  }

  #track<Answer>(write: Promise<Answer>): Promise<Answer> {
    const forget = (): boolean => this.#writes.delete(write);
    this.#writes.add(write);
    write.then(forget, forget);
    return write;
  }

  async #retry<Answer>(key: string, send: (to: Valkey) => Promise<Answer>): Promise<Answer> {
    const giveUpAt = this.valkey.status === "ready" ? performance.now() + RETRY.forMs : 0;
    for (;;) {
      try {
        return await this.#replicas.confirm(key, send);
      } catch (error) {
        if (isRefusal(error) || performance.now() > giveUpAt) throw error;
        await sleep(RETRY.everyMs);
      }
    }
  }
}

/** A cluster's redirections are replies too, but ask for another try. */
function isRefusal(error: unknown): boolean {
  const redirection = /^(MOVED|ASK|TRYAGAIN|CLUSTERDOWN) /;
  return error instanceof Error && error.name === "ReplyError" && !redirection.test(error.message);
}
