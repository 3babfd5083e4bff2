import type { Player } from "./player.ts";

/** What a racer would notice going missing. Only names that the protocol promises for ever. */
export function landmarksOf({ view, wagon }: Player) {
  const { at, status, money, cargo } = wagon;
  const { phase, turn, hostId, members, map } = view;
  return {
    phase,
    turn,
    hostId,
    members: Object.entries(members).map(([id, { name, role, ready }]) => ({
      id,
      name,
      role,
      ready,
    })),
    wagon: { at, status, money, cargo },
    fog: map?.squares?.map((square) => square?.terrain[0] ?? "?").join(""),
  };
}
