import { printMap } from "@oxbow/engine";
import type { Desk, Play, Verb } from "../kits/kit.ts";
import { kitOf } from "../kits/kits.ts";
import { isRacing, nameOf, type TableState } from "../tables/table.ts";
import { inventoryOf, visitMarket } from "./market.ts";
import { choose, send } from "./menu.ts";
import { standingsOf } from "./news.ts";

export const QUIT: Verb<unknown> = { name: "quit", help: "Leave the game", run() {} };

const TRAVEL: Verb<Play> = {
  name: "travel",
  help: "Print the map, ask for a destination, and go there",
  run(play) {
    showMap(play);
    return kitOf(play.view).travel(play);
  },
};

const MARKET: Verb<Play> = { name: "market", help: "Enter the local market", run: visitMarket };

const WORLDMAP: Verb<Play> = { name: "worldmap", help: "Print the map", run: showMap };

const INVENTORY: Verb<Play> = {
  name: "inventory",
  help: "The cargo and its worth in this market",
  async run({ terminal, table, view, id }) {
    const others = Object.keys(view.racers).map((value) => ({
      value,
      name: nameOf(table.state, value),
    }));
    const owner = view.racers[id] ? id : await choose(terminal, "Whose?", others);
    if (owner) terminal.say(...inventoryOf({ view, id: owner }));
  },
};

const LOOK: Verb<Play> = {
  name: "look",
  help: "Those aboard, and the standings",
  run({ terminal, table, view, id }) {
    const kit = kitOf(view);
    terminal.stress(kit.heading(view));
    if (view.racers[id]) terminal.say(...kit.details({ view, id }));
    if (table.state.room) terminal.say(...standingsOf(table.state));
  },
};

/** Anyone can come to be host, when the last one leaves. */
const BEGIN: Verb<Desk> = {
  name: "begin",
  help: "Start the race, or a rematch",
  async run(desk) {
    await send(desk, { type: desk.table.state.race ? "rematch" : "start" });
  },
};

const UNPAUSE: Verb<Desk> = {
  name: "unpause",
  help: "Set the race going again",
  async run(desk) {
    await send(desk, { type: "resume" });
  },
};

export function showMap({ terminal, view, id }: Play): void {
  terminal.draw(printMap(view, view.racers[id] ? id : null));
  terminal.say(...kitOf(view).legend({ view, id }));
}

/** The commands that make sense just now. */
export function verbsFor(state: TableState): Verb<Desk>[] {
  const { race: view, room, id } = state;
  const hosting = room?.hostId === id;
  const roomVerbs = [
    ...(hosting && room.phase !== "racing" ? [BEGIN] : []),
    ...(hosting && room.paused ? [UNPAUSE] : []),
  ];
  if (!view) return [...roomVerbs, QUIT];
  const raceVerbs = isRacing(state)
    ? [TRAVEL, MARKET, WORLDMAP, INVENTORY, ...kitOf(view).verbs, LOOK]
    : [WORLDMAP, INVENTORY, LOOK];
  const seated = raceVerbs.map(
    (verb): Verb<Desk> => ({ ...verb, run: (desk) => verb.run({ ...desk, view, id }) }),
  );
  return [...seated, ...roomVerbs, QUIT];
}
