/// <reference lib="dom" />
import type { Locator, Page } from "playwright-core";

declare const scheduler: { postTask(task: () => void, options: object): Promise<void> };

/** A tap whose effect has not shown by then is taken to have had none. */
const NO_EFFECT_MS = 3000;

/** From the finger lifting, in ms. */
export interface TapTime {
  /** Until the page's own thread has painted the effect. */
  painted: number;
  /** Until its pixels are filled in too. */
  shown: number;
  /** Until the map, which may follow a frame later, is painted too. */
  withMap: number;
}

/** As shares of an element's width and height. */
export interface Spot {
  x: number;
  y: number;
}

/** Taps, and waits for a change in the `watched` elements. Null if there is none. */
export async function timeTap(
  page: Page,
  target: Locator,
  watched: string,
  spot: Spot = { x: 0.5, y: 0.5 },
): Promise<TapTime | null> {
  // Playwright's own tap runs checks in the page, which would be timed too.
  await target.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  const timing = await page.evaluateHandle(watchForTap, { watched, giveUpMs: NO_EFFECT_MS });
  await page.touchscreen.tap(x + width * spot.x, y + height * spot.y);
  return timing.evaluate(({ time }) => time);
}

/** Runs in the page. The promise is wrapped, or Playwright would wait for it. */
function watchForTap(options: { watched: string; giveUpMs: number }): {
  time: Promise<TapTime | null>;
} {
  const read = (): string =>
    Array.from(document.querySelectorAll(options.watched), (part) => part.outerHTML).join();
  const wait = (ms: number): Promise<null> => new Promise((done) => setTimeout(done, ms, null));

  async function time(): Promise<TapTime | null> {
    const { timeStamp: lifted } = await new Promise<Event>((done) =>
      addEventListener("pointerup", done, { once: true, capture: true }),
    );
    // Queued from a frame's callback, it runs once that frame is painted. A timer would also wait for later work.
    const afterPaint = async (): Promise<number> => {
      await scheduler.postTask(() => {}, { priority: "user-blocking" });
      return performance.now() - lifted;
    };
    const before = read();
    const changed = new Promise<true>((done) => {
      const observer = new MutationObserver(() => {
        if (read() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => done(true));
      });
      observer.observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      });
    });
    let mapPainted = 0;
    const draws = new MutationObserver(async () => {
      draws.disconnect();
      mapPainted = await afterPaint();
    });
    draws.observe(document.body, { subtree: true, attributeFilter: ["data-square-size"] });
    // The browser's own figure runs on to the pixels, but only for the tap's first frame.
    let presented = 0;
    const events = new PerformanceObserver((list) => {
      for (const { startTime, duration } of list.getEntries()) {
        if (startTime === lifted) presented = Math.max(presented, duration);
      }
    });
    events.observe({ type: "event", durationThreshold: 16 } as PerformanceObserverInit);
    if (!(await Promise.race([changed, wait(options.giveUpMs)]))) return null;
    const painted = await afterPaint();
    await wait(300);
    events.disconnect();
    draws.disconnect();
    const shown = Math.max(painted, presented);
    return { painted, shown, withMap: Math.max(shown, mapPainted) };
  }
  return { time: time() };
}
