import { refuse } from "@oxbow/engine";
import type { ApiError } from "@oxbow/protocol";

export interface Refused {
  ok: false;
  error: ApiError;
}

export const NO_SEAT: Refused = refuse("bad-token", "You no longer have a seat in this room.");

export const NO_ROOM: Refused = refuse(
  "not-found",
  "No room has that code. Check it, or ask the host for the link.",
);

export const NO_STORAGE: Refused = refuse(
  "unavailable",
  "The server can't store games just now. Try again in a moment.",
);

export const UNREADABLE: Refused = refuse(
  "unavailable",
  "This room's saved game can't be read by this server.",
);

export const RESTARTING: Refused = refuse(
  "unavailable",
  "The server is restarting. Try again in a moment.",
);

export const FAULT: Refused = refuse("unavailable", "Something went wrong on the server.");
