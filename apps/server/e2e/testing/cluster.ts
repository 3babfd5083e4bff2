import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";
import { startValkey } from "../../src/testing/valkey.ts";
import { startServer } from "./server.ts";

export async function startCluster(size: number, ...flags: string[]) {
  const valkey = await startValkey();
  const nodes = await Promise.all(
    Array.from({ length: size }, () => startServer("--valkey", valkey.url, ...flags)),
  );
  return { valkey, nodes, urls: nodes.map((node) => node.url) };
}

/** A load balancer that sends each connection to the first of these ports that takes it. */
export async function startBalancer(ports: number[]) {
  function forward(client: Socket, [port, ...others]: number[]) {
    if (port === undefined) return client.destroy();
    const tryNext = () => forward(client, others);
    const node = connect({ port, host: "127.0.0.1", noDelay: true }).once("error", tryNext);
    return node.once("connect", () => {
      node.off("error", tryNext).on("error", () => client.destroy());
      client
        .on("close", () => node.destroy())
        .pipe(node)
        .pipe(client);
    });
  }
  const server = createServer({ noDelay: true }, (client) =>
    forward(client.on("error", String), ports),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
