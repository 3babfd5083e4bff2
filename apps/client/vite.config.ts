import { compression } from "vite-plugin-compression2";
import { defineConfig } from "vitest/config";
// biome-ignore lint/style/noRestrictedImports: by its package's name, Node would have to load TypeScript.
import { precompileMessages } from "../../packages/messages/src/vite.ts";
import { holdBrowserFloor } from "./floor/plugin.ts";

const server = `http://127.0.0.1:${process.env.OXBOW_PORT ?? process.env.PORT ?? 3000}`;

/**
 * One file for each language and layer, so that a page fetches its messages in two or three. The
 * maps' words and the race's are apart, since the home page needs the first and not the second.
 */
function catalogueChunk(id: string): string | null {
  const [, language, layer, part] = /\/catalogues\/(.+)\/(.+)\/(\w+)\.json$/.exec(id) ?? [];
  if (!layer || ["terminal", "history", "debrief", "preview"].includes(`${part}`)) return null;
  if (layer !== "common") return `messages-${language}-${part === "map" ? "maps" : layer}`;
  return `messages-${language}-${part === "race" || part === "gazette" ? "race" : layer}`;
}

export default defineConfig({
  // Relative to the page's <base>, so that one build serves under any path.
  base: "./",
  plugins: [
    precompileMessages(),
    holdBrowserFloor(),
    // The server sends these files as they are.
    compression({ include: /\.(js|css|svg)$/ }),
  ],
  build: {
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    // One stylesheet, so that a screen looks the same however it was reached.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // Fewer, larger files compress better and take fewer requests.
        codeSplitting: {
          groups: [
            { name: catalogueChunk },
            { name: "app", tags: ["$initial"] },
            // A group takes its imports along, so what the home page's demo shares is claimed first.
            {
              name: "canvas",
              test: /src\/canvas\/|core\/(trade|teams)|ui\/art\/(frontier|paper|wheel)/,
            },
            // What both the demo and a race need of the trail's rules.
            {
              name: "rules",
              test: /engine\/src\/games\/trail\/(state|view|narrow|wagon\/(shopping|plan|preview|prompt)|skill\/(hunt|raft)|week\/(events|rumours))\.ts/,
            },
            {
              name: "panels",
              test: /src\/ui\/(panels|scenes|controls\/(?!QrCode))|room\/RoomMenu/,
            },
          ],
        },
      },
    },
  },
  server: { proxy: { "/api": { target: server }, "/socket.io": { target: server, ws: true } } },
  test: { include: ["{src,floor}/**/*.test.{ts,tsx}"], testTimeout: 60_000 },
});
