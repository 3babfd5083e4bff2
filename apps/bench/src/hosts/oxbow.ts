import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LIMITS, type Seat } from "@oxbow/protocol";
import { createRoom, fetchReplay, joinRoom } from "@oxbow/sdk";
import { Arrivals } from "../load/arrivals.ts";
import { expectOk, type Recording } from "../load/recording.ts";
import type { Host, Table } from "./host.ts";
import type { Dial, Line } from "./lines.ts";
import { startServer } from "./process.ts";

/** From the bundle, in `peers/dist`. */
const BUILT_SERVER = new URL("../../../server/dist/main.js", import.meta.url);
const FLAGS = ["--host", "127.0.0.1", "--port", "0", "--limits", "off", "--log-level", "warn"];

export interface OxbowTable extends Table {
  /** Asks for the replay, as the results screen does, and says whether it came. */
  review(): Promise<boolean>;
  /** The seed is fixed, so this starts the same race again. */
  rematch(): Promise<void>;
}

export interface Oxbow extends Host<OxbowTable> {
  open(recording: Recording, spectators?: number): Promise<OxbowTable>;
  /** How many snapshots and patches its clients have had. */
  updates: number;
}

export async function startOxbow(
  storage: "memory" | "sqlite",
  dial: Dial,
  flags: string[] = [],
): Promise<Oxbow> {
  const data = storage === "memory" ? ":memory:" : makeScratchFolder();
  const server = await startServer(BUILT_SERVER, [...FLAGS, ...flags, "--data", data]);
  const { url } = server;
  const oxbow: Oxbow = { server, open, updates: 0 };

  async function open({ setup }: Recording, spectators = 0): Promise<OxbowTable> {
    const { racers, ...race } = setup;
    const settings = { ...race, turnSeconds: LIMITS.maxTurnSeconds };
    const host = expectOk(await createRoom(url, { settings }));
    const seats: Seat[] = [host];
    while (seats.length < racers + spectators) {
      const role = seats.length < racers ? "player" : "spectator";
      seats.push(expectOk(await joinRoom(url, host.code, { role })));
    }
    const arrivals = new Arrivals(seats.length);
    const lines = seats.map(({ token }, seat): Line => {
      const onUpdate = (turn: number): void => {
        oxbow.updates++;
        arrivals.note(seat, turn);
      };
      return dial(url, token, { onUpdate, onFailure: (cause) => arrivals.fail(cause) });
    });
    const startBy = (type: "start" | "rematch"): Promise<void> => {
      lines[0]?.send({ type });
      return arrivals.allAt(1);
    };
    await arrivals.allAt(0);
    await startBy("start");
    return {
      arrivals,
      send: ({ seat, command }) => lines[seat]?.send(command),
      views: () => Promise.all(lines.slice(0, racers).map((line) => line.view())),
      review: async () => (await fetchReplay(url, host.code)).ok,
      rematch: () => startBy("rematch"),
      close() {
        for (const line of lines) line.close();
      },
    };
  }
  return oxbow;
}

function makeScratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "oxbow-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
