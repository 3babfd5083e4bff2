import type { ApiError, Change, View } from "@oxbow/protocol";
import { NO_SEAT } from "../refusals.ts";
import type { Room } from "../room.ts";
import { type Identity, isSeated } from "../step/command.ts";
import { seesAsSpectator } from "../views.ts";
import { Feed, Scene } from "./feed.ts";

/** One connection. */
export interface Viewer extends Identity {
  /** The transport's name for it. */
  line: string;
}

/** The transport, as a room sees it. */
export interface Outlet {
  snapshot(viewer: Viewer, version: number, view: View): void;
  /** Encodes once, however many viewers there are. */
  patch(viewers: readonly Viewer[], version: number, changes: Change[]): void;
  /** Ends a connection, saying why. */
  dismiss(viewer: Viewer, cause: ApiError): void;
}

/** Keeps every connection's view of a room current. */
export class Audience {
  readonly #outlet: Outlet;
  readonly #isPresent: (id: string) => boolean;
  /** By member id; null is the spectators'. */
  readonly #feeds = new Map<string | null, Feed<Viewer>>();
  #room: Room;
  #latest: Scene | undefined;
  #stale = false;

  constructor(outlet: Outlet, room: Room, isPresent: (id: string) => boolean) {
    this.#outlet = outlet;
    this.#room = room;
    this.#isPresent = isPresent;
  }

  get empty(): boolean {
    return this.#feeds.size === 0;
  }

  get viewers(): Viewer[] {
    return [...this.#feeds.values()].flatMap(({ viewers }) => viewers);
  }

  connectionsOf(id: string): number {
    const viewers = this.#feeds.get(this.#keyOf(id))?.viewers ?? [];
    return viewers.filter((viewer) => viewer.id === id).length;
  }

  /** Notes a new state, or a change in who is present. Views wait for a flush. */
  update(room: Room): void {
    const before = this.#room;
    this.#room = room;
    this.#stale = true;
    if (room.members !== before.members || room.hostId !== before.hostId) this.#regroup();
  }

  /** Sends a snapshot, to a viewer who is new or has lost track. */
  show(viewer: Viewer): void {
    const key = this.#keyOf(viewer.id);
    this.#flush(key);
    const feed = this.#feeds.get(key) ?? new Feed<Viewer>(key, this.#scene);
    this.#feeds.set(key, feed);
    if (!feed.viewers.includes(viewer)) feed.viewers.push(viewer);
    this.#outlet.snapshot(viewer, feed.version, feed.view);
  }

  remove(viewer: Viewer): void {
    for (const key of [viewer.id, null]) {
      const feed = this.#feeds.get(key);
      if (!feed?.viewers.includes(viewer)) continue;
      feed.viewers = feed.viewers.filter((other) => other !== viewer);
      if (feed.viewers.length === 0) this.#feeds.delete(key);
    }
  }

  flushMember(id: string): void {
    this.#flush(this.#keyOf(id));
  }

  flushAll(): void {
    for (const key of this.#feeds.keys()) this.#flush(key);
  }

  #flush(key: string | null): void {
    const feed = this.#feeds.get(key);
    if (!feed) return;
    const changes = feed.advance(this.#scene);
    if (changes.length > 0) this.#outlet.patch(feed.viewers, feed.version, changes);
  }

  /** Sees out those who have lost their seats, and moves those whose role has changed. */
  #regroup(): void {
    const moved: Viewer[] = [];
    for (const [key, { viewers }] of this.#feeds) {
      for (const viewer of viewers) {
        const seated = isSeated(this.#room, viewer);
        if (seated && key === this.#keyOf(viewer.id)) continue;
        this.remove(viewer);
        if (seated) moved.push(viewer);
        else this.#outlet.dismiss(viewer, NO_SEAT.error);
      }
    }
    for (const viewer of moved) this.show(viewer);
  }

  get #scene(): Scene {
    if (this.#stale || !this.#latest) {
      this.#latest = new Scene(this.#room, this.#isPresent, this.#latest);
      this.#stale = false;
    }
    return this.#latest;
  }

  #keyOf(id: string): string | null {
    return seesAsSpectator(this.#room, id) ? null : id;
  }
}
