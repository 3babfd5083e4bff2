import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { IconTheme } from "../../art/Icon.tsx";
import { openTab } from "../../panels/drawer.ts";
import { kitOf } from "../../panels/kits.ts";
import { racerId, raceView } from "../../store/room.ts";
import { RacerScreen } from "./RacerScreen.tsx";
import { SpectatorScreen } from "./SpectatorScreen.tsx";
import "../../panels/panels.css";

export function RaceScreen(): VNode | null {
  useEffect(
    () => () => {
      openTab.value = null;
    },
    [],
  );
  const race = raceView.value;
  if (!race) return null;
  const id = racerId.value;
  return (
    <IconTheme.Provider value={kitOf(race).words(race).theme}>
      {id === null ? <SpectatorScreen race={race} /> : <RacerScreen race={race} id={id} />}
    </IconTheme.Provider>
  );
}
