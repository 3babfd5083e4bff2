import { type ChildProcess, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { onTestFinished } from "vitest";

/**
 * The path of the first of these programs that is installed. Without one, the tests that need it
 * are skipped and say so, unless `OXBOW_TEST_ALL` requires them.
 */
export function findProgram(names: string[], tests: string) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = paths.find((path) => existsSync(path));
  if (found) return found;
  const why = `${names.join(" or ")} is not installed`;
  if (process.env.OXBOW_TEST_ALL) throw new Error(`The ${tests} are required, but ${why}.`);
  process.stderr.write(`SKIPPED the ${tests}: ${why}.\n`);
  return "";
}

/** Removed when the test ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "oxbow-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Below the range that the system hands out, where another test could get it before it is used. */
export async function freePort(): Promise<number> {
  const port = randomInt(11_000, 32_000);
  // The UDP port of that number stays held, so that no test in any process is given it again.
  const claim = createSocket("udp4").unref();
  const server = createServer();
  try {
    await once(claim.bind(port, "127.0.0.1"), "listening");
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch {
    claim.close();
    return freePort();
  }
  await once(server.close(), "close");
  return port;
}

/** A child process whose output is kept. */
export class Program {
  readonly child: ChildProcess;
  readonly exited: Promise<number | null>;
  stdout = "";
  stderr = "";

  constructor(command: string, args: string[], env = process.env) {
    this.child = spawn(command, args, { env, stdio: ["ignore", "pipe", "pipe"] });
    this.exited = once(this.child, "close").then(([code]) => code);
    for (const stream of ["stdout", "stderr"] as const) {
      this.child[stream]?.setEncoding("utf8").on("data", (text) => {
        this[stream] += text;
        this.child.emit("output");
      });
    }
  }

  /** Rejects if the program ends first. */
  async printed(pattern: RegExp) {
    const ended = this.exited.then(() => "ended");
    for (;;) {
      const match = pattern.exec(this.stdout + this.stderr);
      if (match) return match;
      if ((await Promise.race([once(this.child, "output"), ended])) === "ended") {
        throw new Error(`Ended without printing ${pattern}:\n${this.stdout}${this.stderr}`);
      }
    }
  }

  stop(signal: NodeJS.Signals = "SIGKILL") {
    this.child.kill(signal);
    return this.exited;
  }
}

/** Runs until the test ends, at the latest. */
export function runProgram(command: string, args: string[], env = process.env) {
  const program = new Program(command, args, env);
  onTestFinished(async () => void (await program.stop()));
  return program;
}
