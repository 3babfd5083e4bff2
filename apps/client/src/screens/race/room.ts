import type { RaceView } from "@oxbow/engine";
import type { RoomRace } from "../../session/room-session.ts";

/** The people whose orders the turn still waits for. Nobody waits long for a bot. */
export function awaitedIn({ racers, members, results }: RoomRace): string[] {
  if (results) return [];
  return Object.keys(racers).filter((id) => {
    const member = members[id];
    return (
      racers[id]?.status === "racing" &&
      member &&
      !member.ready &&
      !member.bot &&
      !member.away &&
      !member.left
    );
  });
}

export function isUnderWay({ racers, results }: RaceView, id: string): boolean {
  return racers[id]?.status === "racing" && !results;
}

/** Counting this one. */
export function turnsLeft({ turn, lastTurn }: RaceView): number {
  return lastTurn - turn + 1;
}

/** The first arrival starts a countdown for the rest. */
export function arrivalsIn({ racers }: RaceView): string[] {
  return Object.keys(racers).filter((id) => racers[id]?.status === "arrived");
}
