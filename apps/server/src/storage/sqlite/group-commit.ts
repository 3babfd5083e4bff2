import { setImmediate } from "node:timers/promises";
import type { Statement } from "./connection.ts";
import type { DataFolder } from "./folder.ts";

interface Job {
  /** Writes, and returns what to do once that is on disk. */
  run(): () => void;
  fail(error: unknown): void;
}

/**
 * Gathers every room's writes into one transaction, and so one sync. Statements only touch SQLite's
 * page cache; the commit, which waits for the disk, runs off the event loop while the next group
 * gathers.
 */
export class GroupCommit {
  readonly #folder: DataFolder;
  readonly #begin: Statement;
  #waiting: Job[] = [];
  #running: Promise<void> | undefined;
  /** Set when a write fails. Whoever finds that writes work again clears it. */
  failing = false;

  constructor(folder: DataFolder, begin: Statement) {
    this.#folder = folder;
    this.#begin = begin;
  }

  /** Resolves once what `work` wrote is on disk. */
  write<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve, fail) => {
      const run = () => {
        const result = work();
        return () => resolve(result);
      };
      this.#waiting.push({ run, fail });
      this.#running ??= this.#commitAll();
    });
  }

  async finish(): Promise<void> {
    await this.#running;
  }

  async #commitAll(): Promise<void> {
    while (this.#waiting.length > 0) {
      await setImmediate();
      const group = this.#waiting;
      this.#waiting = [];
      await this.#commit(group).catch(() => this.#commitEach(group));
    }
    this.#running = undefined;
  }

  /** On a full disk, a write that frees space must not fail with one that needs more. */
  async #commitEach(group: Job[]): Promise<void> {
    await this.#folder.recover().catch(() => {});
    for (const job of group) {
      await this.#commit([job]).catch((error: unknown) => {
        this.failing = true;
        job.fail(error);
      });
    }
  }

  async #commit(group: Job[]): Promise<void> {
    const { writer } = this.#folder;
    try {
      this.#begin.run();
      const confirmations = group.map((job) => job.run());
      await writer.exec("COMMIT");
      for (const confirm of confirmations) confirm();
    } catch (error) {
      // After some failures SQLite has rolled back already.
      await writer.exec("ROLLBACK").catch(() => {});
      throw error;
    }
  }
}
