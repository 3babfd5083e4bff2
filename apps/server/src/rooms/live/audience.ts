import { type ApiError, type Change, diff, type RoomView, type View } from "@oxbow/protocol";
import { NO_SEAT } from "../refusals.ts";
import type { Room } from "../room.ts";
import { type Identity, isSeated } from "../step/command.ts";
import { roomViewOf, seesAsSpectator, viewOf } from "../views.ts";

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

/** One view, and the connections that hold it: a member's own, or all the spectators'. */
interface Feed {
  version: number;
  view: View;
  /** What the view was made from, to tell at a glance that it is current. */
  basis: RoomView;
  viewers: Viewer[];
}

/** Keeps every connection's view of a room current. */
export class Audience {
  readonly #outlet: Outlet;
  readonly #isPresent: (id: string) => boolean;
  /** By member id; null is the spectators'. */
  readonly #feeds = new Map<string | null, Feed>();
  #room: Room;
  #shared: RoomView | undefined;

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
    this.#shared = undefined;
    if (room.members !== before.members || room.hostId !== before.hostId) this.#regroup();
  }

  /** Sends a snapshot, to a viewer who is new or has lost track. */
  show(viewer: Viewer): void {
    const key = this.#keyOf(viewer.id);
    this.#flush(key);
    const feed = this.#feeds.get(key) ?? this.#open(key);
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
    if (!feed || feed.basis === this.#basis) return;
    const view = viewOf(this.#room, this.#basis, key);
    const changes = diff(feed.view, view);
    feed.view = view;
    feed.basis = this.#basis;
    if (changes.length > 0) this.#outlet.patch(feed.viewers, ++feed.version, changes);
  }

  #open(key: string | null): Feed {
    const basis = this.#basis;
    const feed = { version: 1, view: viewOf(this.#room, basis, key), basis, viewers: [] };
    this.#feeds.set(key, feed);
    return feed;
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

  get #basis(): RoomView {
    this.#shared ??= roomViewOf(this.#room, this.#isPresent);
    return this.#shared;
  }

  #keyOf(id: string): string | null {
    return seesAsSpectator(this.#room, id) ? null : id;
  }
}
