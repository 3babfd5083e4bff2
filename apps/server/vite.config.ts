import { defineConfig } from "vitest/config";

export default defineConfig({
  build: {
    ssr: "src/main.ts",
    target: "node20",
    license: { fileName: "licenses.md" },
    rolldownOptions: { output: { chunkFileNames: "[name].js" } },
  },
  // An install then needs only libsql, which is native code.
  ssr: { noExternal: process.env.VITEST ? undefined : true, external: ["libsql"] },
  test: { testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 20_000 } } },
});
