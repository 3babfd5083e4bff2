// Socket.IO with no game behind it: an ack for each command, and so many patches of such a size.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server, type Socket } from "socket.io";
import type { FloorSeat, Traffic } from "./floor.ts";

const traffic = JSON.parse(process.argv[2] ?? "") as Traffic;
/** A WebSocket frame's header, and the event's name and first argument. */
const ENVELOPE_BYTES = 4 + '42["patch",10,""]'.length;
const filler = "x".repeat(Math.max(0, traffic.patchBytes - ENVELOPE_BYTES));

const rooms = new Map<number, { sockets: Socket[]; turn: number; commands: number }>();
let patchesOwed = 0;

const http = createServer();
new Server(http).on("connection", (socket) => {
  const { roomId, commandsByTurn } = socket.handshake.auth as FloorSeat;
  const room = rooms.get(roomId) ?? { sockets: [], turn: 1, commands: 0 };
  rooms.set(roomId, room);
  room.sockets.push(socket);
  socket.emit("patch", room.turn, "");
  socket.on("disconnect", () => rooms.delete(roomId));

  socket.on("command", (_command, ack: (answer: object, patch?: unknown) => void) => {
    patchesOwed += traffic.patchesPerCommand;
    const others = room.sockets.filter((each) => each !== socket);
    const endsTurn = ++room.commands === commandsByTurn[room.turn - 1];
    if (endsTurn) {
      room.commands = 0;
      room.turn++;
      for (const each of others) each.emit("patch", room.turn, filler);
      patchesOwed -= others.length;
    }
    if (endsTurn || patchesOwed >= 1) {
      ack({ ok: true }, [room.turn, filler]);
      patchesOwed--;
    } else ack({ ok: true });
    for (const each of others.slice(0, Math.max(0, patchesOwed))) {
      each.emit("patch", room.turn, filler);
      patchesOwed--;
    }
  });
});
http.listen(0, "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}`);
});
