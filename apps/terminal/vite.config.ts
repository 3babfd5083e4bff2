import { defineConfig } from "vitest/config";

export default defineConfig({
  build: { ssr: "src/main.ts", target: "node20" },
  // Everything is bundled, so an install needs nothing else.
  ssr: { noExternal: process.env.VITEST ? undefined : true },
  test: { testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 30_000 } } },
});
