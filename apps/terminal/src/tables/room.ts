import { setTimeout } from "node:timers/promises";
import { accept, type Result, refuse } from "@oxbow/engine";
import { connect, joinRoom } from "@oxbow/sdk";
import type { Flags } from "../flags.ts";
import { quoted } from "../io/text.ts";
import { parseLink } from "./link.ts";
import { holdState, type Table } from "./table.ts";

/** How long leaving waits for the server to hear of it. */
const GOODBYE_MS = 2000;

/** Joins the room that a link names. The SDK reconnects, and resends what was not acknowledged. */
export async function sitInRoom(text: string, flags: Flags): Promise<Result<Table, string>> {
  const link = parseLink(text);
  if (!link) {
    const example = "such as http://localhost:3000/r/CDFHJ";
    return refuse("bad-link", `${quoted(text)} is not a room's link. Give all of it, ${example}.`);
  }
  const role = flags.watch || link.watch ? "spectator" : "player";
  const seat = link.seat
    ? accept(link.seat)
    : await joinRoom(link.baseUrl, link.code, { name: flags.name, role, key: link.key });
  if (!seat.ok) return seat;

  const held = holdState({ race: null, room: null, id: seat.value.id, offline: false });
  const connection = connect(link.baseUrl, seat.value.token, {
    onView: (view) => held.update({ room: view, race: view.scenario ? view : null }),
    onStatus(status, cause) {
      if (status === "rejected") held.update({ dismissal: cause?.message ?? "Your seat is gone." });
      else held.update({ offline: status === "offline" });
    },
  });
  return accept(
    Object.assign(held, {
      send: connection.send,
      secondsLeft() {
        const deadline = held.state.room?.deadline;
        return deadline
          ? Math.max(0, Math.round((deadline - connection.serverNow()) / 1000))
          : null;
      },
      async leave() {
        held.onChange(() => {});
        const before = held.state;
        // A borrowed seat is still its other device's. Our own is given up, so that nobody waits.
        if (!link.seat && !before.offline) {
          const patience = setTimeout(GOODBYE_MS, undefined, { ref: false });
          await Promise.race([connection.send({ type: "leave" }), patience]);
        }
        connection.close();
        held.state = before;
      },
    }),
  );
}
