import { io } from "socket.io-client";
import { FINISHED, TurnTracker } from "../load/turn-tracker.ts";
import { commandId } from "./clients.ts";
import type { Host } from "./host.ts";
import { startServer } from "./process.ts";

/** What Oxbow sent besides its acks, for bare Socket.IO to imitate. */
export interface Traffic {
  patchesPerCommand: number;
  patchBytes: number;
}

export interface FloorSeat {
  roomId: number;
  commandsByTurn: number[];
}

/** With its frame's header. */
const ACK_BYTES = 2 + '4310[{"ok":true}]'.length;

export function trafficOf(commands: number, patches: number, bytes: number): Traffic {
  return {
    patchesPerCommand: patches / commands,
    patchBytes: Math.round((bytes - commands * ACK_BYTES) / patches),
  };
}

export async function startFloor(traffic: Traffic): Promise<Host> {
  const script = new URL("./floor-server.js", import.meta.url);
  const server = await startServer(script, [JSON.stringify(traffic)]);
  let opened = 0;
  return {
    server,
    async open({ setup, turns }) {
      const auth: FloorSeat = { roomId: opened++, commandsByTurn: turns.map((all) => all.length) };
      const tracker = new TurnTracker(setup.racers);
      const record = (seat: number, turn: number): void =>
        tracker.record(seat, turn > turns.length ? FINISHED : turn);
      const sockets = Array.from({ length: setup.racers }, (_, seat) =>
        io(server.url, { auth, forceNew: true, transports: ["websocket"] }).on("patch", (turn) =>
          record(seat, turn),
        ),
      );
      let sent = 0;
      await tracker.allAt(1);
      return {
        tracker,
        send({ seat, command }) {
          sockets[seat]?.emit(
            "command",
            { ...command, id: commandId(sent++) },
            (_: object, patch?: [number]) => patch && record(seat, patch[0]),
          );
        },
        views: async () => [],
        close() {
          for (const socket of sockets) socket.disconnect();
        },
      };
    },
  };
}
