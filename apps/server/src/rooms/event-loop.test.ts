import { expect, onTestFinished, test, vi } from "vitest";
import { yieldToEventLoop } from "./event-loop.ts";

/** Does eight pieces of 5 ms beside sockets that take so long, and counts the event loop's turns. */
async function turnsTaken(socketsMs: number) {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  let turns = 0;
  const seenAt: number[] = [];
  const tick = () => {
    turns++;
    now += socketsMs;
    if (seenAt.length < 8) setImmediate(tick);
  };
  tick();
  const work = async () => {
    await yieldToEventLoop();
    now += 5;
    seenAt.push(turns);
  };
  await Promise.all(Array.from({ length: 8 }, work));
  return new Set(seenAt).size;
}

test("the event loop turns between long pieces of work, however many are waiting", async () => {
  expect(await turnsTaken(0)).toBe(8);
});

test("a server that is busy with sockets still gives the work its share", async () => {
  expect(await turnsTaken(80)).toBe(2);
});
