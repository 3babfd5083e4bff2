import { defineConfig } from "vite";

// Bundles the simulator.
export default defineConfig({
  build: { ssr: "src/simulate/main.ts", target: "node20" },
  ssr: { noExternal: true },
});
