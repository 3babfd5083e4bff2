import { replayFrames } from "@oxbow/protocol";
import { fetchReplay } from "@oxbow/sdk";
import { expect, test, vi } from "vitest";
import { startRace, startServer, unwrap } from "../../testing/harness.ts";
import { FaultyStorage } from "../../testing/storage.ts";

const SMALL = { rows: 4, cols: 6 };

test("a record made as turns pass is the one that the entries give, and reads none", async () => {
  const storage = new FaultyStorage();
  const server = await startServer({ storage });
  const { host, rival, code } = await startRace(server, SMALL);
  const [saves, loads] = [vi.spyOn(storage, "saveRace"), vi.spyOn(storage, "loadSnapshot")];
  storage.losingRecords = true;
  await Promise.all([host.drive(), rival.drive()]);
  await expect.poll(() => saves.mock.calls.length).toBe(1);
  expect(loads).not.toHaveBeenCalled();

  storage.losingRecords = false;
  unwrap(await fetchReplay(server.url, code));
  expect(loads).toHaveBeenCalledOnce();
  const [fromMemory, fromEntries] = saves.mock.calls.map(([, record]) => JSON.parse(record));
  const framesOf = ({ replay, ...rest }) => ({ ...rest, frames: replayFrames(replay) });
  expect(framesOf(fromMemory)).toEqual(framesOf(fromEntries));
  expect(JSON.stringify([fromMemory, fromEntries])).not.toContain(code);

  await host.must({ type: "rematch" });
  await rival.until(({ raceNumber }) => raceNumber === 2);
  await Promise.all([host.drive(), rival.drive()]);
  expect(unwrap(await fetchReplay(server.url, code)).raceNumber).toBe(2);
  expect(loads).toHaveBeenCalledOnce();
});

test("a replay has the turns that another node stored", async () => {
  const storage = new FaultyStorage();
  const [east, west] = [await startServer({ storage }), await startServer({ storage })];
  const host = await east.host({ settings: SMALL });
  const rival = await west.join(host.code);
  await host.must({ type: "start" });
  await rival.until(({ turn }) => turn === 1);
  for (const turn of [1, 2, 3]) {
    await host.must({ type: "order", turn, action: "rest" });
    await rival.must({ type: "order", turn, action: "rest" });
  }
  await host.until(({ turn }) => turn === 4);
  await rival.must({ type: "leave" });
  await host.drive();
  const { turn: last } = await host.until(({ results }) => results);
  const turns = replayFrames(unwrap(await fetchReplay(east.url, host.code))).map(
    ({ turn }) => turn,
  );
  expect(turns).toEqual([...Array.from({ length: last }, (_, index) => index + 1), last]);
});
