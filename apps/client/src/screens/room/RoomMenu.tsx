import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { names } from "../../store/room.ts";

/** A button that opens the roster, the host's powers and the ways out of the room. */
export function RoomMenu(): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Room</Button>
      {open && (
        <Dialog title="Room" onClose={() => setOpen(false)}>
          {Object.values(names.value).join(", ")}
        </Dialog>
      )}
    </>
  );
}
