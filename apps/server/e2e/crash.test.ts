import { setTimeout as sleep } from "node:timers/promises";
import { test } from "vitest";
import { temporaryFolder } from "../src/testing/programs.ts";
import { Audit, randomFrom } from "./testing/audit.ts";
import { startServer } from "./testing/server.ts";

const KILLS = Number(process.env.OXBOW_TEST_KILLS ?? 4);

test(`${KILLS} SIGKILLs lose nothing and repeat nothing`, {
  timeout: 60_000 + KILLS * 15_000,
}, async () => {
  const server = await startServer("--data", temporaryFolder(), "--limits", "off");
  const audit = new Audit([server.url, server.url, server.url]);
  const random = randomFrom(1848);
  audit.start(3);

  for (let kill = 0; kill < KILLS; kill++) {
    await audit.afterAcknowledgements(1 + random(120));
    await sleep(random(8));
    await server.stop("SIGKILL");
    await server.start();
  }

  const control = await startServer("--limits", "off");
  console.log(`${KILLS} kills, ${await audit.verify(control.url)}`);
});
