import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { replayFrames } from "@oxbow/protocol";
import { fetchReplay } from "@oxbow/sdk";
import { expect, test } from "vitest";
import { temporaryFolder } from "../src/testing/programs.ts";
import { landmarksOf } from "./testing/landmarks.ts";
import { accepted, connectPlayer, type Player } from "./testing/player.ts";
import { startServer } from "./testing/server.ts";

test.each(["format-1"])("a file saved in %s opens, and its races play on", async (name) => {
  const fixture = join(import.meta.dirname, "fixtures", name);
  const { racers, results } = JSON.parse(readFileSync(`${fixture}.expected`, "utf8"));
  const folder = temporaryFolder();
  writeFileSync(join(folder, "oxbow.db"), gunzipSync(readFileSync(`${fixture}.db.gz`)));
  const { url } = await startServer("--data", folder, "--keep-days", "36500", "--limits", "off");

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
