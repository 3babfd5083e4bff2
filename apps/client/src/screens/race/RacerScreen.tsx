import type { Position } from "@oxbow/engine";
import { formatNote } from "@oxbow/messages";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MapView } from "../../canvas/MapView.tsx";
import { useSession } from "../../session/context.ts";
import type { RoomRace } from "../../session/room-session.ts";
import { useGame } from "../../ui/game-ui.ts";
import { newsOf } from "../../ui/panels/notes.ts";
import { OrderPanel } from "../../ui/panels/OrderPanel.tsx";
import { journalPage, standingsPage } from "../../ui/panels/pages.tsx";
import { useRaceState } from "../../ui/panels/race-state.ts";
import { Standings } from "../../ui/panels/Standings.tsx";
import { useScenes } from "../../ui/scenes/useScenes.ts";
import { closingAdvice, usePageNotice } from "./advice.ts";
import { takeBack, takeOverPlan, useTakeBackOnReturn } from "./away.ts";
import { useCues } from "./cues.ts";
import { FinishCard, FinishedPanel } from "./Finished.tsx";
import { Layout } from "./Layout.tsx";
import { Prompts } from "./Prompts.tsx";
import { useRacerContext } from "./racer-context.ts";

export function RacerScreen({ race, id }: { race: RoomRace; id: string }): VNode {
  const session = useSession();
  const game = useGame();
  const state = useRaceState();
  const context = useRacerContext(race, id);
  const { t, draft, canOrder } = context;
  const wagon = race.wagons[id];
  const away = canOrder && race.members[id]?.away === true;
  // Rivals' orders and reactions change the view often, and none of them changes the route.
  const planned = useMemo(
    () => (canOrder ? game.plan(context) : null),
    [canOrder, race.turn, wagon, race.map, draft, t],
  );
  const plan = planned && away ? takeOverPlan(t, planned) : planned;
  const [pointed, setPointed] = useState<{ turn: number; at: Position } | null>(null);
  const cursor = pointed?.turn === race.turn ? pointed.at : null;
  const gamePages = game.pages(context);

  const playback = useScenes(race, id);
  useCues(context, !!playback.scene);
  useTakeBackOnReturn(canOrder);
  const notice = usePageNotice(gamePages, race.turn);

  const pick = (at: Position): void => {
    takeBack(session);
    if (canOrder) session.revise(game.pick(context, at));
    if (!state.isWide.value) state.showPage(null);
  };
  const confirm = (): void => {
    if (plan?.possible && !plan.ordered) void state.ordering.send(plan.command);
  };
  const cancel = (): void => {
    setPointed(null);
    session.discardDraft();
  };
  const move = (by: Position): void => {
    const at = game.squares.step(race, cursor ?? draft.to ?? wagon?.at ?? by, by);
    setPointed({ turn: race.turn, at });
    pick(at);
  };

  const news = useMemo(
    () => newsOf(race, id).map((note) => formatNote(t, note, race)),
    [race, id, t],
  );
  const standings = <Standings race={race} markedId={id} ownId={id} />;
  // A wide screen has room for the standings under the first page.
  const pages = gamePages.map((page, index) =>
    index === 0 && state.isWide.value ? { ...page, body: [page.body, standings] } : page,
  );
  const cards = plan ? plan.cards : [<FinishCard key="finish" {...context} />];
  const advice = plan ? [...closingAdvice(context), ...notice, ...plan.advice] : [];

  return (
    <Layout
      context={context}
      playback={playback}
      fallback={plan && !race.members[id]?.ready ? plan.fallback : undefined}
      drawMap={(onHover) => (
        <MapView
          map={game.map}
          view={race}
          racerId={id}
          selfId={id}
          names={context.names}
          {...plan?.marks}
          cursor={cursor}
          followId={id}
          showTracks={race.results !== null}
          onPick={(at) => {
            setPointed(null);
            pick(at);
          }}
          onHover={onHover}
        />
      )}
      pointedAt={cursor ?? draft.to ?? null}
      prompts={
        <Prompts
          turn={race.turn}
          cards={cards}
          advice={advice}
          lessons={plan ? game.lessons(context) : []}
        />
      }
      cardCount={cards.length}
      orders={plan ? <OrderPanel plan={plan} /> : <FinishedPanel {...context} />}
      pages={[...pages, journalPage(context), standingsPage(t, standings)]}
      keys={{ move, confirm, cancel, shortcuts: plan ? [...plan.actions, ...plan.shortcuts] : [] }}
      spoken={[...news, ...(plan?.asks ?? [])]}
      spokenOrder={plan && `${plan.label}. ${plan.detail}. ${advice[0]?.text ?? ""}`}
    />
  );
}
