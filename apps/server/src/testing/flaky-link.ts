import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { onTestFinished } from "vitest";

/** A relay to a test's own server, which can delay, alter, cut or silently swallow what it carries. */
export async function startFlakyLink(port: number, nextDelay = () => 0) {
  const ends = new Set<Socket>();
  const muted = new Set<Socket>();
  const settings = { blockWebSockets: false, rewrite: (text: string) => text };

  function carry(from: Socket, to: Socket) {
    let carried = Promise.resolve();
    ends.add(from.setNoDelay());
    from.on("data", (chunk) => {
      if (settings.blockWebSockets && chunk.includes("transport=websocket"))
        return void from.destroy();
      const wait = nextDelay();
      carried = carried.then(async () => {
        if (wait > 0) await delay(wait);
        if (!muted.has(from)) to.write(settings.rewrite(chunk.toString("latin1")), "latin1");
      });
    });
    from.on("error", () => {});
    from.on("close", () => {
      ends.delete(from);
      carried.then(() => to.destroy());
    });
  }

  const relay = createServer((client) => {
    const server = connect(port, "127.0.0.1");
    carry(client, server);
    carry(server, client);
  });
  const cut = () => {
    for (const end of ends) end.destroy();
  };
  onTestFinished(() => {
    relay.close();
    cut();
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    settings,
    cut,
    /** The connections that are open now carry nothing more, without closing. */
    mute() {
      for (const end of ends) muted.add(end);
    },
  };
}
