import { GAME_IDS, type Params } from "@oxbow/engine";
import { CHART_IDS } from "@oxbow/engine/space";
import {
  CAMPFIRE_PICKS,
  CROSSINGS,
  FINALES,
  LAND_IDS,
  PACES,
  PROFESSIONS,
  QUARRIES,
  RATIONS,
  SKILL_GAMES,
  THEME_IDS,
  TWIST_IDS,
  WORDINGS,
} from "@oxbow/engine/trail";
import * as z from "zod";
import type { Command } from "./commands.ts";
import { LIMITS } from "./limits.ts";
import type { CreateRoomBody, JoinRoomBody, SoloBody } from "./messages.ts";
import { cleanText, fitsLength } from "./text.ts";
import { BOT_LEVELS, REACTIONS, SERIES_LENGTHS, TEAM_COUNTS } from "./view.ts";

/** Zod carries only text, so an error's id and params travel through it as JSON. */
const cause = (id: string, params: Params = {}): string => JSON.stringify([id, params]);

const oneOf = <const Values extends readonly string[]>(values: Values) =>
  z.enum(values, cause("notOneOf", { options: values.join(", ") }));

const numberIn = <const Values extends readonly number[]>(values: Values) =>
  z.literal(values, cause("notOneOf", { options: values.join(", ") }));

const whole = (min: number, max: number) =>
  z.int(cause("notWholeInRange", { min, max })).min(min).max(max);

const string = (length: number) => z.string(cause("notTextWithin", { max: length })).max(length);

/** Text that other people will read. */
const line = (length: number) =>
  z
    .string(cause("notText"))
    .overwrite(cleanText)
    .refine((text) => fitsLength(text, length), cause("tooLong", { max: length }));

const integer = z.int(cause("notWhole"));
const flag = z.boolean(cause("notFlag"));
const word = string(64);
const name = line(LIMITS.nameLength);
const role = oneOf(["player", "spectator"]);
const side = whole(LIMITS.minMapSide, LIMITS.maxMapSide);
const density = z
  .number(cause("notInRange", { min: 0, max: LIMITS.maxDensity }))
  .min(0)
  .max(LIMITS.maxDensity);

// Strict, because a misspelt setting would otherwise be lost without a word.
const settings = z
  .strictObject({
    scenario: oneOf(GAME_IDS),
    theme: oneOf(THEME_IDS),
    chart: oneOf(CHART_IDS),
    land: oneOf(LAND_IDS).nullable(),
    twist: oneOf(["none", "random", ...TWIST_IDS]),
    series: numberIn(SERIES_LENGTHS),
    teams: numberIn(TEAM_COUNTS),
    rows: side,
    cols: side,
    depotDensity: density,
    forestDensity: density,
    mountainDensity: density,
    map: string(LIMITS.mapTextLength).nullable(),
    seed: string(LIMITS.seedLength).nullable(),
    turnSeconds: z
      .number(cause("notZeroOrInRange", { min: LIMITS.minTurnSeconds, max: LIMITS.maxTurnSeconds }))
      .max(LIMITS.maxTurnSeconds)
      .refine((seconds) => seconds === 0 || seconds >= LIMITS.minTurnSeconds, {
        error: cause("notZeroOrAtLeast", { min: LIMITS.minTurnSeconds }),
      }),
    seats: whole(1, LIMITS.seats),
    spectators: oneOf(["open", "invite", "off"]),
    locked: flag,
    madeUpNames: flag,
    takeovers: flag,
    skillGames: flag,
    hideCode: flag,
    classroom: flag,
  })
  .partial();

const id = z
  .union([string(LIMITS.commandIdLength), z.number().transform(String)], cause("notShortText"))
  .optional();

const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), id, ...shape });

const turn = integer;
const position = z.object({ row: integer, col: integer }, cause("notPosition"));
const choices = {
  pace: oneOf(PACES).optional(),
  rations: oneOf(RATIONS).optional(),
  campfire: oneOf(CAMPFIRE_PICKS).optional(),
  finale: oneOf(FINALES).optional(),
};
const badInputs = cause("badInputs");
const inputs = z
  .array(z.array(z.int(badInputs), badInputs).max(3, badInputs), badInputs)
  .max(LIMITS.skillInputs, badInputs);
const crossing = oneOf(CROSSINGS).optional();

const order = <Action extends string, Shape extends z.ZodRawShape>(action: Action, shape: Shape) =>
  command("order", { turn, action: z.literal(action), ...choices, ...shape });

const anyCommand = z.discriminatedUnion("type", [
  z.discriminatedUnion("action", [
    order("travel", { to: position, crossing }),
    order("scout", { to: position.optional(), crossing }),
    order("hunt", { quarry: oneOf(QUARRIES).optional() }),
    order("rest", {}),
  ]),
  command("trade", { turn, good: word, quantity: integer }),
  command("set", { turn, ...choices, crossing }),
  command("answer", { turn, choice: word }),
  command("flag", { turn, at: position.nullable() }),
  command("rumour", { turn }),
  command("attempt", { turn, game: oneOf(SKILL_GAMES) }),
  // Strict, so that a client which states a score is told that it can't.
  command("inputs", { turn, inputs }).strict(),
  command("epitaph", { text: line(LIMITS.epitaphLength) }),
  command("pick-epitaph", { stock: whole(0, WORDINGS.epitaphs - 1) }),

  command("sync", {}),
  command("rename", { name }),
  command("outfit", {
    profession: oneOf(PROFESSIONS).optional(),
    wagonName: name.optional(),
    party: z
      .array(name, cause("notNames", { max: LIMITS.partySize }))
      .max(LIMITS.partySize)
      .optional(),
  }),
  command("role", { role }),
  command("react", { reaction: oneOf(REACTIONS) }),
  command("pick-twist", { twist: oneOf(TWIST_IDS) }),
  command("team", { member: word.optional(), team: whole(1, Math.max(...TEAM_COUNTS)) }),
  command("take-back", {}),
  command("leave", {}),

  command("start", {}),
  command("rematch", { lobby: flag.optional() }),
  command("configure", { settings }),
  command("add-bot", { level: oneOf(BOT_LEVELS) }),
  command("deal-teams", {}),
  command("admit", { member: word, team: whole(1, Math.max(...TEAM_COUNTS)).optional() }),
  command("kick", { member: word }),
  command("hand-over", { member: word }),
  command("clear-words", { member: word }),
  command("clear-title", {}),
  command("pause", {}),
  command("resume", {}),
]);

export const commandSchema: z.ZodType<Command> = z.compile(anyCommand, { strict: true });

const arrival = { name: name.optional(), role: role.optional() };

export const createRoomSchema: z.ZodType<CreateRoomBody> = z.object({
  ...arrival,
  settings: settings.optional(),
});

export const joinRoomSchema: z.ZodType<JoinRoomBody> = z.object({
  ...arrival,
  key: word.optional(),
  ownerToken: word.optional(),
});

export const soloSchema: z.ZodType<SoloBody> = z.object({ name: arrival.name });

export const dailyQuerySchema: z.ZodType<{ date?: string }> = z.object({
  date: z.iso.date(cause("notDate")).optional(),
});
