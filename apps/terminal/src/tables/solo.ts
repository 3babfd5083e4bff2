import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import {
  accept,
  applyCommand,
  awaitedRacers,
  decodeText,
  projectRace,
  type Race,
  type RaceCommand,
  type RaceView,
  type Result,
  refuse,
  resolveTurn,
  startRace,
} from "@oxbow/engine";
import type { Ack, Command } from "@oxbow/protocol";
import type { Flags } from "../flags.ts";
import { holdState, type Table } from "./table.ts";

const PLAYER = "you";

/** Far more than any map, so a file that reaches it is refused without being read to its end. */
const MOST_BYTES = 400_000;

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "That is a folder, not a file.",
  EACCES: "You may not read that file.",
};

/** A game for one, on the engine itself: each order resolves its turn at once. */
export async function sitAlone(flags: Flags): Promise<Result<Table>> {
  const map = flags.map === undefined ? accept(undefined) : await readMap(flags.map);
  const started = map.ok
    ? startRace(flags.scenario ?? "trail", {
        seed: flags.seed ?? randomUUID(),
        chart: flags.seed === undefined ? "classic" : "generated",
        theme: flags.theme,
        map: map.value,
        racers: [{ id: PLAYER, party: [flags.name ?? ""] }],
      })
    : map;
  if (!started.ok) return refuse("bad-map", `${flags.map}: ${started.error.message}`);

  let race: Race = started.value;
  const view = (): RaceView => (flags.cheat ? cheatersView(race) : projectRace(race, PLAYER));
  const held = holdState({ race: view(), room: null, id: PLAYER, offline: false });
  return accept(
    Object.assign(held, {
      async send(command: Command): Promise<Ack> {
        // With no room there is no host, so the menu offers nothing but the race's own commands.
        const applied = applyCommand(race, PLAYER, command as RaceCommand);
        if (!applied.ok) return applied;
        race = awaitedRacers(applied.value).length > 0 ? applied.value : resolveTurn(applied.value);
        held.update({ race: view() });
        return { ok: true };
      },
      secondsLeft: () => null,
      leave: async () => {},
    }),
  );
}

/** All that a spectator sees, and the player's own choices for this turn, which a spectator doesn't. */
function cheatersView(race: Race): RaceView {
  return { ...projectRace(race, null), wagons: projectRace(race, PLAYER).wagons } as RaceView;
}

async function readMap(path: string): Promise<Result<string>> {
  try {
    return accept(decodeText(await buffer(createReadStream(path, { end: MOST_BYTES }))));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return refuse("bad-map", FILE_FAULTS[code] ?? message);
  }
}
