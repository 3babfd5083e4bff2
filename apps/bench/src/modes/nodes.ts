import { sdkClient } from "../hosts/clients.ts";
import { withHost } from "../hosts/host.ts";
import { oxbowAt } from "../hosts/oxbow.ts";
import { startService } from "../hosts/service.ts";
import { type Figures, measurePaced } from "../load/measure.ts";
import { recordFor } from "../load/recording.ts";
import { mediansOf, progress, type Report, rounded } from "../report.ts";

export interface NodesOptions {
  rooms: number;
  seconds: number;
  runs: number;
  pace: number;
}

const SERVICES = [
  { label: "One node", count: 1, together: true },
  { label: "Three nodes", count: 3, together: true },
  { label: "Three nodes, people spread", count: 3, together: false },
];

export async function nodes({ rooms, seconds, runs, pace }: NodesOptions): Promise<Report> {
  const recordings = recordFor(rooms);
  const results = SERVICES.map((service) => ({ ...service, runs: [] as Figures[] }));
  for (let run = 1; run <= runs; run++) {
    for (const result of results) {
      const { label, count, together } = result;
      const starting = startService(count, together).then((server) => oxbowAt(server, sdkClient));
      // Each node has its own code to optimise, and gets only its share of the warm-up.
      const warmUp = together ? seconds * count : seconds;
      const { figures } = await withHost(starting, (host) =>
        measurePaced(host, recordings, warmUp, pace),
      );
      result.runs.push(figures);
      progress(`run ${run} of ${runs}, ${label}: ${rounded(figures.cpuMicros)} µs`);
    }
  }
  const rows = Object.fromEntries(results.map((result) => [result.label, mediansOf(result.runs)]));
  const [one = 0, three = 0, spread = 0] = Object.values(rows).map(({ cpuMicros }) => cpuMicros);
  return {
    rows,
    summary: { threeVsOne: three / one, spreadVsOne: spread / one },
  };
}
