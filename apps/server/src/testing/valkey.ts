import { findProgram, freePort, type Program, runProgram, temporaryFolder } from "./programs.ts";

export const VALKEY = findProgram(["valkey-server", "redis-server"], "Valkey and cluster tests");

/** A Valkey of the test's own, set up as the hosting page advises. */
export async function startValkey(...extraFlags: string[]) {
  const port = await freePort();
  const flags = ["--port", `${port}`, "--bind", "127.0.0.1", "--dir", temporaryFolder()];
  const durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""];
  let program: Program;
  const valkey = {
    port,
    url: `redis://127.0.0.1:${port}`,
    async start() {
      program = runProgram(VALKEY, [...flags, ...durable, ...extraFlags]);
      await program.printed(/Ready to accept connections/);
    },
    kill: () => program.stop(),
    signal: (signal: NodeJS.Signals) => program.child.kill(signal),
  };
  await valkey.start();
  return valkey;
}
