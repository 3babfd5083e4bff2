import { type Profiler, Session } from "node:inspector";
import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import type { Place } from "./task.ts";

/** The built programs and library, in which no policy's own line is. */
const OWN_FOLDERS = ["../../server/dist/", "../../library/dist/"].map((folder) =>
  fileURLToPath(new URL(folder, import.meta.url)),
);

function inPolicy(address: string, line: number): Place[] {
  const file = address.startsWith("file:") ? fileURLToPath(address) : address;
  const foreign =
    /[\\/]node_modules[\\/]/.test(file) || OWN_FOLDERS.some((f) => file.startsWith(f));
  return isAbsolute(file) && !foreign ? [{ file, line }] : [];
}

/** The innermost of a policy's own lines that an error passed through. */
export function placeOfError(error: unknown): Place | undefined {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const frames = stack.matchAll(/^ +at (?:async )?(?:[^/\\]*? \()?(.+):(\d+):\d+\)?$/gm);
  return [...frames].flatMap(([, address = "", line]) => inPolicy(address, Number(line)))[0];
}

/** The line of a policy at which `run` spends most time. Code that is stopped leaves no stack. */
export function busiestPlace(run: () => void): Place | undefined {
  // A session with its own thread answers at once.
  const session = new Session();
  session.connect();
  session.post("Profiler.enable");
  // This drops optimised code, in which the profiler can tell no lines.
  session.post("Profiler.startPreciseCoverage", { callCount: true });
  session.post("Profiler.start");
  run();
  let busiest: Place | undefined;
  session.post("Profiler.stop", (error, result) => {
    if (!error) busiest = placeOfProfile(result.profile.nodes);
  });
  session.disconnect();
  return busiest;
}

/** Well under half, since V8 often credits half of a tight loop's samples to its caller. */
const BUSY_SHARE = 0.2;

/** The hottest line of the policy's innermost busy function. Time outside the policy counts for nothing. */
export function placeOfProfile(nodes: Profiler.ProfileNode[]): Place | undefined {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const ticksUnder = (id: number): number =>
    (byId.get(id)?.children ?? []).reduce(
      (ticks, child) => ticks + ticksUnder(child),
      byId.get(id)?.hitCount ?? 0,
    );
  const calls = nodes.flatMap(({ id, callFrame, positionTicks = [] }) => {
    const [hottest] = positionTicks.toSorted((a, b) => b.ticks - a.ticks);
    const line = hottest?.line ?? callFrame.lineNumber + 1;
    return inPolicy(callFrame.url, line).map((place) => ({ place, ticks: ticksUnder(id) }));
  });
  const most = calls.reduce((max, { ticks }) => Math.max(max, ticks), 0);
  // A profile lists each function before those that it calls.
  return calls.findLast(({ ticks }) => ticks >= most * BUSY_SHARE)?.place;
}
