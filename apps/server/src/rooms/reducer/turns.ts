import {
  accept,
  applyCommand,
  awaitedRacers,
  type Race,
  type RaceCommand,
  type RaceSetup,
  randomFor,
  refuse,
  resolveTurn,
  startRace,
} from "@oxbow/engine";
import { carriedFrom, drawProfession } from "@oxbow/engine/trail";
import { current } from "immer";
import { driverOf, type Outcome, outfitOf, playersOf, type Room } from "../room.ts";
import { hashOf } from "../secrets.ts";
import { abort, change, getRace, orAbort, type Sender, setRace } from "./draft.ts";
import { carriedInto, namesakesOf } from "./namesakes.ts";
import { beginScoredRace, forgetPoints, scoreRace } from "./series.ts";
import { fillTeams } from "./teams.ts";

const MISSES_BEFORE_AWAY = 2;

/** Clears the last race, and the members who were listed only because they were in it. */
export function toLobby(room: Room): void {
  for (const [id, member] of Object.entries(room.members)) {
    delete member.missed;
    delete member.away;
    if (!member.left) continue;
    delete room.members[id];
    forgetPoints(room, id);
  }
  const race = getRace(room);
  if (race?.scenario === "trail") room.carried = carriedFrom(race);
  room.race = null;
  delete room.daily;
  room.paused = false;
}

export function start(
  room: Room,
  { entropy, now }: Pick<Sender, "entropy" | "now">,
  fixed: Partial<RaceSetup> = {},
): void {
  toLobby(room);
  fillTeams(room);
  const plain = current(room);
  const { settings, members } = plain;
  const seed = fixed.seed ?? settings.seed ?? entropy;
  const racers = playersOf(room).map((id, seat) => {
    const profession = drawProfession(randomFor(seed, "bot", seat));
    const outfit = members[id]?.bot ? { profession } : outfitOf(plain, id);
    return { id, ...outfit, team: members[id]?.team, namesakes: namesakesOf(plain, id) };
  });
  if (racers.length === 0) abort(refuse("wrong-phase", "noRacers"));
  const twist = beginScoredRace(room, seed);
  const carried = carriedInto(plain);
  const setup = { ...settings, map: settings.map ?? undefined, seed, racers, twist, carried };
  setRace(room, orAbort(startRace(settings.scenario, { ...setup, ...fixed })));
  room.raceNumber++;
  room.clockStart = now;
  assignRaceIds(room, entropy);
}

/** The entropy may also be the race's seed, which the hash hides. A chosen seed plays no part. */
export function assignRaceIds({ raceIds, raceNumber }: Room, entropy: string): void {
  while (raceIds.length < raceNumber) raceIds.push(hashOf(`${entropy}:${raceIds.length}`));
}

/** Takes a plain room, not a draft: these are most of all commands, and a draft costs more than they do. */
export function runRaceCommand(room: Room, id: string, command: RaceCommand, now: number): Outcome {
  if (command.type === "epitaph" && room.settings.madeUpNames) {
    return refuse("unsupported", "epitaphsMadeUp");
  }
  const { missed, away } = room.members[id] ?? {};
  const back = missed || away ? change(room, (draft) => takeBack(draft, id)) : accept(room);
  if (!back.ok || !back.value.race) return back;
  const acted = applyCommand(back.value.race, id, command, now);
  return acted.ok ? accept({ ...back.value, race: acted.value }) : acted;
}

/** The person is driving again, so the bot's order is dropped and the turn waits for theirs. */
export function takeBack(room: Room, id: string): void {
  const member = room.members[id];
  if (member?.away) delete room.race?.orders[id];
  delete member?.missed;
  delete member?.away;
}

/** Carries out what bots planned, for the wagons that they still drive. */
export function playPlans(room: Room, plans: Record<string, RaceCommand[]>): void {
  let race = getRace(room);
  if (!race) return;
  const rest: RaceCommand = { type: "order", turn: race.turn, action: "rest" };
  for (const id of awaitedRacers(race)) {
    const plan = plans[id];
    if (!plan || !driverOf(room, id)) continue;
    for (const command of plan) race = tryCommand(race, id, command);
    if (!race.orders[id]) race = tryCommand(race, id, rest);
  }
  setRace(room, race);
}

function tryCommand(race: Race, id: string, command: RaceCommand): Race {
  const result = applyCommand(race, id, command);
  return result.ok ? result.value : race;
}

export function passDeadline(room: Room, now: number): void {
  const race = getRace(room);
  for (const id of race ? awaitedRacers(race) : []) {
    const member = room.members[id];
    if (!member || driverOf(room, id)) continue;
    member.missed = (member.missed ?? 0) + 1;
    if (member.missed >= MISSES_BEFORE_AWAY) member.away = true;
  }
  resolve(room, now);
}

export function resolve(room: Room, now: number): void {
  const race = getRace(room);
  const next = race && resolveTurn(race);
  if (next) setRace(room, next);
  if (next?.results && next !== race) scoreRace(room, next, next.results);
  room.clockStart = now;
}
