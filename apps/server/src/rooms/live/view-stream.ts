import { looksTheSame, type RaceView } from "@oxbow/engine";
import { type Change, diff, type NoRace, type RoomView } from "@oxbow/protocol";
import type { Identity, Room } from "../room.ts";
import { raceViewOf, roomViewFor } from "../views.ts";

/** How the transport wants a connection's views. Connections with the same `key` can share them. */
export interface ViewFormat {
  key: string;
  /**
   * Converts the race's half of a view. Must keep unchanged parts identical from one call to the
   * next, so that diffs can skip them.
   */
  convertView(race: RaceView | NoRace, room?: RoomView): object;
}

/** One connection. */
export interface Viewer extends Identity {
  socketId: string;
  format: ViewFormat;
}

/** A room at one moment, with the part of its view that is the same for everyone. */
export interface RoomState {
  room: Room;
  shared: RoomView;
}

/** A view as it was last sent, and the connections that hold it. A null id means spectators. */
export class ViewStream {
  readonly viewers: Set<Viewer> = new Set();
  version = 1;
  readonly #id: string | null;
  readonly #format: ViewFormat;
  #state: RoomState;
  #roomView: RoomView;
  #raceView: RaceView | NoRace;
  #converted: object;

  constructor(id: string | null, format: ViewFormat, state: RoomState) {
    this.#id = id;
    this.#format = format;
    this.#state = state;
    this.#roomView = roomViewFor(state.room, state.shared, id);
    this.#raceView = raceViewOf(state.room, id);
    this.#converted = format.convertView(this.#raceView, this.#roomView);
  }

  get view(): object {
    return { ...this.#roomView, ...this.#converted };
  }

  /** The version rises only if there are changes to send. */
  advance(state: RoomState): Change[] {
    const before = this.#state;
    if (state === before) return [];
    const { room, shared } = state;
    const roomView = roomViewFor(room, shared, this.#id);
    // Projecting a race is costly, and most commands show to their sender alone.
    if (!looksTheSame(before.room.race, room.race, this.#id)) {
      this.#raceView = raceViewOf(room, this.#id);
    }
    const converted = this.#format.convertView(this.#raceView, roomView);
    const changes = [...diffOnce(this.#roomView, roomView), ...diff(this.#converted, converted)];
    this.#state = state;
    this.#roomView = roomView;
    this.#converted = converted;
    if (changes.length > 0) this.version++;
    return changes;
  }
}

let lastDiff: { before: RoomView; after: RoomView; changes: Change[] } | undefined;

/** A room's streams advance one after another, and all but the host's have the same room view. */
function diffOnce(before: RoomView, after: RoomView): Change[] {
  if (lastDiff?.before !== before || lastDiff.after !== after) {
    lastDiff = { before, after, changes: diff(before, after) };
  }
  return lastDiff.changes;
}
