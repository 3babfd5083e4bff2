import { replayFrames } from "@oxbow/protocol";
import { fetchReplay } from "@oxbow/sdk";
import { expect, test } from "vitest";
import { startServer, unwrap } from "./testing/harness.ts";

test.each(["websocket", "polling"])(
  "a whole race and its rematch run over %s",
  async (transport) => {
    const server = await startServer({ basePath: "/trail" });
    const host = await server.connect(await server.create({ name: "Ann" }), [transport]);
    const rival = await server.join(host.code);
    const spectator = await server.join(host.code, { role: "spectator" });
    await host.must({ type: "add-bot", level: "normal" });
    await host.must({ type: "start" });
    expect(host.view).toMatchObject({ phase: "racing", turn: 1, deadline: null, raceNumber: 1 });

    await Promise.all([host.drive(), rival.drive()]);
    const { results } = await spectator.until(({ phase }) => phase === "finished");
    expect(results).toHaveLength(3);
    expect(host.view.results).toEqual(results);
    expect(rival.view.results).toEqual(results);
    expect(host.socket.io.engine.transport.name).toBe(transport);

    await host.must({ type: "rematch" });
    await rival.until(({ raceNumber }) => raceNumber === 2);
    expect(rival.view).toMatchObject({ phase: "racing", turn: 1, results: null });
    const replay = unwrap(await fetchReplay(server.url, host.code));
    expect(replayFrames(replay).at(-1)?.results).toEqual(results);
    expect(server.errors).toEqual([]);
  },
);
