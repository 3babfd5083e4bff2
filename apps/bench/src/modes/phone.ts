import { chromium, type Locator, type Page } from "playwright-core";
import { sdkClient } from "../hosts/clients.ts";
import { withHost } from "../hosts/host.ts";
import { startOxbow } from "../hosts/oxbow.ts";
import { type Spot, type TapTime, timeTap } from "../load/taps.ts";
import { median, percentile, progress, type Report } from "../report.ts";

export interface PhoneOptions {
  slowdown: number;
  races: number;
  browser: string;
}

const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
/** Fewer than any wagon needs to finish. */
const TURNS = 6;

type Tap = (kind: string, target: Locator, watched: string, spot?: Spot) => Promise<void>;

/** Plays "Play now" by touch, with the scenes on. */
export function phone(options: PhoneOptions): Promise<Report> {
  return withHost(startOxbow("sqlite", sdkClient), async ({ server }) => {
    const browser = await chromium.launch({
      executablePath: options.browser,
      args: ["--disable-gpu", "--no-proxy-server"],
    });
    const times = new Map<string, TapTime[]>();
    let withoutEffect = 0;
    try {
      for (let race = 1; race <= options.races; race++) {
        const page = await browser.newPage({ ...PHONE, locale: "en" });
        const devtools = await page.context().newCDPSession(page);
        await devtools.send("Emulation.setCPUThrottlingRate", { rate: options.slowdown });
        await page.goto(server.url);
        await page.getByRole("button", { name: /^Play now/ }).tap();
        const tap: Tap = async (kind, target, watched, spot) => {
          const time = await timeTap(page, target, watched, spot);
          if (time) times.set(kind, [...(times.get(kind) ?? []), time]);
          else withoutEffect++;
        };
        for (let turn = 1; turn <= TURNS; turn++) await playTurn(page, turn, tap);
        await page.close();
        progress(`race ${race} of ${options.races}`);
      }
    } finally {
      await browser.close();
    }
    const all = rowOf([...times.values()].flat());
    const rows = Object.fromEntries([...times].map(([kind, list]) => [kind, rowOf(list)]));
    return { rows: { ...rows, All: all }, summary: { tapP95Ms: all.p95Ms, withoutEffect } };
  });
}

function rowOf(times: TapTime[]): Record<string, number> & { p95Ms: number } {
  const shown = times.map((time) => time.shown);
  const painted = times.map((time) => time.painted);
  return {
    taps: times.length,
    medianMs: median(shown),
    p95Ms: percentile(shown, 0.95),
    paintedMedianMs: median(painted),
    paintedP95Ms: percentile(painted, 0.95),
    withMapMedianMs: median(times.map((time) => time.withMap)),
  };
}

async function playTurn(page: Page, turn: number, tap: Tap): Promise<void> {
  await page.getByTestId("turn").getByText(`${turn}`, { exact: true }).waitFor();
  await page.getByTestId("scene").waitFor({ state: "hidden" });
  await page.locator("[data-testid=map][data-moving=false]").waitFor();

  const tab = page.getByRole("button", { name: "Wagon", exact: true });
  for (const _ of ["open", "close"]) await tap("A panel", tab, "[aria-expanded=true]");
  // Cards fold the other orders away.
  const more = page.locator(".orders-folded .orders-unfold");
  if (await more.isVisible()) await tap("A panel", more, ".orders-unfold");
  for (const name of [/^Rest/, /^Hunt/, /^Travel/]) {
    const action = page.locator(".orders-actions").getByRole("button", { name });
    await tap("An action", action, ".orders-actions [aria-pressed=true]");
  }
  for (const name of [/^Steady/, /^Strenuous/]) {
    await tap("A pace", page.getByRole("radio", { name }), ".orders-options .chosen");
  }
  const west = { x: 0.15, y: turn % 2 === 0 ? 0.3 : 0.6 };
  await tap("A square", page.getByTestId("map"), ".orders", west);
  await tap("The order", page.getByTestId("confirm"), "[data-testid=confirm]");
}
