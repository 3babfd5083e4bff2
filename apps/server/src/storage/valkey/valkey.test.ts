import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startFlakyLink } from "../../testing/flaky-link.ts";
import { freePort } from "../../testing/programs.ts";
import { askValkey, startValkey, startValkeyCluster, VALKEY } from "../../testing/valkey.ts";
import { entry, fill, later } from "../testing/entries.ts";
import { ValkeyStorage } from "./valkey.ts";

async function open(url: string, replicas = 0) {
  const logger = { debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const storage = await ValkeyStorage.open(url, logger, replicas);
  onTestFinished(() => storage.close());
  return Object.assign(storage, { logger });
}

/** A network between a node and Valkey that can fail. */
async function linkTo(port: number) {
  const link = { url: "", loseAnswer: false, loseNews: false, down: false };
  const server = createServer((node: Socket) => {
    const valkey = connect(port, "127.0.0.1");
    let appended = false;
    node.on("data", (data) => {
      appended ||= data.includes("precious");
      if (!link.down) valkey.write(data);
    });
    valkey.on("data", (data) => {
      if (link.loseAnswer && appended) {
        link.loseAnswer = false;
        node.destroy();
      } else if (!(link.loseNews && data.includes("message"))) node.write(data);
    });
    node.on("error", String).on("close", () => valkey.destroy());
    valkey.on("error", String).on("close", () => node.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  link.url = `redis://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return link;
}

describe.skipIf(!VALKEY)("the Valkey storage", () => {
  test("finds out what became of an append whose answer was lost", async () => {
    const link = await linkTo((await startValkey()).port);
    const storage = await open(link.url);
    await fill(storage, "ROOM", 1);
    link.loseAnswer = true;
    expect(await storage.append("ROOM", entry(2, "precious"), later())).toBe(true);
    expect(link.loseAnswer).toBe(false);
    expect(await storage.read("ROOM", 1)).toMatchObject([entry(2, "precious")]);
  });

  test("catches up on lost news, and counts a silent node's members absent", async () => {
    const { port } = await startValkey();
    const [deaf, mute] = [await linkTo(port), await linkTo(port)];
    const [follower, writer] = [await open(deaf.url), await open(mute.url)];
    const heard = { version: 0, present: [] as string[] };
    await fill(writer, "ROOM", 1);
    writer.enter("ROOM", "ann");
    follower.follow("ROOM", {
      onVersion: (version) => (heard.version = version),
      onPresence: () => follower.present("ROOM").then((ids) => (heard.present = ids), String),
    });
    await expect.poll(() => heard).toEqual({ version: 1, present: ["ann"] });

    deaf.loseNews = true;
    await writer.append("ROOM", entry(2), later());
    mute.down = true;
    await expect.poll(() => heard).toEqual({ version: 2, present: [] });
    mute.down = false;
    await expect.poll(() => heard.present).toEqual(["ann"]);
  });

  test("fails while Valkey is away, and then has everything", async () => {
    const valkey = await startValkey();
    const storage = await open(valkey.url);
    await fill(storage, "ROOM", 2);
    await valkey.kill();
    await expect.poll(() => storage.logger.error.mock.calls).toEqual([["Valkey is away"]]);
    await expect(storage.checkHealth()).rejects.toThrow();
    await expect(storage.append("ROOM", entry(3), later())).rejects.toThrow();
    await valkey.start();
    await expect.poll(() => storage.read("ROOM", 0)).toMatchObject([entry(1), entry(2)]);
    await storage.checkHealth();
  });

  test("neither reads nor appends after an entry that it does not have", async () => {
    const storage = await open((await startValkey()).url);
    await storage.append("ROOM", { ...entry(1), id: "kept" }, later());
    expect(await storage.append("ROOM", entry(2), later(), "lost")).toBe(false);
    expect(await storage.read("ROOM", 1, "lost")).toBeNull();
    expect(await storage.read("ROOM", 2, "lost")).toBeNull();
    await storage.saveSnapshot("ROOM", { version: 2, state: "lost" });
    await storage.saveSnapshot("ROOM", { version: 1, id: "lost", state: "lost" });
    expect(await storage.loadSnapshot("ROOM")).toBeNull();
    await storage.saveSnapshot("ROOM", { version: 1, id: "kept", state: "kept" });
    expect(await storage.loadSnapshot("ROOM")).toEqual({ version: 1, state: "kept" });
    expect(await storage.read("ROOM", 1, "kept")).toEqual([]);
    expect(await storage.append("ROOM", entry(2), later(), "kept")).toBe(true);
  });

  test("neither confirms nor shows an entry that its replica lacks", async () => {
    const primary = await startValkey("--repl-diskless-sync-delay", "0");
    const replica = await startValkey("--replicaof", "127.0.0.1", `${primary.port}`);
    await expect.poll(() => askValkey(replica.url, "info")).toContain("master_link_status:up");
    const [writer, reader] = [await open(primary.url, 1), await open(primary.url, 1)];
    await fill(writer, "ROOM", 1);
    replica.signal("SIGSTOP");
    await expect(writer.append("ROOM", entry(2), later())).rejects.toThrow("0 of the 1 replicas");
    await expect(reader.read("ROOM", 1)).rejects.toThrow("0 of the 1 replicas");
    expect(await (await open(primary.url)).read("ROOM", 1)).toMatchObject([entry(2)]);
    replica.signal("SIGCONT");
    await expect.poll(() => reader.read("ROOM", 1)).toMatchObject([entry(2)]);
  });

  test("spreads rooms over a cluster's shards, and tells each room's news to its own", async () => {
    const { url, shards } = await startValkeyCluster(0);
    const [writer, follower] = [await open(url), await open(url)];
    const codes = Array.from({ length: 30 }, (_, index) => `ROOM${index}`);
    const heard = new Set<string>();
    for (const code of codes) {
      follower.follow(code, {
        onVersion: (version) => version && heard.add(code),
        onPresence() {},
      });
      await fill(writer, code, 1);
    }
    await expect.poll(() => heard.size).toBe(30);
    for (const { primary } of shards) {
      const rooms = (await primary.ask("keys", "oxbow:{*}")) as string[];
      const channels = (await primary.ask("pubsub", "shardchannels")) as string[];
      expect(rooms.length).toBeGreaterThan(3);
      expect(channels.sort()).toEqual(rooms.sort());
    }
  });

  test("moves an expiry once, however many nodes bring the new term", async () => {
    const { url } = await startValkey();
    const [one, other] = [await open(url), await open(url)];
    const day = 86_400_000;
    await one.setTerm(30 * day, 1000);
    await one.append("OLD", entry(1), Date.now() + 28 * day);
    await one.setTerm(7 * day, 1000);
    await one.append("NEW", entry(1), Date.now() + 7 * day);
    // As for a node that began before the first had finished.
    await askValkey(url, "set", "oxbow:term", 30 * day);
    await other.setTerm(7 * day, 1000);
    const daysLeft = async (code: string) =>
      Math.round(Number(await askValkey(url, "pttl", `oxbow:{${code}}:entries`)) / day);
    expect([await daysLeft("OLD"), await daysLeft("NEW")]).toEqual([5, 7]);
  });

  test("upgrades layout 1, whose replays last until they are moved", async () => {
    const { port, url } = await startValkey();
    const admin = new Redis(port, "127.0.0.1");
    onTestFinished(() => admin.disconnect());
    await admin.set("oxbow:format", 1);
    await admin.hset("oxbow:{ROOM}", { version: 1, "replay:1": "first", "replay:2": "second" });
    const storage = await open(url);
    expect(await admin.get("oxbow:format")).toBe("2");
    expect(await storage.loadOldReplay("ROOM", 1)).toBe("first");
    await storage.deleteOldReplay("ROOM", 1);
    expect(await admin.hgetall("oxbow:{ROOM}")).toEqual({ version: "1", "replay:2": "second" });
  });

  test("warns of settings that lose games", async () => {
    const { url } = await startValkey("--appendonly", "no", "--maxmemory-policy", "allkeys-lru");
    expect((await open(url)).logger.warn.mock.calls.join()).toMatch(/appendonly yes.*noeviction/);
    expect((await open((await startValkey()).url)).logger.warn).not.toHaveBeenCalled();
  });

  test("refuses a Redis before 6.2, naming the version needed", async () => {
    const link = await startFlakyLink((await startValkey()).port);
    const openAs = (version: string) => {
      link.settings.rewrite = (text) =>
        text.replace(/(?<=redis_version:)\S+/, (real) => version.padEnd(real.length));
      return open(link.url.replace("http", "redis"));
    };
    await expect(openAs("6.0.9")).rejects.toThrow("is Redis 6.0.9. Oxbow needs Redis 6.2");
    await openAs("6.2.0");
    await openAs("10.0");
  });

  test("says why it cannot start, without the password", async () => {
    const { port } = await startValkey("--requirepass", "right");
    const wrong = await open(`redis://:guess@127.0.0.1:${port}`).catch(String);
    expect(wrong).toMatch(`Cannot use Valkey at 127.0.0.1:${port} (WRONGPASS`);
    expect(wrong).not.toMatch("guess");
    await expect(open(`redis://127.0.0.1:${await freePort()}`)).rejects.toThrow("ECONNREFUSED");

    const admin = new Redis(port, "127.0.0.1", { password: "right" });
    await admin.set("oxbow:format", 3);
    await expect(open(`valkey://:right@127.0.0.1:${port}`)).rejects.toThrow("newer Oxbow");
    expect(await admin.keys("*")).toEqual(["oxbow:format"]);
    await admin.quit();
  });
});

test.each(["rediss", "valkeys"])("%s:// names its host in the TLS greeting", async (scheme) => {
  const names = new Set<string>();
  const server = createTlsServer({
    SNICallback(name, answer) {
      names.add(name);
      answer(new Error("No certificate."));
    },
  });
  await once(server.listen(0, "localhost"), "listening");
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  await expect(open(`${scheme}://localhost:${port}`)).rejects.toThrow("Cannot use Valkey");
  expect([...names]).toEqual(["localhost"]);
});
