import { sdkClient } from "../hosts/clients.ts";
import { startFloor, type Traffic } from "../hosts/floor.ts";
import { type Host, type Peers, withHost } from "../hosts/host.ts";
import { startOxbow } from "../hosts/oxbow.ts";
import { type Figures, measureBursts, measurePaced } from "../load/measure.ts";
import { DIFFERENT_RACES, recordFor } from "../load/recording.ts";
import { mediansOf, progress, type Report, rounded } from "../report.ts";

export const HOSTS = [
  "sqlite",
  "memory",
  "compress",
  "boardgame",
  "delta",
  "colyseus",
  "floor",
] as const;
type HostId = (typeof HOSTS)[number];

/** Each turn's commands spread over it, as people send them, or all sent at once. */
export const LOADS = ["paced", "burst"] as const;
type Load = (typeof LOADS)[number];

const PACED_HOSTS: HostId[] = ["sqlite", "memory", "boardgame", "colyseus", "floor"];

export interface CompareOptions {
  rooms: number;
  seconds: number;
  runs: number;
  pace: number;
  hosts: HostId[];
  loads: Load[];
}

export async function compare(options: CompareOptions): Promise<Report> {
  const { peers }: { peers: Peers } = await import(new URL("./peers.js", import.meta.url).href);
  const recordings = recordFor(options.rooms);
  let traffic: Traffic | undefined;
  const hosts: Record<HostId, [label: string, start: () => Promise<Host>]> = {
    sqlite: ["Oxbow, SQLite", () => startOxbow("sqlite", sdkClient)],
    memory: ["Oxbow, :memory:", () => startOxbow("memory", sdkClient)],
    compress: ["Oxbow, compressed", () => startOxbow("memory", sdkClient, ["--compress", "on"])],
    boardgame: ["boardgame.io", () => peers.startBoardgameIo(false)],
    delta: ["boardgame.io, deltaState", () => peers.startBoardgameIo(true)],
    colyseus: ["Colyseus", () => peers.startColyseus()],
    floor: ["Socket.IO alone", () => startFloor(traffic ?? missingTraffic())],
  };
  const labelOf = (load: Load, id: HostId): string =>
    load === "paced" ? `${hosts[id][0]}, paced` : hosts[id][0];

  async function measure(load: Load, id: HostId, host: Host): Promise<Figures> {
    // It is so slow that more than one room for each race would take minutes.
    const rooms = id === "delta" ? DIFFERENT_RACES : Math.ceil(options.rooms / 2);
    const result =
      load === "paced"
        ? await measurePaced(host, recordings, options.seconds, options.pace)
        : await measureBursts(host, recordings.slice(0, rooms), options.seconds);
    if (id === "memory") traffic = result.traffic;
    return result.figures;
  }

  // The hosts take turns, so that a slow minute on the machine falls on all of them.
  const runs = new Map<string, Figures[]>();
  for (const load of options.loads) {
    const ids = (load === "paced" ? PACED_HOSTS : HOSTS).filter((id) => options.hosts.includes(id));
    for (let run = 1; run <= options.runs; run++) {
      for (const id of ids) {
        const label = labelOf(load, id);
        const figures = await withHost(hosts[id][1](), (host) => measure(load, id, host));
        runs.set(label, [...(runs.get(label) ?? []), figures]);
        progress(`run ${run} of ${options.runs}, ${label}: ${rounded(figures.cpuMicros)} µs`);
      }
    }
  }

  const rows = Object.fromEntries([...runs].map(([label, all]) => [label, mediansOf(all)]));
  const ratio = (load: Load, ours: HostId, theirs: HostId): number =>
    (rows[labelOf(load, ours)]?.cpuMicros ?? Number.NaN) /
    (rows[labelOf(load, theirs)]?.cpuMicros ?? Number.NaN);
  const burst = (id: HostId): number => ratio("burst", "memory", id);
  return {
    rows,
    summary: {
      pacedVsColyseus: ratio("paced", "sqlite", "colyseus"),
      pacedVsBoardgameIo: ratio("paced", "sqlite", "boardgame"),
      // Against whichever of its two settings is faster.
      cpuVsBoardgameIo: Math.max(burst("boardgame") || 0, burst("delta") || 0) || Number.NaN,
      cpuVsColyseus: burst("colyseus"),
      cpuVsFloor: burst("floor"),
    },
  };
}

function missingTraffic(): never {
  throw new Error("The floor copies Oxbow's traffic, so it needs `memory` among the hosts.");
}
