import { tuning } from "@oxbow/engine";
import { withHost } from "../hosts/host.ts";
import { dialLight } from "../hosts/lines.ts";
import { startOxbow } from "../hosts/oxbow.ts";
import { Playback, verifyAndClose } from "../load/playback.ts";
import { record } from "../load/recording.ts";
import { KB, median, percentile, progress, type Report } from "../report.ts";

const RACERS = 40;
const SPECTATORS = 200;

/** One whole race on a fresh server, timed until the last of its clients has each turn. */
export function bigRoom({ pace }: { pace: number }): Promise<Report> {
  progress(`recording a race of ${RACERS} on the Epic map`);
  const recording = record({ ...tuning.MAP_SIZES.epic, racers: RACERS, seed: "bench" });
  return withHost(startOxbow("sqlite", dialLight), async (host) => {
    const room = new Playback(await host.open(recording, SPECTATORS), recording);
    const before = await host.server.ask("read");
    const times: number[] = [];
    while (!room.finished) {
      times.push(await room.playTurn(pace));
      if (room.played % 10 === 0) progress(`turn ${room.played} of ${recording.turns.length}`);
    }
    const after = await host.server.ask("read");
    await verifyAndClose([room]);
    const turns = times.length;
    // Set apart, as it shows every racer the whole map and every journal.
    const finishMs = times.pop() ?? Number.NaN;

    const row = {
      turns,
      medianMs: median(times),
      p90Ms: percentile(times, 0.9),
      worstMs: percentile(times, 1),
      finishMs,
      cpuMsPerTurn: (after.cpuMicros - before.cpuMicros) / 1000 / turns,
      kbPerTurn: (after.bytesSent - before.bytesSent) / KB / turns,
    };
    return { rows: { [`${RACERS} racers, ${SPECTATORS} spectators`]: row } };
  });
}
