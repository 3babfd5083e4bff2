import type { Refusal, RuleCode } from "@oxbow/engine";

export type ErrorCode =
  | RuleCode
  | "bad-request"
  | "bad-token"
  | "not-found"
  | "not-host"
  | "wrong-phase"
  | "room-full"
  | "room-locked"
  | "no-spectators"
  | "no-replay"
  | "forbidden-origin"
  | "too-large"
  | "too-many"
  | "unavailable";

/** A refusal's message is fit to show a player. */
export type ApiError = Refusal<ErrorCode>;

/** `{ok: true}` means stored. */
export type Ack = { ok: true } | { ok: false; error: ApiError };
