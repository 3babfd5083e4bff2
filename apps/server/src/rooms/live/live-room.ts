import { accept, refuse } from "@oxbow/engine";
import type { Command } from "@oxbow/protocol";
import type { Context } from "../context.ts";
import { keepUntil } from "../policy.ts";
import { NO_SEAT, UNREADABLE } from "../refusals.ts";
import { deadlineOf, type Outcome, type Room, runningRace, turnDiffers } from "../room.ts";
import { makeSecret } from "../secrets.ts";
import { type Identity, isSeated } from "../step/command.ts";
import type { Copy } from "../store/history.ts";
import { Ledger } from "../store/ledger.ts";
import { Attendance } from "./attendance.ts";
import { Audience, type Outlet, type Viewer } from "./audience.ts";
import { patience } from "./patience.ts";
import { Replays } from "./replays.ts";
import { Steward } from "./steward.ts";

/** A room in this node's memory: its stored state, who is in it, and what they are sent. */
export class LiveRoom {
  readonly ledger: Ledger;
  readonly replays: Replays;
  readonly #context: Context;
  readonly #outlet: Outlet;
  readonly #attendance: Attendance;
  readonly #audience: Audience;
  readonly #steward: Steward;
  readonly #onClose: () => void;
  readonly #unfollow: () => void;
  /** Ticks for as long as the room is in memory. */
  readonly #pulse: NodeJS.Timeout;
  #gathering: { due: number; timer: NodeJS.Timeout } | undefined;
  #keptAt = 0;
  #visited = false;
  #closed = false;

  constructor(context: Context, outlet: Outlet, copy: Copy, onClose: () => void) {
    const { journal, timing } = context;
    const { code } = copy.room;
    this.#context = context;
    this.#outlet = outlet;
    this.#onClose = onClose;
    this.ledger = new Ledger(context, copy, {
      onChange: (before) => this.#publish(before),
      onLost: () => this.#abandon(),
    });
    this.replays = new Replays(context, this.ledger);
    this.#attendance = new Attendance(journal, code, () => this.#publish(this.room));
    this.#audience = new Audience(outlet, copy.room, (id) => this.#attendance.has(id));
    this.#steward = new Steward(context, this.ledger, this.#attendance);
    this.#unfollow = journal.follow(code, {
      onVersion: (version) => this.ledger.hear(version),
      onPresence: () => this.#attendance.refresh(),
    });
    this.#pulse = setInterval(() => this.#beat(), timing.idle).unref();
  }

  get room(): Room {
    return this.ledger.room;
  }

  /** Puts off leaving memory. */
  touch(): void {
    if (this.#audience.empty && !this.#closed) this.#pulse.refresh();
  }

  /** Call before `attach`. If the race has stood still, the newcomer finds a fresh deadline. */
  async prepareFor({ id }: Identity): Promise<void> {
    if (!this.#audience.empty) return;
    await this.#attendance.refresh();
    // A node that has just died still lists its members, but leaves their deadlines to pass.
    const displaced = !this.#visited && this.#attendance.has(id);
    const overdue = (deadlineOf(this.room) ?? Infinity) + this.#context.timing.retry < Date.now();
    const stoodStill = this.#attendance.empty || displaced || overdue;
    if (stoodStill && runningRace(this.room)) await this.#steward.wake();
  }

  checkAdmission(who: Identity): Outcome<undefined> {
    const most = this.#context.quotas.connectionsPerMember;
    if (this.#closed) return refuse("unavailable", "The room is reloading. Try again.");
    if (!isSeated(this.room, who)) return NO_SEAT;
    if (this.#audience.connectionsOf(who.id) < most) return accept(undefined);
    return refuse("too-many", `This seat is open in ${most} places already. Close one of them.`);
  }

  /** Sends a snapshot and then every change, until the returned function is called. */
  attach(viewer: Viewer): () => void {
    const leave = this.#attendance.enter(viewer.id);
    this.#visited = true;
    this.#guard(() => {
      this.#audience.update(this.room);
      this.#audience.show(viewer);
      this.#gather();
      this.#steward.setOnDuty(true);
    });
    return () => {
      leave();
      this.#audience.remove(viewer);
      if (this.#audience.empty) this.#steward.setOnDuty(false);
      this.touch();
    };
  }

  /** By the time that this answers, the sender has been sent the command's effect. */
  async command(by: Viewer, command: Command): Promise<Outcome> {
    if (!isSeated(this.room, by)) return NO_SEAT;
    if (command.type === "sync") {
      this.#guard(() => this.#audience.show(by));
      return accept(this.room);
    }
    // Bots' turns pass quickly, so an order takes the wagon back even if it comes too late itself.
    if ("turn" in command && this.room.members[by.id]?.away)
      this.command(by, { type: "take-back" });
    // A race draws on its seed alone.
    const entropy = "turn" in command ? "" : makeSecret();
    const outcome = await this.ledger.submit({ type: "command", by, command, entropy });
    this.#guard(() => this.#audience.flushMember(by.id));
    return outcome;
  }

  /** Stops all timers, and waits until what was under way is stored and sent. */
  async close(): Promise<void> {
    if (!this.#closed) {
      this.#closed = true;
      this.#onClose();
      this.#unfollow();
      this.#steward.setOnDuty(false);
      clearInterval(this.#pulse);
    }
    await this.ledger.settled();
    clearTimeout(this.#gathering?.timer);
  }

  /** A new turn goes to everyone at once. Smaller news waits a moment, to share a message. */
  #publish(before: Room): void {
    this.#guard(() => {
      const { room } = this;
      this.#audience.update(room);
      if (turnDiffers(before, room)) this.#flush();
      // Who has ordered is most of a room's news, and the first thing that a busy server puts off.
      else this.#gather(onlyRaceDiffers(before, room) ? patience() : 1);
      if (room.members !== before.members) this.#forgetReplaced(before);
      this.#steward.review();
    });
  }

  #gather(stretch = 1): void {
    const wait = this.#context.timing.gather * stretch;
    const due = performance.now() + wait;
    if (this.#audience.empty || this.#closed || due >= (this.#gathering?.due ?? Infinity)) return;
    clearTimeout(this.#gathering?.timer);
    const flush = (): void => this.#guard(() => this.#flush());
    this.#gathering = { due, timer: setTimeout(flush, wait) };
  }

  #flush(): void {
    clearTimeout(this.#gathering?.timer);
    this.#gathering = undefined;
    this.#audience.flushAll();
  }

  #forgetReplaced(before: Room): void {
    for (const [id, { tokenHash }] of Object.entries(before.members)) {
      if (this.room.members[id]?.tokenHash !== tokenHash) this.#attendance.forget(id);
    }
  }

  /** Leaves memory if nobody is here, and otherwise keeps the room from expiring. */
  #beat(): void {
    const { journal, logger, timing } = this.#context;
    if (this.#audience.empty) {
      this.close();
    } else if (Date.now() - this.#keptAt > Math.min(timing.keepLobby, timing.keepRaced) / 4) {
      this.#keptAt = Date.now();
      journal.keep(this.room.code, keepUntil(this.room, timing)).catch((err: unknown) => {
        logger.warn({ err, room: this.room.code }, "could not put off a room's expiry");
      });
    }
  }

  /** A fault in one room's data must not reach the process. */
  #guard(work: () => void): void {
    try {
      work();
    } catch (err) {
      this.#context.logger.error({ err, room: this.room.code }, "could not show a room");
      this.#abandon();
    }
  }

  /** Those who reconnect will have the room loaded afresh. */
  #abandon(): void {
    for (const viewer of this.#audience.viewers) this.#outlet.dismiss(viewer, UNREADABLE.error);
    this.close();
  }
}

function onlyRaceDiffers(one: Room, other: Room): boolean {
  const keys = Object.keys(other) as (keyof Room)[];
  const restIsSame = keys.every(
    (key) => key === "race" || key === "receipts" || one[key] === other[key],
  );
  return restIsSame && one.race !== other.race;
}
