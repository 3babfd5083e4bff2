import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../src/testing/programs.ts";

const ROOT = join(import.meta.dirname, "../../..");

/** A folder, an import that it may make, and those that it may not. */
const RULES = [
  ["packages/engine/src", "immer", "@oxbow/protocol", "node:fs", "../../bots/src/index.ts"],
  ["packages/protocol/src", "@oxbow/engine", "@oxbow/sdk", "@oxbow/engine/src/index.ts"],
  ["packages/sdk/src", "@oxbow/protocol", "@oxbow/bots", "@oxbow/server"],
  ["packages/bots/src", "@oxbow/engine", "@oxbow/sdk", "../../../apps/server/src/main.ts"],
  ["apps/server/src", "./journal/memory.ts", "@oxbow/client", "../../client/src/main.tsx"],
  ["apps/server/src/http", "../journal/journal.ts", "../journal/memory.ts", "@oxbow/terminal"],
  ["apps/server/src/socket", "../rooms/room.ts", "../journal/sqlite/sqlite.ts"],
  ["apps/server/src/rooms", "@oxbow/bots", "../journal/memory.ts", "../http/app.ts", "socket.io"],
  ["apps/server/src/journal", "@oxbow/protocol", "../rooms/room.ts"],
  ["apps/terminal/src", "@oxbow/sdk", "socket.io-client", "@oxbow/server"],
  ["apps/client/src/store", "@oxbow/sdk", "socket.io-client", "@oxbow/sdk/src/http.ts"],
  ["apps/client/src/map", "../store/room.ts", "@oxbow/sdk"],
  ["apps/client/src/panels", "@oxbow/engine", "@oxbow/sdk"],
];

test("lint refuses every import that runs the wrong way, and no other", () => {
  const workspace = temporaryFolder();
  const { $schema, vcs, ...config } = JSON.parse(readFileSync(join(ROOT, "biome.json"), "utf8"));
  writeFileSync(join(workspace, "biome.json"), JSON.stringify(config));
  const forbidden: string[] = [];
  for (const [folder, ...imports] of RULES) {
    for (const [index, source] of imports.entries()) {
      const file = `${folder}/import-${index}.ts`;
      mkdirSync(dirname(join(workspace, file)), { recursive: true });
      writeFileSync(join(workspace, file), `import { a } from "${source}";\nexport const b = a;\n`);
      if (index > 0) forbidden.push(file);
    }
  }

  const biome = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
  const flags = ["lint", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, [biome, ...flags], { cwd: workspace });
  const errors = `${stdout}`.matchAll(
    /::error title=\S+noRestrictedImports,file=\S*?((?:apps|packages)\/[^,]+)/g,
  );
  expect(new Set([...errors].map((error) => error[1]))).toEqual(new Set(forbidden));
});
