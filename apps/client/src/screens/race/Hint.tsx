import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Counsel } from "../../panels/Dock.tsx";
import type { Lesson } from "../../panels/kit.ts";
import { recall, remember } from "../../store/stored.ts";

const isLearnt = ({ id }: Lesson): boolean => recall(`lesson:${id}`, false);

/** At most one lesson a turn, and each lesson once on this device. */
export function Hint({ turn, lessons }: { turn: number; lessons: Lesson[] }): VNode | null {
  const [dismissedIn, setDismissedIn] = useState(0);
  const [taught, setTaught] = useState({ turn: 0, id: "" });
  const lesson = lessons.find((candidate) =>
    taught.turn === turn ? candidate.id === taught.id : candidate.due && !isLearnt(candidate),
  );
  useEffect(() => {
    if (!lesson) return;
    remember(`lesson:${lesson.id}`, true);
    setTaught({ turn, id: lesson.id });
  }, [turn, lesson?.id]);
  if (!lesson || dismissedIn === turn) return null;
  const remedy = { label: "Got it", run: () => setDismissedIn(turn) };
  return <Counsel advice={[{ icon: "help", tone: "plain", text: lesson.text, remedy }]} lesson />;
}
