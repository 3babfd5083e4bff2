/** How long background work may hold the event loop before sockets get a turn. */
const SLICE_MS = 1;
/** Or this share of the time that it has waited, if that is more, so a busy server still does it. */
const SHARE_OF_WAIT = 0.25;

const waiting: (() => void)[] = [];
let scheduled = false;

/**
 * Await this between pieces of long work. All rooms share one queue, and only a slice of it runs
 * in each turn of the event loop.
 */
export function yieldToEventLoop(): Promise<void> {
  return new Promise((resume) => {
    waiting.push(resume);
    if (!scheduled) setImmediate(runSlice, performance.now());
    scheduled = true;
  });
}

async function runSlice(since: number): Promise<void> {
  const now = performance.now();
  const end = now + Math.max(SLICE_MS, (now - since) * SHARE_OF_WAIT);
  while (waiting.length > 0 && performance.now() < end) {
    waiting.shift()?.();
    // Lets the resumed piece run, so that its time counts.
    await undefined;
  }
  scheduled = waiting.length > 0;
  if (scheduled) setImmediate(runSlice, performance.now());
}
