import { test as base, expect } from "@playwright/test";
import { PLAIN_HOST } from "./browser.ts";
import { startServer } from "./server.ts";

export { expect };

export const DESKTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server.url),

  /** Patterns of the console errors that a test brings about on purpose. */
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  expectedErrors: ({}, use) => use([]),

  /**
   * `await device(PHONE)` is a page in a browser context of its own.
   * A console error there, or a request to another origin, fails the test.
   */
  async device({ browser, baseURL, expectedErrors }, use) {
    const contexts = [];
    const errors = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({
        baseURL,
        reducedMotion: "reduce",
        ...DESKTOP,
        ...options,
      });
      contexts.push(context);
      watch(context, new URL(options.baseURL ?? baseURL), errors);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors.filter((text) => !expectedErrors.some((shape) => shape.test(text)))).toEqual([]);
  },

  page: async ({ device }, use) => use(await device()),
});

function watch(context, home, errors) {
  function checkOrigin(url) {
    const { protocol, hostname, port } = new URL(url);
    const ours = [home.hostname, PLAIN_HOST].includes(hostname) && port === home.port;
    if (protocol !== "blob:" && !ours) errors.push(`A request left our origin: ${url}`);
  }
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (thrown) => errors.push(thrown.error().stack));
  context.on("request", (request) => checkOrigin(request.url()));
  context.on("page", (page) => page.on("websocket", (socket) => checkOrigin(socket.url())));
}
