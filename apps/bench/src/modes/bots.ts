import { tuning } from "@oxbow/engine";
import { LIMITS } from "@oxbow/protocol";
import { createRoom } from "@oxbow/sdk";
import { withHost } from "../hosts/host.ts";
import { dialLight, type Line } from "../hosts/lines.ts";
import { type Oxbow, startOxbow } from "../hosts/oxbow.ts";
import { Arrivals } from "../load/arrivals.ts";
import { openRooms, playAll, verifyAndClose } from "../load/playback.ts";
import { expectOk, recordFor } from "../load/recording.ts";
import { progress, type Report, spreadOf } from "../report.ts";

const ROOMS_OF_PEOPLE = 16;
const PACE_MS = 400;

/** People's turns, timed alone and then beside rooms full of hard bots. */
export function bots({ rooms }: { rooms: number }): Promise<Report> {
  return withHost(startOxbow("sqlite", dialLight), async (host) => {
    progress("people alone");
    const alone = await timePeople(host);
    const watching: Line[] = [];
    while (watching.length < rooms) watching.push(await startBotRace(host.server.url));
    progress(`people beside ${rooms * LIMITS.seats} hard bots`);
    const beside = await timePeople(host);
    for (const line of watching) line.close();
    return { rows: { alone, [`beside ${rooms * LIMITS.seats} hard bots`]: beside } };
  });
}

async function timePeople(host: Oxbow): Promise<Record<string, number>> {
  const rooms = await openRooms(host, recordFor(ROOMS_OF_PEOPLE));
  const began = performance.now();
  const before = await host.server.ask("read");
  const times = await playAll(rooms, Infinity, PACE_MS);
  const after = await host.server.ask("read");
  const coresBusy = (after.cpuMicros - before.cpuMicros) / 1000 / (performance.now() - began);
  await verifyAndClose(rooms);
  return { turns: times.length, ...spreadOf(times), coresBusy };
}

/** Gives the line of its one spectator, without whom the race would stand still. */
async function startBotRace(url: string): Promise<Line> {
  const settings = { ...tuning.MAP_SIZES.epic, seed: "bench" };
  const { token } = expectOk(await createRoom(url, { role: "spectator", settings }));
  const arrivals = new Arrivals(1);
  const line = dialLight(url, token, {
    onUpdate: (turn) => arrivals.note(0, turn),
    onFailure: (cause) => arrivals.fail(cause),
  });
  await arrivals.allAt(0);
  for (let seat = 0; seat < LIMITS.seats; seat++) line.send({ type: "add-bot", level: "hard" });
  line.send({ type: "start" });
  await arrivals.allAt(1);
  return line;
}
