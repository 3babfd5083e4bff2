import { GAME_IDS, looksTheSame, projectRace, randomFor } from "@oxbow/engine";
import { type Command, diff, type View } from "@oxbow/protocol";
import { freeze, isDraft } from "immer";
import { expect, test } from "vitest";
import { anyCommand, pick } from "../../testing/commands.ts";
import type { Outcome, Room } from "../room.ts";
import { replayFrameOf } from "../views.ts";
import { createRoom, reduce } from "./reduce.ts";

function accepted(outcome: Outcome) {
  if (!outcome.ok) throw new Error(outcome.error.id);
  return outcome.value;
}

function lobby(seed: string) {
  const settings = { seed, rows: 4, cols: 4 };
  const room = accepted(createRoom("CDFHJ", "key", settings, { tokenHash: "m1", entropy: "a" }));
  return accepted(reduce(room, { type: "join", tokenHash: "m2", entropy: "b" }, 0, 9));
}

function send(room: Room, id: string, command: Command, entropy = "entropy") {
  const by = { id, tokenHash: id };
  return reduce(room, { type: "command", by, command, entropy, isPresent: () => true }, 0, 9);
}

function holdsDraft(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return isDraft(value) || Object.values(value).some(holdsDraft);
}

test.each(["a", "b", "c"])("no command alters its input or leaks a draft (seed %s)", (seed) => {
  const random = randomFor(seed);
  const phases = new Set<string>();
  let room = lobby(seed);
  for (let count = 0; count < 400; count++) {
    const before = JSON.stringify(room);
    const view: View = replayFrameOf(room);
    const command = { ...anyCommand(view, random), id: `${count}` };
    const outcome = send(room, pick(["m1", "m2"], random), command);
    expect(JSON.stringify(room)).toBe(before);
    if (outcome.ok) room = outcome.value;
    expect(holdsDraft(room)).toBe(false);
    phases.add(view.phase);
  }
  expect(phases).toContain("racing");
});

test.each(GAME_IDS)("in %s, a view is skipped only when it has not changed", (scenario) => {
  const random = randomFor(scenario);
  let room = accepted(send(lobby(scenario), "m1", { type: "configure", settings: { scenario } }));
  room = accepted(send(room, "m1", { type: "start" }));
  let skipped = 0;
  for (let count = 0; count < 400; count++) {
    const before = room.race;
    const outcome = send(room, pick(["m1", "m2"], random), anyCommand(replayFrameOf(room), random));
    if (outcome.ok) room = outcome.value;
    const { race } = room;
    if (!before || !race || race === before) continue;
    for (const id of [...race.seats, null].filter((id) => looksTheSame(before, race, id))) {
      expect(projectRace(race, id)).toEqual(projectRace(before, id));
      skipped++;
    }
  }
  expect(skipped).toBeGreaterThan(20);
});

test("a refused command keeps none of what it changed on the way", () => {
  const racing = accepted(send(lobby("seed"), "m1", { type: "start" }));
  const away = freeze(accepted(reduce(racing, { type: "drive-for", id: "m2" }, 0, 9)), true);
  // The receipt is noted and the wagon taken back before the rules see the stale turn.
  const refused = send(away, "m2", { type: "order", id: "once", turn: 7, action: "rest" });
  const error = { code: "stale-turn", id: "staleTurn", params: { given: 7, turn: 1 } };
  expect(refused).toEqual({ ok: false, error });
  const retried = accepted(
    send(away, "m2", { type: "order", id: "once", turn: 1, action: "rest" }),
  );
  expect(retried.race?.orders).toHaveProperty("m2");
});

test("a command that the room does not know goes to the race", () => {
  const command = { type: "a-new-order", turn: 7 } as unknown as Command;
  const racing = accepted(send(lobby("seed"), "m1", { type: "start" }));
  expect(send(racing, "m2", command)).toMatchObject({ error: { id: "staleTurn" } });
});

test("opening a room gives ids to its races from format 1, once", () => {
  const old = { ...lobby("seed"), raceNumber: 3 };
  const opened = accepted(reduce(old, { type: "open", entropy: "one" }, 0, 9));
  expect(new Set(opened.raceIds).size).toBe(3);
  expect(diff(old, opened).map(([[field]]) => field)).toEqual(Array(3).fill("raceIds"));
  expect(accepted(reduce(opened, { type: "open", entropy: "other" }, 0, 9))).toBe(opened);
});
