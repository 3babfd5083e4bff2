import type { RaceView } from "@oxbow/engine";
import type { Ack, Command, RoomView } from "@oxbow/protocol";

export interface TableState {
  /** Null in a lobby. */
  race: RaceView | null;
  /** Null in a solo game. */
  room: RoomView | null;
  /** The player's id, which is in the race only if they are racing. */
  id: string;
  offline: boolean;
  /** Why the seat is gone, once it is. */
  dismissal?: string;
}

/** Where a game is played: alone in this process, or in a room. */
export interface Table {
  readonly state: TableState;
  /** The state already shows an accepted command when this settles. */
  send(command: Command): Promise<Ack>;
  onChange(listener: (before: TableState) => void): void;
  /** Until the turn resolves by itself, if it will. */
  secondsLeft(): number | null;
  leave(): Promise<void>;
}

/** A table's state and the listener to it. */
export function holdState(
  first: TableState,
): Pick<Table, "onChange"> & { state: TableState; update(change: Partial<TableState>): void } {
  let listener: ((before: TableState) => void) | undefined;
  return {
    state: first,
    onChange(next) {
      listener = next;
    },
    update(change) {
      const before = this.state;
      this.state = { ...before, ...change };
      listener?.(before);
    },
  };
}

/** A racer as others know it: its player's name, or alone its vehicle's. */
export function nameOf({ room, race }: TableState, id: string): string {
  return room?.members[id]?.name ?? race?.racers[id]?.name ?? id;
}

export function isRacing({ race, id }: TableState): boolean {
  return race?.results === null && race.racers[id]?.status === "racing";
}
