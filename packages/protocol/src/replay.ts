import { applyChanges, type Change } from "./diff.ts";
import type { View } from "./view.ts";

/** A finished race as a spectator saw it. */
export interface Replay {
  code: string;
  raceNumber: number;
  /** Server time, ms. */
  finishedAt: number;
  /** The view at the start of turn 1. */
  first: View;
  /** For each turn, the changes up to the start of the next; the last has the results. */
  turns: Change[][];
}

/** The view at the start of each turn, and then at the finish. */
export function replayFrames({ first, turns }: Replay): View[] {
  const frames = [first];
  for (const changes of turns) frames.push(applyChanges(frames.at(-1) ?? first, changes));
  return frames;
}
