import { accept, type Result, refuse } from "@oxbow/engine";
import type * as z from "zod";
import type { Command } from "./commands.ts";
import type { ErrorCode } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import type { CreateRoomBody, JoinRoomBody } from "./messages.ts";
import { commandSchema, createRoomSchema, joinRoomSchema } from "./schemas.ts";
import { cleanText } from "./text.ts";

export function parseCommand(input: unknown): Result<Command, ErrorCode> {
  return parse(commandSchema, input, "A command");
}

export function parseCreateRoom(input: unknown): Result<CreateRoomBody, ErrorCode> {
  return parse(createRoomSchema, input, "The body");
}

export function parseJoinRoom(input: unknown): Result<JoinRoomBody, ErrorCode> {
  return parse(joinRoomSchema, input, "The body");
}

function parse<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  what: string,
): Result<Value, ErrorCode> {
  if (nestsDeeperThan(input, LIMITS.nesting)) {
    return refuse("too-large", `${what} may nest at most ${LIMITS.nesting} levels deep.`);
  }
  const parsed = schema.safeParse(input);
  if (parsed.success) return accept(parsed.data);
  const [issue] = parsed.error.issues;
  return refuse("bad-request", issue ? explain(issue, what) : `${what} is not valid.`);
}

function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(inner, levels - 1));
}

function explain(issue: z.core.$ZodIssue, what: string): string {
  const field = issue.path.join(".") || what;
  if (issue.code === "unrecognized_keys") {
    return `There is no setting called "${cleanText(issue.keys[0]?.slice(0, 40) ?? "")}".`;
  }
  if (issue.code === "invalid_type" && issue.message.startsWith("Invalid")) {
    return `${field} must be an object.`;
  }
  if (issue.code === "invalid_union" && "options" in issue && issue.options) {
    return `${field} must be one of ${issue.options.join(", ")}.`;
  }
  return `${field} ${issue.message}.`;
}
