import { Client, type Room } from "@colyseus/sdk";
import type { Host } from "../src/hosts/host.ts";
import { startServer } from "../src/hosts/process.ts";
import { Arrivals, turnOf } from "../src/load/arrivals.ts";

export async function startColyseus(): Promise<Host> {
  const server = await startServer(new URL("./colyseus-server.js", import.meta.url));
  const client = new Client(server.url);
  return {
    server,
    async open({ setup }) {
      const arrivals = new Arrivals(setup.racers);
      const rooms: Room[] = [];
      for (let seat = 0; seat < setup.racers; seat++) {
        const room = rooms[0]
          ? await client.joinById(rooms[0].roomId, { seat })
          : await client.create("trail", { ...setup, seat });
        room.reconnection.enabled = false;
        room.onStateChange((state) => arrivals.note(seat, turnOf(state)));
        rooms.push(room);
      }
      await arrivals.allAt(1);
      return {
        arrivals,
        send: ({ seat, command }) => rooms[seat]?.send("command", command),
        views: async () => rooms.map(viewIn),
        close: async () => void (await Promise.all(rooms.map((room) => room.leave()))),
      };
    },
  };
}

function viewIn({ state }: Room): object {
  const unbox = (_key: string, value: { boxed?: unknown }): unknown => value?.boxed ?? value;
  const { sights, ...shared } = JSON.parse(JSON.stringify(state), unbox);
  const [own, ...others] = Object.values<object>(sights);
  if (others.length > 0) throw new Error("Colyseus showed a racer another's map.");
  return { ...shared, ...own };
}
