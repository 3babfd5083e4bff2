import { accept } from "@oxbow/engine";
import { type Command, DEFAULT_SETTINGS, type Settings } from "@oxbow/protocol";
import { FORMAT } from "../../storage/migrations/index.ts";
import { seatLost } from "../refusals.ts";
import type { Identity, Outcome, Room } from "../room.ts";
import { awaitedIn, isPersonDriving, isSeated, NO_SCORE } from "../room.ts";
import { runCommand } from "./command.ts";
import { change, type Sender } from "./draft.ts";
import { addPerson, closeRoom, type JoinRequest, join } from "./membership.ts";
import { withNamesakesRenamed } from "./namesakes.ts";
import { type Opening, openWithRace } from "./opening.ts";
import { mergeSettings } from "./settings.ts";
import { runTask, type Task } from "./task.ts";
import { resolve } from "./turns.ts";

/** All that the reducer needs, random draws included. */
export type Action =
  | Task
  | { type: "close" }
  | ({ type: "join" } & JoinRequest)
  | ({ type: "command"; by: Identity; command: Command } & Pick<Sender, "entropy" | "isPresent">);

export function createRoom(
  code: string,
  watchKey: string,
  wanted: Partial<Settings>,
  creator: JoinRequest,
  opening?: Opening,
): Outcome {
  const empty: Room = {
    format: FORMAT,
    code,
    hostId: "",
    standInId: null,
    watchKey,
    settings: DEFAULT_SETTINGS,
    members: {},
    arrivals: 0,
    receipts: {},
    removals: [],
    clearings: [],
    raceNumber: 0,
    raceIds: [],
    race: null,
    series: NO_SCORE,
    twistsPlayed: [],
    clockStart: 0,
    paused: false,
  };
  return change(empty, (room) => {
    room.settings = mergeSettings(DEFAULT_SETTINGS, wanted);
    if (opening) openWithRace(room, creator, opening);
    else addPerson(room, creator);
  });
}

/** The only way that a room changes. It is pure, so it can be run again on a newer state. */
export function reduce(room: Room, action: Action, now: number, maxSpectators: number): Outcome {
  let outcome: Outcome;
  if (action.type === "command") {
    const { by, command, entropy, isPresent } = action;
    if (!isSeated(room, by)) return seatLost(room, by.tokenHash);
    const repeated = command.id !== undefined && room.receipts[by.id]?.ids.includes(command.id);
    if (repeated) return accept(room);
    outcome = runCommand(room, command, { id: by.id, entropy, isPresent, now, maxSpectators });
  } else {
    outcome = change(room, (draft) => {
      if (action.type === "join") join(draft, action, maxSpectators);
      else if (action.type === "close") closeRoom(draft);
      else runTask(draft, action, now);
    });
  }
  if (!outcome.ok) return outcome;
  const { value } = outcome;
  const next = value.members === room.members ? value : withNamesakesRenamed(value);
  return allHaveOrdered(next) ? change(next, (draft) => resolve(draft, now)) : accept(next);
}

/** With only bots driving, a timer resolves turns instead, at a pace that people can watch. */
function allHaveOrdered(room: Room): boolean {
  return !room.paused && isPersonDriving(room) && awaitedIn(room).length === 0;
}
