import type { Context } from "../context.ts";
import { NO_STORAGE } from "../refusals.ts";
import type { Ledger } from "../store/ledger.ts";
import type { Attendance } from "./attendance.ts";
import { type Duty, nextDuty, think } from "./duties.ts";

const WAKE: Duty = { at: 0, chore: { type: "wake" } };

/** Does a room's duties as they fall due, one at a time, while it has a connection to this node. */
export class Steward {
  readonly #context: Context;
  readonly #ledger: Ledger;
  readonly #attendance: Attendance;
  #onDuty = false;
  #busy = false;
  /** The clock must be restarted before anything else is done. */
  #asleep = false;
  #notBefore = 0;
  #alarm: { at: number; timer: NodeJS.Timeout } | undefined;

  constructor(context: Context, ledger: Ledger, attendance: Attendance) {
    this.#context = context;
    this.#ledger = ledger;
    this.#attendance = attendance;
  }

  setOnDuty(onDuty: boolean): void {
    this.#onDuty = onDuty;
    if (!onDuty) this.#clearAlarm();
    this.review();
  }

  /** Gives the turn a fresh deadline: now, or failing that as soon as storage allows. */
  async wake(): Promise<void> {
    this.#asleep = true;
    if ((await this.#ledger.submit({ type: "wake" })).ok) this.#asleep = false;
  }

  /** Call after any change to the room or to who is in it. */
  review(): void {
    if (!this.#onDuty || this.#busy) return;
    const { room } = this.#ledger;
    const duty = this.#asleep ? WAKE : nextDuty(room, this.#attendance, this.#context.timing);
    if (!duty) return;
    const at = Math.max(duty.at, this.#notBefore);
    if (at <= Date.now()) this.#perform(duty);
    // An alarm that rings early only causes another review, which is cheaper than resetting it.
    else if (at < (this.#alarm?.at ?? Infinity)) this.#setAlarm(at);
  }

  async #perform(duty: Duty): Promise<void> {
    const { logger, timing } = this.#context;
    const { room } = this.#ledger;
    this.#busy = true;
    if (duty === WAKE) await this.wake();
    else {
      const chore = duty.chore === "think" ? await think(room, logger) : duty.chore;
      const outcome = this.#onDuty && (await this.#ledger.submit(chore));
      // While storage is away nobody can order, so that time is not held against them.
      if (outcome === NO_STORAGE && chore.type === "deadline") this.#asleep = true;
    }
    if (this.#ledger.room === room) this.#notBefore = Date.now() + timing.retry;
    this.#busy = false;
    this.review();
  }

  #setAlarm(at: number): void {
    this.#clearAlarm();
    const ring = (): void => {
      this.#alarm = undefined;
      this.review();
    };
    this.#alarm = { at, timer: setTimeout(ring, at - Date.now()) };
  }

  #clearAlarm(): void {
    clearTimeout(this.#alarm?.timer);
    this.#alarm = undefined;
  }
}
