import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/testing/browser.ts";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.test.ts",
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: await launchOptions(), actionTimeout: 30_000 },
});
