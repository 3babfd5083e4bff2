import { useSession } from "../../session/context.ts";
import type { RoomRace } from "../../session/room-session.ts";
import { useMessages } from "../../ui/messages.ts";
import { useRaceState } from "../../ui/panels/race-state.ts";
import type { RacerContext } from "../../ui/panels/types.ts";
import { isUnderWay } from "./room.ts";

export type ScreenContext = RacerContext<RoomRace>;

/** What the game's panels get for the racer on show. */
export function useRacerContext(race: RoomRace, id: string): ScreenContext {
  const session = useSession();
  const state = useRaceState();
  const canOrder = id === session.selfId && isUnderWay(race, id);
  return {
    t: useMessages(),
    race,
    id,
    names: session.names.value,
    canOrder,
    draft: session.draft.value,
    revise: session.revise,
    send: session.send,
    spend: (...commands) => void state.spending.send(...commands),
    showPage: (page) => state.showPage(page),
  };
}
