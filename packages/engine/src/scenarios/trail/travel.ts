import { RIVER, SIGHT, TRAVEL } from "../../content/tuning.ts";
import { indexOf, squareAt } from "../../map/grid.ts";
import { samePosition } from "../../map/position.ts";
import { round } from "../../numbers.ts";
import { pick } from "../../random.ts";
import { grazingYield, squareUnder } from "./camp.ts";
import type { Crossing } from "./crossing.ts";
import { describeTime } from "./describe.ts";
import { type Course, type Drive, drive } from "./drive.ts";
import { meetFriends } from "./rumours.ts";
import { speedOf } from "./speed.ts";
import { addStrain, look, luck, note, stow, type Week } from "./week.ts";

/** How far the wagon sees from where it stands. */
export function sightFrom(week: Week, scouting: boolean): number {
  const { wagon, race } = week;
  if (scouting) return SIGHT.scouting;
  const highUp = squareAt(race.land, wagon.at)?.terrain === "mountain";
  return highUp || samePosition(wagon.at, race.land.start) ? SIGHT.lookout : SIGHT.ordinary;
}

/** Drives the wagon for a week over the real land, and writes up how it went. */
export function travel(week: Week, course: Course, scouting: boolean): void {
  const setOut = { hindrance: mainHindrance(week), notes: week.notes.length };
  const outcome = drive({ ...week }, course, {
    enter: () => {
      enterSquare(week, scouting);
      return week.map;
    },
    cross: (crossing) => crossRiver(week, crossing),
  });
  // The week's summary goes ahead of what happened on the way.
  const onTheWay = week.notes.splice(setOut.notes);
  summarise(week, outcome, setOut.hindrance);
  week.notes.push(...onTheWay);
  halt(week, outcome);
}

function enterSquare(week: Week, scouting: boolean): void {
  const { wagon, map } = week;
  look(week, wagon.at, sightFrom(week, scouting));
  week.marks.push({ kind: "ruts", at: wagon.at });
  if (wagon.friends && samePosition(wagon.at, wagon.friends)) meetFriends(week);
  const { landmark } = squareUnder(week);
  const firstVisit = wagon.track.indexOf(indexOf(map, wagon.at)) === wagon.track.length - 1;
  if (landmark && firstVisit) {
    addStrain(week, -TRAVEL.landmarkRelief);
    note(week, "place", "landmark", { place: landmark, strain: TRAVEL.landmarkRelief });
  }
}

function crossRiver(week: Week, { river, depth, chosen }: Crossing): number {
  const values = { river: river.name, depth, ferry: river.ferry ?? "" };
  if (luck(week, "river")() >= chosen.risk) {
    note(week, "river", chosen.method, values);
    return 0;
  }
  const { cargo } = week.wagon;
  const food = -stow(week, "food", -Math.floor(cargo.food * RIVER.swampedLoss));
  const feed = -stow(week, "feed", -Math.floor(cargo.feed * RIVER.swampedLoss));
  addStrain(week, RIVER.swampedStrain);
  note(week, "swamped", "swamped", { ...values, food, feed, odds: Math.round(chosen.risk * 100) });
  return RIVER.swampedWeeks;
}

/** Only a hindrance that leaves less than this share of the speed is worth a mention. */
const NOTABLE_HINDRANCE = 0.86;

function mainHindrance({ wagon, weather, theme }: Week): string | null {
  const speed = speedOf(wagon, weather);
  const hindrances: [number, string][] = [
    [1 - wagon.delay, theme.hindrances.delay],
    [speed.weather, theme.weather[weather].toLowerCase()],
    [speed.oxen, theme.hindrances.oxen],
    [speed.load, theme.hindrances.load],
    [speed.health, theme.hindrances.health],
    [speed.strain, theme.hindrances.strain],
  ];
  const [factor, cause] = hindrances.reduce((worst, next) => (next[0] < worst[0] ? next : worst));
  return factor < NOTABLE_HINDRANCE ? cause : null;
}

function summarise(week: Week, { covered }: Drive, cause: string | null): void {
  const { wagon, map, theme } = week;
  const { terrain } = squareAt(map, wagon.leg?.to ?? wagon.at) ?? squareUnder(week);
  note(week, "travel", cause ? "travelledSlowly" : "travelled", {
    distance: Math.round(covered * theme.distance.perSquare),
    place: pick(theme.scenery[terrain], luck(week, "scenery")),
    cause: cause ?? "",
  });
}

function halt(week: Week, { halt: reason, spare }: Drive): void {
  const { wagon, map, race } = week;
  if (reason === "feed") {
    graze(week, grazingYield(week, Math.min(1, spare)), "ranOutOfFeed");
    return;
  }
  wagon.delay -= Math.min(spare, TRAVEL.longestHeadStart);
  if (reason === "river") {
    const river = wagon.leg && squareAt(map, wagon.leg.to)?.river;
    note(week, "river", "riverAhead", { river: river?.name ?? "" });
  } else if (samePosition(wagon.at, map.finish)) {
    wagon.status = "arrived";
    wagon.arrival = round(race.turn - spare, 4);
    wagon.destination = null;
    note(week, "finish", "arrived", { time: describeTime(week.theme, round(wagon.arrival, 1)) });
  } else if (reason === "destination") {
    wagon.destination = null;
    const { depot } = squareUnder(week);
    if (depot) note(week, "place", "depot", { place: depot.name });
  }
}

export function graze(week: Week, feed: number, phrase: "ranOutOfFeed" | "rested"): void {
  week.wagon.cargo.feed += feed;
  week.marks.push({ kind: "grazed", at: week.wagon.at });
  note(week, phrase === "rested" ? "rest" : "warning", phrase, { feed });
}
