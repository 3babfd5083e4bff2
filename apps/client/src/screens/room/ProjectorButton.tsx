import type { View } from "@oxbow/protocol";
import type { VNode } from "preact";
import { Button } from "../../controls/Button.tsx";
import { makeAddress } from "../../store/address.ts";
import { self } from "../../store/room.ts";

/** A spectator's own seat serves as the projector; a racer needs the room to admit one more watcher. */
export function ProjectorButton({ room }: { room: View }): VNode | null {
  const { code, settings, watchKey } = room;
  const admitted = settings.spectators === "open" || (settings.spectators === "invite" && watchKey);
  if (self.value?.role !== "spectator" && (!admitted || settings.locked)) return null;
  const address = makeAddress({
    code: settings.hideCode ? null : code,
    purpose: "projector",
    key: watchKey,
  });
  return <Button onClick={() => open(new URL(address, document.baseURI))}>Open projector</Button>;
}
