import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { replayFrames } from "@oxbow/protocol";
import { fetchRace, fetchReplay, startChallenge } from "@oxbow/sdk";
import { describe, expect, test } from "vitest";
import { temporaryFolder } from "../src/testing/programs.ts";
import { VALKEY } from "../src/testing/valkey.ts";
import { findProtocol } from "../src/transport/protocols.ts";
import { landmarksOf } from "./testing/landmarks.ts";
import { begin, closeAll, type Endpoint } from "./testing/outsider.ts";
import { accepted, connectPlayer, type Player } from "./testing/player.ts";
import { FIXTURES, readRecording } from "./testing/recordings.ts";
import { RESTORE } from "./testing/saved-data.ts";
import { finishRace, replayOf, visit } from "./testing/saved-rooms.ts";
import { runOxbow, startServer } from "./testing/server.ts";
import { notesIn } from "./testing/shapes.ts";

const FLAGS = ["--keep-days", "36500", "--limits", "off"];
const KILLS = process.env.OXBOW_TEST_ALL ? 30 : 2;
const STORES = VALKEY ? (["sqlite", "valkey"] as const) : (["sqlite"] as const);

/** A record's views have no room code. */
const asProtocol1 = (view, code = view.code) => ({ ...findProtocol(1).convertView(view), code });

const visitRooms = (at: Endpoint, rooms) => Promise.all(rooms.map(({ seats }) => visit(at, seats)));

/** Everything that a release served is there, and every race plays on to a whole replay. */
async function expectWhole(at: Endpoint, rooms) {
  const kindsOfNote = new Set();
  for (const [index, { members, views, replays }] of (await visitRooms(at, rooms)).entries()) {
    const { framesSoFar, ...served } = rooms[index];
    expect(views).toMatchObject(served.views);
    expect(replays).toMatchObject(served.replays);
    if (views[0].phase === "racing") {
      await finishRace(members);
      const { code, raceNumber, results } = members[0].view;
      const { frames } = await replayOf(at, code, raceNumber);
      expect(frames.slice(0, framesSoFar.length)).toMatchObject(framesSoFar);
      const turns = frames.slice(0, -1).map(({ turn }) => turn);
      expect(turns).toEqual(turns.map((_, before) => before + 1));
      expect(frames.at(-1)).toMatchObject({ results, turn: members[0].view.turn });
      for (const { kind } of notesIn(frames.at(-1))) kindsOfNote.add(kind);
    }
    closeAll(members);
  }
  // A race that began under the release's rules goes on under today's.
  expect(kindsOfNote).toContain("campfire");
}

test.each(STORES)("format 2 in %s opens whole, and its races play on", async (store) => {
  const saved = readRecording("a5573f0", store);
  const { url } = await startServer(...(await RESTORE[store](saved)).flags, ...FLAGS);
  await expectWhole({ url, protocol: 2 }, Object.values(saved.rooms));
});

describe.each(STORES)("data that release 933a896 saved in %s", (store) => {
  const saved = readRecording("933a896", store);
  const rooms = Object.keys(saved.rooms).map((name) => saved.rooms[name]);
  const visitAll = (at: Endpoint) => visitRooms(at, rooms);

  test("opens whole in protocol 1, and its races play on", async () => {
    const server = await startServer(...(await RESTORE[store](saved)).flags, ...FLAGS);
    await expectWhole(server, rooms);

    const { members } = await visit(server, saved.rooms.lobby.seats);
    await begin(members, "start");
    expect(members[1].wagon.party[0].name).toBe("Zoë");
    closeAll(members);
  });

  test("opens whole in protocol 2, with a record of each finished race", async () => {
    const server = await startServer(...(await RESTORE[store](saved)).flags, ...FLAGS);
    const visits = await visitAll({ url: server.url, protocol: 2 });
    for (const [index, { members, views, replays }] of visits.entries()) {
      closeAll(members);
      const served = rooms[index];
      expect(views.map((view) => asProtocol1(view))).toMatchObject(served.views);
      expect(views.flatMap(notesIn).filter((note) => !note.id || "text" in note)).toEqual([]);
      expect(views[0].raceId).toBe(views[0].results ? replays.at(-1).raceId : undefined);

      for (const [race, { code, finishedAt, frames }] of served.replays.entries()) {
        const record = accepted(await fetchRace(server.url, replays[race].raceId));
        expect(record).toMatchObject({ finishedAt, results: frames.at(-1).results });
        const worded = replayFrames(record.replay).map((frame) => asProtocol1(frame, code));
        expect(worded).toMatchObject(frames);
        expect(JSON.stringify(record)).not.toContain(`"${code}"`);
        const why = frames[0].scenario === "trail" ? "challengeTooOld" : "challengeTrailOnly";
        expect(await startChallenge(server.url, record.id)).toMatchObject({ error: { id: why } });
      }
    }
  });

  /** Opens every room and replay, which migrates them, and kills the server at its nth write. */
  async function killWhileMigrating(nth: number) {
    const { flags, onWrite } = await RESTORE[store](saved);
    let writes = 0;
    const watched = await onWrite(() => ++writes === nth && program.child.kill("SIGKILL"));
    const program = runOxbow(["--port", "0", ...watched, ...FLAGS]);
    const migrate = async () => visitAll({ url: (await program.printed(/Local: +(\S+)/))[1] });
    await Promise.race([migrate(), program.exited]).catch((error) => {
      if (!program.child.killed) throw error;
    });
    await program.stop("SIGKILL");
    return { flags, writes };
  }

  test("loses nothing to a kill in mid-migration", { timeout: KILLS * 90_000 }, async () => {
    const { writes } = await killWhileMigrating(Number.POSITIVE_INFINITY);
    expect(writes).toBeGreaterThan(2);
    const spread = (_, kill: number) => Math.ceil((writes * (kill + 1)) / (KILLS + 1));
    for (const nth of new Set(Array.from({ length: KILLS }, spread))) {
      const { flags } = await killWhileMigrating(nth);
      const server = await startServer(...flags, ...FLAGS);
      await expectWhole(server, rooms);
      await server.stop();
    }
  });
});

test("a file with a bot in its race opens, and plays on", async () => {
  const fixture = join(FIXTURES, "format-1");
  const { racers, results } = JSON.parse(readFileSync(`${fixture}.expected`, "utf8"));
  const folder = temporaryFolder();
  writeFileSync(join(folder, "oxbow.db"), gunzipSync(readFileSync(`${fixture}.db.gz`)));
  const { url } = await startServer("--data", folder, ...FLAGS);

  const players: Player[] = await Promise.all(racers.map(({ seat }) => connectPlayer(url, seat)));
  expect(players.map(landmarksOf)).toMatchObject(racers.map(({ landmarks }) => landmarks));

  const [ann, guest, pilot] = players;
  const replay = accepted(await fetchReplay(url, ann.seat.code, { raceNumber: 1 }));
  expect(replayFrames(replay).at(-1)?.results).toMatchObject(results);

  // The racer whose order was stored does not give it again.
  const [standings] = await Promise.all([ann.raceToTheEnd(), guest.raceToTheEnd()]);
  expect(standings).toHaveLength(3);
  await pilot.rest();
  expect(pilot.view).toMatchObject({ scenario: "space", turn: 3 });
});
