import { isolate } from "@oxbow/messages";
import type { View } from "@oxbow/protocol";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MapView } from "../../canvas/MapView.tsx";
import { useSession } from "../../session/context.ts";
import type { RoomRace } from "../../session/room-session.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { useGame } from "../../ui/game-ui.ts";
import { lazy } from "../../ui/lazy.tsx";
import { useMessages } from "../../ui/messages.ts";
import { shortList } from "../../ui/panels/format.ts";
import { Gazette } from "../../ui/panels/Gazette.tsx";
import { SceneOverlay } from "../../ui/scenes/SceneOverlay.tsx";
import { b } from "../../ui/tags.tsx";
import { Latecomers } from "../class/Latecomers.tsx";
import { Loading } from "../Loading.tsx";
import { DealTeams } from "../lobby/Teams.tsx";
import { Notice } from "../Notice.tsx";
import { HURRY_SECONDS, useSecondsLeft } from "../race/Clock.tsx";
import { arrivalsIn, awaitedIn, turnsLeft } from "../race/room.ts";
import { JoinCard } from "../room/JoinCard.tsx";
import { Roster } from "../room/Roster.tsx";
import { Deciding } from "./Deciding.tsx";
import { Finish } from "./Finish.tsx";
import { Head } from "./Head.tsx";
import { Leaderboard } from "./Leaderboard.tsx";
import { TeamLanes } from "./TeamLanes.tsx";
import "./Projector.css";

const ClassSettings = lazy(async () => (await import("../class/ClassSettings.tsx")).ClassSettings);

/** For a screen that the racers can see, so it shows nothing that any of them has yet to learn. */
export function Projector(): VNode {
  const t = useMessages();
  const { view, racerId } = useSession();
  const room = view.value;
  if (!room) return <Loading />;
  if (!room.scenario) return <ProjectorLobby room={room} />;
  if (room.results) return <Finish key={room.raceNumber} race={room} />;
  if (!racerId.value) return <UnderWay race={room} />;
  // The watcher whose seat this was has joined the race, and their map is their own.
  return (
    <Notice title={t("projector.seatRacing")}>
      <p>{t("projector.reopen")}</p>
    </Notice>
  );
}

function ProjectorLobby({ room }: { room: View }): VNode {
  const t = useMessages();
  const teaching = useSession().teaching.value;
  const [setting, setSetting] = useState(false);
  return (
    <main class="projector projector-lobby">
      <Head title={t("lobby.title")} next="start">
        {teaching && (
          <>
            <DealTeams room={room} />
            <Button aria-haspopup="dialog" onClick={() => setSetting(true)}>
              {t("class.settings")}
            </Button>
          </>
        )}
      </Head>
      <JoinCard room={room} />
      <section class="sheet padded stack projector-side">
        <Roster room={room} />
      </section>
      {setting && <ClassSettings room={room} onClose={() => setSetting(false)} />}
    </main>
  );
}

/** More racers than this are listed in two columns. */
const ONE_COLUMN = 10;

/** Any more would hide the map. */
const MOST_LATECOMERS = 3;

const roomCode = (code: ComponentChildren): VNode => <b data-testid="code">{code}</b>;

function UnderWay({ race }: { race: RoomRace }): VNode {
  const t = useMessages();
  const { map, presentation, gazette, dateOf } = useGame();
  const { names, may, send } = useSession();
  const toggle = race.paused ? "resume" : "pause";
  const inTeams = Object.values(race.racers).some(({ team }) => team);
  const common = useMemo(() => presentation.narrowView(race, Object.keys(race.racers)), [race]);
  const date = dateOf?.(t, race, race.turn);
  const crowded = Object.keys(race.racers).length > ONE_COLUMN || inTeams;
  return (
    <main
      class={`projector ${crowded ? "projector-crowded" : ""} ${gazette ? "projector-paper" : ""}`}
    >
      <Head title={t.rich("projector.turn", { turn: race.turn, b })}>
        <Closing race={race} />
        <Countdown race={race} naming={!inTeams} />
        {may(toggle) && (
          <Button kind={race.paused ? "primary" : "plain"} onClick={() => send({ type: toggle })}>
            {t(`room.${toggle}`)}
          </Button>
        )}
      </Head>
      <Gazette race={race} shape="strip" />
      <div class="projector-main">
        <div class="sheet projector-map">
          <MapView map={map} view={common} names={names.value} interactive={false} />
          <SceneOverlay race={race} />
          <Latecomers room={race} most={MOST_LATECOMERS} />
        </div>
        <p class="projector-caption">
          <span>{t("projector.caption")}</span>
          {date && <span>{date}</span>}
          {!race.settings.hideCode && (
            <span>{t.rich("room.title", { code: race.code, b: roomCode })}</span>
          )}
        </p>
      </div>
      {inTeams ? (
        <section class="sheet projector-teams">
          <TeamLanes race={race} />
          <Deciding race={race} />
        </section>
      ) : (
        <section class="sheet padded projector-side">
          <Leaderboard race={common} whole={race} />
        </section>
      )}
    </main>
  );
}

/** Once someone is in, the rest have only a few turns. */
function Closing({ race }: { race: RoomRace }): VNode {
  const t = useMessages();
  return (
    <p class="projector-closing" role="status">
      {arrivalsIn(race).length > 0 && t("projector.closing", { turns: turnsLeft(race) })}
    </p>
  );
}

/** The clock, and with `naming`, whom it runs for. */
function Countdown({ race, naming }: { race: RoomRace; naming: boolean }): VNode {
  const t = useMessages();
  const seconds = useSecondsLeft(race.deadline);
  const awaited = awaitedIn(race).map((id) => isolate(race.members[id]?.name ?? ""));
  return (
    <p class="projector-clock" role="timer">
      {naming && awaited.length > 0 && (
        <span>{t("projector.awaited", { names: shortList(t, awaited) })}</span>
      )}
      {race.paused ? (
        <b>{t("projector.paused")}</b>
      ) : (
        seconds !== null && (
          <b data-hurry={seconds <= HURRY_SECONDS || undefined}>
            {t("projector.seconds", { seconds })}
          </b>
        )
      )}
    </p>
  );
}
