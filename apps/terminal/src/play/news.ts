import { formatMoney, printMap, type RaceView } from "@oxbow/engine";
import type { RoomView } from "@oxbow/protocol";
import { tabulate } from "../io/text.ts";
import type { Desk } from "../kits/kit.ts";
import { kitOf } from "../kits/kits.ts";
import { isRacing, nameOf, type TableState } from "../tables/table.ts";

/** Whether the two states are of different turns, races or phases. */
export function hasMovedOn(before: TableState, now: TableState): boolean {
  const moment = ({ race, room }: TableState): string =>
    [room?.raceNumber, room?.phase, race?.turn, race?.results === null].join();
  return moment(before) !== moment(now);
}

/** Says what has changed since `before`. */
export function tellNews(desk: Desk, before: TableState): void {
  const { terminal, table } = desk;
  const { state } = table;
  const { race: view, room, id } = state;
  if (state.dismissal) {
    terminal.stress(state.dismissal, "red");
    return;
  }
  if (state.offline !== before.offline) {
    terminal.stress(
      state.offline ? "Connection lost. Reconnecting…" : "Connected again.",
      "yellow",
    );
  }
  if (room) terminal.say(...roomNews(room, before.room, id));
  if (!view) return;

  const earlier = room?.raceNumber === before.room?.raceNumber ? before.race : null;
  const kit = kitOf(view);
  if (!earlier && !view.results) terminal.stress(kit.opening(view));
  terminal.say(...journalNews(state, view, earlier));
  if (earlier && !hasMovedOn(before, state)) return;
  terminal.say("");
  if (view.results) {
    terminal.draw(printMap(view, null));
    terminal.stress("The race is over.");
    terminal.say(...standingsOf(state));
    return;
  }
  const seconds = table.secondsLeft();
  terminal.stress(`${kit.heading(view)}${seconds === null ? "" : ` · ${seconds} s to order`}`);
  if (!view.racers[id]) terminal.draw(printMap(view, null));
  terminal.say(...(isRacing(state) ? kit.briefing({ view, id }) : standingsOf(state)));
}

function roomNews(room: RoomView, before: RoomView | null, id: string): string[] {
  const roster = (of: RoomView | null): string =>
    Object.values(of?.phase === "lobby" ? of.members : {})
      .map(({ name, role }) => (role === "spectator" ? `${name} (watching)` : name))
      .join(", ");
  const self = room.members[id];
  const news = [
    !before && `Joined as ${self?.name}${self?.role === "spectator" ? ", watching" : ""}.`,
    roster(room) && roster(room) !== roster(before) && `In the lobby: ${roster(room)}.`,
    room.hostId === id && before?.hostId !== id && "You are the host.",
    room.paused && !before?.paused && "The host has paused the race.",
    !room.paused && before?.paused && "The race goes on.",
    self?.away && !before?.members[id]?.away && "A bot is driving for you. Any order takes over.",
  ];
  return news.filter((line): line is string => !!line);
}

/** A racer reads its own journal, and a spectator everyone's. Joining late, only the last turn's. */
function journalNews(state: TableState, view: RaceView, earlier: RaceView | null): string[] {
  const racing = view.racers[state.id] !== undefined;
  return (racing ? [state.id] : Object.keys(view.racers)).flatMap((id) => {
    const journal = view.wagons[id]?.journal ?? [];
    const read = earlier?.wagons[id]?.journal ?? [];
    const fresh = journal.flatMap((notes, turn) =>
      earlier || turn >= view.turn - 1 ? notes.slice(read[turn]?.length ?? 0) : [],
    );
    return fresh.map(({ text }) => (racing ? `* ${text}` : `* ${nameOf(state, id)}: ${text}`));
  });
}

export function standingsOf(state: TableState): string[] {
  const { race: view } = state;
  if (!view) return [];
  const field =
    view.results ??
    Object.keys(view.racers)
      .sort((a, b) => (view.progress[b] ?? 0) - (view.progress[a] ?? 0))
      .map((id) => ({ id, place: null }));
  return tabulate(
    field.map(({ id, place }) => {
      const { money } = view.wagons[id] ?? {};
      const status = view.racers[id]?.status;
      return [
        place ? `${place}.` : "",
        `${view.progress[id] ?? 0}%`,
        money === undefined ? "" : formatMoney(money),
        `${nameOf(state, id)}${status === "racing" ? "" : ` (${status})`}`,
      ];
    }),
  );
}
