import { mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hostRoom, OPEN_COUNTRY, ROOT, run, scratchFolder, serve } from "./testing/programs.ts";

test("the manual's bot finishes a race, with only socket.io-client installed", async () => {
  const [, source] = readFileSync(join(ROOT, "docs/bots.md"), "utf8").match(/```js\n(.*?)```/s);
  const folder = scratchFolder();
  const library = "node_modules/socket.io-client";
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(
    realpathSync(join(ROOT, "apps/terminal", library)),
    join(folder, library),
    "junction",
  );
  writeFileSync(join(folder, "bot.mjs"), source);

  const host = await hostRoom((await serve()).url, { map: OPEN_COUNTRY }, { role: "spectator" });
  const bot = run(join(folder, "bot.mjs"), host.link);
  await host.sees(({ members }) => Object.values(members).filter((m) => m.connected).length === 2);
  await host.send({ type: "start" });
  expect([await bot.exit, bot.out, bot.err]).toEqual([0, "Finished in place 1.\n", ""]);
  await host.sees(({ wagons }) => Object.values(wagons)[0].status === "arrived");
});
