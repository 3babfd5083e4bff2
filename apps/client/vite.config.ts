import { compression } from "vite-plugin-compression2";
import { defineConfig } from "vitest/config";

const server = `http://127.0.0.1:${process.env.OXBOW_PORT ?? process.env.PORT ?? 3000}`;

export default defineConfig({
  // Relative to the page's <base>, so that one build serves under any path.
  base: "./",
  // The server sends these files as they are.
  plugins: [compression({ include: /\.(js|css|svg)$/ })],
  build: {
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  server: { proxy: { "/api": { target: server }, "/socket.io": { target: server, ws: true } } },
  test: { include: ["src/**/*.test.{ts,tsx}"] },
});
