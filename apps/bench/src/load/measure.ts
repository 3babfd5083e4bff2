import { setTimeout as sleep } from "node:timers/promises";
import { type Traffic, trafficOf } from "../hosts/floor.ts";
import type { Host } from "../hosts/host.ts";
import { KB, median } from "../report.ts";
import { openRooms, type Playback, playAll, verifyAndClose } from "./playback.ts";
import type { Recording } from "./recording.ts";

export interface Figures {
  /** For a room-turn. */
  cpuMicros: number;
  /** For a racer-turn. */
  bytes: number;
  updateMs: number;
  heapKb?: number;
  buffersKb?: number;
}

/** About half of a race. */
const TURNS_BEFORE_HEAP = 10;
/** For what a host does after the results are out, such as saving the replay. */
const SETTLE_MS = 250;

export async function measurePaced(
  host: Host,
  recordings: Recording[],
  warmUpSeconds: number,
  pace: number,
): Promise<{ figures: Figures; traffic: Traffic }> {
  await time(host, recordings, warmUpSeconds, 0, verifyAndClose);
  return time(host, recordings, 0, pace, verifyAndClose);
}

export async function measureBursts(
  host: Host,
  recordings: Recording[],
  seconds: number,
): Promise<{ figures: Figures; traffic: Traffic }> {
  // Rooms stay open until the heap is measured, so that none is freed meanwhile.
  const open: Playback[] = [];
  const keepOpen = (rooms: Playback[]): number => open.push(...rooms);
  await time(host, recordings, seconds, 0, keepOpen);
  // Straight after the warm-up, since a forced collection throws away optimised code.
  const { figures, traffic } = await time(host, recordings, seconds, 0, keepOpen);

  const alone = await openRooms(host, recordings.slice(0, 1));
  const updateMs = median(await playAll(alone));

  const before = await host.server.ask("collect");
  const midRace = await openRooms(host, recordings);
  await playAll(midRace, TURNS_BEFORE_HEAP);
  const after = await host.server.ask("collect");
  await verifyAndClose([...open, ...alone, ...midRace]);
  const heapKb = (after.heap - before.heap) / KB / midRace.length;
  const buffersKb = (after.buffers - before.buffers) / KB / midRace.length;
  return { figures: { ...figures, updateMs, heapKb, buffersKb }, traffic };
}

/** Plays whole races, from the first command to the results: once, and then until the time is used. */
async function time(
  host: Host & { updates?: number },
  recordings: Recording[],
  seconds: number,
  pace: number,
  afterwards: (rooms: Playback[]) => unknown,
): Promise<{ figures: Figures; traffic: Traffic }> {
  const totals = { cpuMicros: 0, bytes: 0, racerTurns: 0, commands: 0, patches: 0 };
  const updates: number[] = [];
  const until = performance.now() + seconds * 1000;
  while (updates.length === 0 || performance.now() < until) {
    const rooms = await openRooms(host, recordings);
    const before = await host.server.ask("read");
    totals.patches -= host.updates ?? 0;
    updates.push(...(await playAll(rooms, Infinity, pace)));
    await sleep(SETTLE_MS);
    const after = await host.server.ask("read");
    totals.patches += host.updates ?? 0;
    totals.cpuMicros += after.cpuMicros - before.cpuMicros;
    totals.bytes += after.bytesSent - before.bytesSent;
    for (const { setup, turns } of recordings) {
      totals.racerTurns += turns.length * setup.racers;
      totals.commands += turns.flat().length;
    }
    await afterwards(rooms);
  }
  return {
    figures: {
      cpuMicros: totals.cpuMicros / updates.length,
      bytes: totals.bytes / totals.racerTurns,
      updateMs: median(updates),
    },
    traffic: trafficOf(totals.commands, totals.patches, totals.bytes),
  };
}
