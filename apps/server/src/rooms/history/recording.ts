import { diff, replayFrames, type View } from "@oxbow/protocol";
import { FORMAT, migrateReplay, type StoredReplay } from "../../storage/migrations/index.ts";
import type { Room } from "../room.ts";
import { replayFrameOf } from "../views.ts";

/**
 * A race's replay so far. It is held as JSON, since a thousand rooms' changes as objects would
 * double the work of collecting garbage.
 */
export interface Recording {
  format: number;
  first: string;
  turns: string[];
  /** The latest. */
  frame: View;
}

/** Format 1 held the replay as objects. */
export type StoredRecording = Recording | { replay: StoredReplay };

/** What a room's states have left for its races' records. */
export interface Recorded {
  recording?: Recording;
  /** Those that have no record yet, each with its room at the finish and that room's stored format. */
  finished: { recording: Recording; room: Room; format: number }[];
}

/** Takes a frame at the start of each turn and at the finish, so it must be given those states. */
export function record(recorded: Recorded, room: Room, format: number = FORMAT): Recorded {
  const { race } = room;
  const { recording: last, finished } = recorded;
  const lastTurn = last && last.turns.length + 1;
  if (!race || (race.results ? !last : race.turn === lastTurn)) return recorded;

  const frame = withoutCode(replayFrameOf(room));
  const recording = last
    ? { ...last, turns: [...last.turns, JSON.stringify(diff(last.frame, frame))], frame }
    : { format: FORMAT, first: JSON.stringify(frame), turns: [], frame };
  return race.results
    ? { finished: [...finished, { recording, room, format }] }
    : { recording, finished };
}

export function migrateRecording(stored: StoredRecording): Recording {
  if ("replay" in stored) return recordingOf(stored.replay);
  return stored.format === FORMAT ? stored : recordingOf(JSON.parse(replayJsonOf(stored)));
}

export function recordingOf(stored: StoredReplay): Recording {
  const { format, first: withCode, turns } = migrateReplay(stored);
  const first = withoutCode(withCode);
  const frame = replayFrames({ first, turns }).at(-1) as View;
  const texts = turns.map((changes) => JSON.stringify(changes));
  return { format, first: JSON.stringify(first), turns: texts, frame };
}

export function replayJsonOf({ format, first, turns }: Recording): string {
  return `{"format":${format},"first":${first},"turns":[${turns.join()}]}`;
}

/** A race's link must not lead to its room. */
function withoutCode(frame: View): View {
  return { ...frame, code: "" };
}
