import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fetchReplay, joinRoom } from "@oxbow/sdk";
import { describe, expect, test } from "vitest";
import { findProgram, freePort, runProgram, temporaryFolder } from "../src/testing/programs.ts";
import { startValkey, VALKEY } from "../src/testing/valkey.ts";
import { accepted, connectPlayer, gather, startRace } from "./testing/player.ts";
import { startServer } from "./testing/server.ts";

const NGINX = findProgram(["nginx"], "nginx tests");

const manual = readFileSync(join(import.meta.dirname, "../../../docs/hosting.md"), "utf8");
const [SUB_PATH, TWO_NODES] = [...manual.matchAll(/```nginx\n(.*?)```/gs)].map((block) => block[1]);

/** Runs a configuration from the hosting page, with its ports and times replaced. */
async function startNginx(site: string, replacements: Record<string, string>) {
  const [folder, port] = [temporaryFolder(), await freePort()];
  const changes: Record<string, string> = {
    ...replacements,
    "listen 80": `listen 127.0.0.1:${port}`,
  };
  for (const text in changes) expect(site).toContain(text);
  const adapted = site.replace(
    new RegExp(Object.keys(changes).join("|"), "g"),
    (text) => changes[text],
  );
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; ${paths.join(" ")} ${adapted} }`,
  );
  runProgram(NGINX, ["-p", folder, "-c", "nginx.conf", "-e", "error.log"]);
  const origin = `http://127.0.0.1:${port}`;
  await expect.poll(() => fetch(origin)).toBeDefined();
  return origin;
}

describe.skipIf(!NGINX)("behind nginx", () => {
  test("pages, invitations and idle sockets work under a sub-path", {
    timeout: 120_000,
  }, async () => {
    const server = await startServer("--base-path", "/trail", "--trust-proxy", "1");
    const handshake = "socket.io/?EIO=4&transport=polling";
    const { pingInterval } = JSON.parse(
      (await (await fetch(server.url + handshake)).text()).slice(1),
    );
    expect(pingInterval).toBeLessThan(30_000);
    // As short as the pings allow, so that the test need not idle for a minute.
    const timeoutMs = pingInterval + 3000;
    const origin = await startNginx(SUB_PATH, {
      ":3000": `:${server.port}`,
      "60s": `${timeoutMs}ms`,
    });
    const url = `${origin}/trail/`;

    const [host] = await gather([url]);
    const invitation = `${url}r/${host.seat.code}`;
    const page = await (await fetch(invitation)).text();
    const [base, script] = [/<base href="(.*?)"/, /src="(.*?\.js)"/].map(
      (part) => part.exec(page)?.[1],
    );
    expect((await fetch(new URL(`${script}`, origin + base))).status).toBe(200);
    expect((await fetch(`${origin}/trail`)).url).toBe(url);
    expect((await fetch(url + handshake, { headers: { origin } })).status).toBe(200);
    expect((await fetch(`${url}metrics`)).status).toBe(403);

    const guests = await Promise.all(
      (["websocket", "polling"] as const).map(async (transport) =>
        connectPlayer(url, accepted(await joinRoom(url, invitation)), [transport]),
      ),
    );
    await sleep(timeoutMs + 1000);

    await host.do({ type: "start" });
    await Promise.all([host, ...guests].map((player) => player.raceToTheEnd()));
    for (const player of guests) expect(player.statuses).toEqual(["connecting", "online"]);
    accepted(await fetchReplay(url, invitation));
  });

  test.skipIf(!VALKEY)("a race outlives the node that it was on", async () => {
    const flags = ["--valkey", (await startValkey()).url, "--trust-proxy", "1"];
    const nodes = await Promise.all([startServer(...flags), startServer(...flags)]);
    const url = await startNginx(TWO_NODES, {
      ":3001": `:${nodes[0].port}`,
      ":3002": `:${nodes[1].port}`,
    });
    const [ann, bo] = await startRace([url, url]);
    bo.connection.close();
    const polling = await connectPlayer(url, bo.seat, ["polling"]);

    const firstIsIdle = /^oxbow_connections 0$/m.test(
      await (await fetch(`${nodes[0].url}metrics`)).text(),
    );
    await nodes[firstIsIdle ? 1 : 0].stop();
    await Promise.all([ann.raceToTheEnd(), polling.raceToTheEnd()]);
    for (const player of [ann, polling]) expect(player.statuses).toContain("offline");
  });
});
