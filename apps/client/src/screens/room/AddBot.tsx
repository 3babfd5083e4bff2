import type { BotLevel } from "@oxbow/protocol";
import type { VNode } from "preact";
import { Button } from "../../controls/Button.tsx";
import { capitalised } from "../../panels/format.ts";
import { send } from "../../store/room.ts";
import "./Roster.css";

const LEVELS: BotLevel[] = ["easy", "normal", "hard"];

export function AddBot(): VNode {
  return (
    <div class="cluster add-bot">
      <span class="eyebrow">Add a bot</span>
      {LEVELS.map((level) => (
        <Button
          key={level}
          aria-label={`Add ${level} bot`}
          onClick={() => send({ type: "add-bot", level })}
        >
          {capitalised(level)}
        </Button>
      ))}
    </div>
  );
}
