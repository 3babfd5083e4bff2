import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSession } from "../../session/context.ts";
import { useMessages } from "../../ui/messages.ts";
import { useRaceState } from "../../ui/panels/race-state.ts";

export const HURRY_SECONDS = 5;

/** Whole seconds to a deadline, by the server's clock. */
export function useSecondsLeft(deadline: number | null): number | null {
  const session = useSession();
  const [, redraw] = useState(0);
  const left = deadline === null ? null : Math.max(0, deadline - session.serverNow());
  useEffect(() => {
    if (!left) return undefined;
    const timer = setTimeout(() => redraw((count) => count + 1), (left % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return left === null ? null : Math.ceil(left / 1000);
}

/** It ticks aloud, in the last seconds, only for a player who has yet to order. */
export function Clock({ seconds, ticking }: { seconds: number; ticking: boolean }): VNode {
  const t = useMessages();
  const { view } = useSession();
  const { sound } = useRaceState();
  const [whole] = useState(Math.max(seconds, view.peek()?.settings.turnSeconds ?? 0, 1));
  const hurry = ticking && seconds <= HURRY_SECONDS;
  useEffect(() => {
    if (hurry && seconds > 0) sound.play("tick");
  }, [seconds]);
  return (
    <div
      class={`clock ${hurry ? "clock-hurry" : ""}`}
      role="timer"
      aria-label={t("race.clock.left", { seconds })}
    >
      <svg viewBox="0 0 44 44" aria-hidden="true">
        <circle cx="22" cy="22" r="19" />
        <circle
          class="clock-left"
          cx="22"
          cy="22"
          r="19"
          pathLength={whole}
          stroke-dasharray={`${seconds} ${whole}`}
        />
      </svg>
      <b class={seconds < 100 ? undefined : "clock-minutes"} data-testid="clock">
        {seconds < 100 ? seconds : t("race.clock.minutes", { minutes: Math.ceil(seconds / 60) })}
      </b>
    </div>
  );
}
