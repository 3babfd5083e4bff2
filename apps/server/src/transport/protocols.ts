import { type Race, refuse } from "@oxbow/engine";
import { formatError } from "@oxbow/messages";
import { type ApiError, PROTOCOL, type Replay } from "@oxbow/protocol";
import type { ViewFormat } from "../rooms/live/view-stream.ts";
import type { Refused } from "../rooms/refusals.ts";
import { englishFor } from "./english.ts";
import { replayForProtocol1, viewForProtocol1 } from "./protocol-1.ts";

export type WireError = Partial<ApiError> & { message: string };

/** All that differs between one version of the protocol and another. */
export interface Protocol extends ViewFormat {
  convertReplay(replay: Replay): Promise<object>;
  convertError(error: ApiError, message: string): WireError;
}

const PROTOCOL_1: Protocol = {
  key: "1",
  convertView: (view, room) => viewForProtocol1(view, englishFor(view), room),
  convertReplay: (replay) => replayForProtocol1(replay, englishFor(replay.first)),
  convertError: ({ code }, message) => ({ code, message }),
};

export const LATEST_PROTOCOL: Protocol = {
  key: `${PROTOCOL}`,
  convertView: (view) => view,
  convertReplay: async (replay) => replay,
  convertError: (error, message) => ({ ...error, message }),
};

export const UNKNOWN_PROTOCOL: Refused = refuse("bad-request", "noProtocol", { latest: PROTOCOL });

/** From `auth.protocol` or `?protocol=`. A client that names none speaks protocol 1. */
export function findProtocol(wanted: unknown): Protocol | undefined {
  const version = typeof wanted === "number" ? `${wanted}` : (wanted ?? "1");
  return [PROTOCOL_1, LATEST_PROTOCOL].find(({ key }) => key === version);
}

/** The one place where an error gets its English `message`. */
export function toWireError(error: ApiError, protocol: Protocol, race?: Race | null): WireError {
  return protocol.convertError(error, formatError(englishFor(race), error));
}
