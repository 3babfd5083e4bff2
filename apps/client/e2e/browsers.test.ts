import { writeFile } from "node:fs/promises";
import { POLYFILLED } from "../floor/scripts.ts";
import { findProgram } from "./testing/browser.ts";
import { expect, test } from "./testing/fixtures.ts";
import {
  fromPlaywright,
  startFirefox,
  startOldFirefox,
  startWebKit,
} from "./testing/other-browsers.ts";
import { drive, makeRoom, SHORT_MAP } from "./testing/rooms.ts";
import { startSlowProxy } from "./testing/slow-proxy.ts";

const { OXBOW_TEST_ALL, OXBOW_TEST_OLD_FIREFOX } = process.env;

test("Chromium plays a race without the features that are polyfilled", async ({ server, page }) => {
  const paths = POLYFILLED.map((name) => name.replace(/^\./, "Array.prototype."));
  await page.addInitScript(paths.map((path) => `delete ${path};`).join(""));
  await page.goto("");
  await expect(page.getByTestId("map")).toBeAttached();
  for (const path of paths) expect(await page.evaluate(`typeof ${path}`), path).toBe("function");
  await play(server, fromPlaywright(page));
});

test("Firefox plays a race", async ({ server }) => {
  test.skip(!OXBOW_TEST_ALL, "Set OXBOW_TEST_ALL to play in Firefox.");
  await play(server, await startFirefox(findProgram("firefox-esr", "firefox")));
});

test("Firefox 102 plays a race", async ({ server }) => {
  test.skip(!OXBOW_TEST_OLD_FIREFOX, "OXBOW_TEST_OLD_FIREFOX names no folder.");
  await play(server, await startOldFirefox(OXBOW_TEST_OLD_FIREFOX));
});

test("WebKit plays a race", async ({ server }) => {
  test.skip(!OXBOW_TEST_ALL, "Set OXBOW_TEST_ALL to play in WebKit.");
  await play(server, await startWebKit());
});

test("WebKit waits for a slow stylesheet, and does not reload", async ({ server }) => {
  test.skip(!OXBOW_TEST_ALL, "Set OXBOW_TEST_ALL to play in WebKit.");
  const proxy = await startSlowProxy(server, /\.css$/);
  const browser = await startWebKit();
  try {
    await browser.open(proxy.url);
    const howHomeCame = () =>
      browser.evaluate(
        () => document.querySelector(".home") && performance.getEntriesByType("navigation")[0].type,
      );
    await expect.poll(howHomeCame).toBe("navigate");
  } finally {
    await browser.close();
    proxy.stop();
  }
});

async function play(server, browser) {
  try {
    await raceFromInvitation(server, browser);
    await lookAtSettings(server, browser);
  } finally {
    await browser.close();
  }
}

/** Presses only the main button, so that no change to the rules matters here. */
async function raceFromInvitation(server, browser) {
  const seat = await makeRoom(server, { map: SHORT_MAP }, { role: "spectator" });
  const host = await drive(server, seat);
  await host.send({ type: "add-bot", level: "easy" });
  await browser.open(`${server.url}r/${host.code}`);
  await browser.evaluate(() => {
    window.thrown = [];
    addEventListener("error", ({ message }) => window.thrown.push(message));
    addEventListener("unhandledrejection", ({ reason }) => window.thrown.push(String(reason)));
  });
  await press(browser, '//button[.="Join the race"]');
  await host.until(({ members }) => Object.keys(members).length === 3);
  await host.send({ type: "start" });

  // One read a round: the turn on show while the main button can be pressed, or else the end.
  const stage = () =>
    browser.evaluate(() => {
      const ready = document.querySelector("[data-testid=confirm][aria-disabled=false]");
      if (ready) return document.querySelector("[data-testid=turn]").textContent;
      return document.querySelector(".podium") && "results";
    });
  for (let turn = 1; ; turn++) {
    await expect.poll(stage).toMatch(RegExp(`^(${turn}|results)$`));
    if ((await stage()) === "results") break;
    if (turn === 2) await look(browser, "race");
    await browser.click('//*[@data-testid="confirm"]');
  }
  expect(host.view.results).toHaveLength(2);
  await look(browser, "results");
  expect(await browser.evaluate(() => window.thrown)).toEqual([]);
  host.close();
}

async function lookAtSettings(server, browser) {
  const { code, id, token } = await makeRoom(server);
  await browser.open(`${server.url}r/${code}#${new URLSearchParams({ seat: token, id })}`);
  await press(browser, '//button[.="More settings"]');
  const ticks = () =>
    browser.evaluate(() => [
      ...new Set([...document.querySelectorAll(".toggle svg")].map((svg) => svg.clientWidth)),
    ]);
  await expect.poll(ticks).toEqual([28]);
  await look(browser, "settings");
}

function press(browser, path) {
  return expect(() => browser.click(path)).toPass({ timeout: 30_000 });
}

/** A fault of layout throws nothing, so this measures the page and leaves a picture of it. */
async function look(browser, name) {
  const faults = () =>
    browser.evaluate(() => {
      const { scrollWidth, clientWidth } = document.documentElement;
      const map = document.querySelector("[data-testid=map]");
      const finite = ({ effect }) => Number.isFinite(effect.getComputedTiming().endTime);
      return Object.entries({
        "it scrolls sideways": scrollWidth > clientWidth,
        "it says that the browser is too old": document.querySelector(".too-old").offsetHeight > 0,
        "the map is small or moving":
          map && (map.clientHeight < 200 || map.dataset.moving !== "false"),
        "it is still moving": document
          .getAnimations()
          .some((one) => finite(one) && one.playState === "running"),
      }).flatMap(([fault, found]) => (found ? [fault] : []));
    });
  await expect.poll(faults).toEqual([]);
  await writeFile(test.info().outputPath(`${name}.png`), await browser.screenshot());
}
