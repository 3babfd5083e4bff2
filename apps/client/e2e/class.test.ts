import { readFile } from "node:fs/promises";
import { replayFrames } from "@oxbow/protocol";
import { fetchRace } from "@oxbow/sdk";
import { expect, PHONE, SMALL_PHONE, test } from "./testing/fixtures.ts";
import { roster } from "./testing/pages.ts";
import { addMember, drive } from "./testing/rooms.ts";
import {
  button,
  expectAccessible,
  expectFitsScreen,
  waitOutDoublePress,
} from "./testing/screen.ts";

const PACES = ["steady", "strenuous", "gruelling"];

async function expectSound(page) {
  await expectAccessible(page);
  await expectFitsScreen(page);
}

/** Students differ in their taste for risk, so that the debrief has every kind of choice to count. */
function order({ view, id, send }, seat) {
  const { turn, racers, map } = view;
  if (racers[id].status !== "racing") return undefined;
  return send({
    type: "order",
    turn,
    action: "travel",
    to: map.finish,
    pace: PACES[seat % 6 === 0 && turn % 3 === 0 ? 2 : seat % 2],
    crossing: seat % 3 === 0 ? undefined : "ford",
    campfire: ["share", "share", "slip", "watch"][seat % 4],
    finale: seat % 2 === 0 ? "road" : "raft",
  });
}

async function playWeek(students) {
  const { turn } = students[0].view;
  await Promise.all(students.map(order));
  await Promise.all(students.map(({ until }) => until((view) => view.turn > turn || view.results)));
}

/** The seat that a page holds, to play on without the page. */
function seatOf(page) {
  return page.evaluate(() => {
    const key = Object.keys(sessionStorage).find((each) => each.includes("seats"));
    return JSON.parse(sessionStorage[key])[0];
  });
}

/** A column of the shown page's tables, added up. */
async function total(page, column, table = 0) {
  const cells = page.getByRole("table").nth(table).locator(`td:nth-child(${column})`);
  return (await cells.allTextContents()).reduce((sum, text) => sum + Number(text), 0);
}

test("a teacher has thirty racing in teams in two taps, lets one in late, and debriefs", async ({
  server,
  page: teacher,
  device,
}) => {
  await teacher.addInitScript(() => {
    window.taps = 0;
    addEventListener("pointerdown", () => window.taps++, true);
  });
  await teacher.goto("");
  await button(teacher, /^Host a class/).click();
  const code = await teacher.getByTestId("code").textContent();
  const students = [];
  while (students.length < 29) {
    students.push(await drive(server, await addMember(server, code, { name: "Typed" })));
  }
  await expect(roster(teacher, "No team yet")).toHaveCount(29);
  await expect(roster(teacher, "No team yet").last()).toBeInViewport({ ratio: 0.99 });
  await expectSound(teacher);
  await button(teacher, "Start the race").click();

  await expect(roster(teacher, "Teams")).toHaveCount(4);
  expect(await teacher.evaluate(() => window.taps)).toBe(2);
  await Promise.all(students.map(({ until }) => until(({ turn }) => turn === 1)));
  const { settings, members, hostId } = students[0].view;
  expect(settings).toMatchObject({ land: "1848", turnSeconds: 40, spectators: "invite" });
  expect(members[hostId].role).toBe("spectator");
  expect(JSON.stringify(members)).not.toContain("Typed");
  // So that a slow machine misses no deadline.
  const desk = await drive(server, await seatOf(teacher));
  await desk.send({ type: "configure", settings: { turnSeconds: 3600 } });
  desk.close();
  for (const _ of [1, 2, 3]) await playWeek(students);
  await expect(teacher.getByText("22 May 1848")).toBeVisible();

  const late = await device(PHONE);
  await late.goto(`r/${code}`);
  await button(late, "Join the race").click();
  const greeting = late.getByRole("heading", { name: /^You are / });
  const name = await greeting.locator("bdi").textContent();
  await expectSound(late);
  await expect(button(teacher, `Let ${name} in`)).toBeVisible();
  await expectSound(teacher);
  await button(teacher, `Let ${name} in`).click();
  await expect(late.getByTestId("turn")).toHaveText("4");
  await expect(roster(teacher, "Still deciding: 30").last()).toBeInViewport({ ratio: 0.99 });

  await button(teacher, "Pause").click();
  const cover = late.getByRole("dialog", { name: "Paused by the host" });
  await expect(cover).toBeVisible();
  for (const key of ["Escape", "Escape", "Enter"]) await late.keyboard.press(key);
  await expect(cover).toBeVisible();
  await expectSound(late);
  await Promise.all(students.map(order));
  await expect(roster(teacher, "Still deciding: 1")).toHaveText([name]);
  await button(teacher, "Resume").click();
  await expect(cover).toBeHidden();
  await expect(teacher.getByRole("timer")).toHaveText(/^[\d,]+ s$/);
  await expect(teacher.getByTestId("gazette").getByRole("listitem").first()).toBeInViewport();
  await late.getByTestId("confirm").click();
  students.push(await drive(server, await seatOf(late)));
  await Promise.all(students.map(({ until }) => until(({ turn }) => turn === 5)));
  await late.close();

  const sizes = [1, 2, 3, 4].map(
    (team) => Object.values(students[0].view.racers).filter((racer) => racer.team === team).length,
  );
  expect(sizes).toEqual([8, 8, 7, 7]);
  while (!students[0].view.results) await playWeek(students);
  await expect(teacher.getByRole("heading", { name: /win|share first/ })).toBeVisible();
  await expectSound(teacher);

  // Counted afresh from the stored record, with none of the debrief's code.
  const { raceId } = students[0].view;
  const frames = replayFrames((await fetchRace(server.url, raceId)).value.replay);
  const wagons = Object.values(frames.at(-1).wagons);
  const notes = wagons.flatMap(({ journal }) => journal.flat());
  const count = (...ids) => notes.filter(({ id }) => ids.includes(id)).length;
  const dead = wagons.flatMap(({ party }) => party).filter(({ health }) => health === 0).length;
  expect(wagons).toHaveLength(30);
  expect(Math.min(count("ford"), count("campfire"), count("wornDown"))).toBeGreaterThan(0);

  await button(teacher, "Debrief").click();
  await expect(teacher.getByRole("heading", { name: "Was the ford worth it?" })).toBeVisible();
  expect(await total(teacher, 2)).toBe(count("ford", "float", "ferry", "swamped"));
  expect(await total(teacher, 5)).toBe(count("swamped"));
  await expectSound(teacher);

  await teacher.keyboard.press("PageDown");
  await expect(teacher.getByRole("heading", { name: "What did hurrying cost?" })).toBeVisible();
  const drives = count("travelled", "travelledSlowly", "scouted");
  expect(await total(teacher, 2)).toBe(drives - count("arrived"));
  expect(await total(teacher, 5, 1)).toBe(count("lameOx", "repaired", "patchedUp"));

  await waitOutDoublePress(teacher);
  await button(teacher, "Campfire").click();
  expect(await total(teacher, 2)).toBe(count("campfire"));
  await expectSound(teacher);

  await button(teacher, "The Columbia").click();
  expect(await total(teacher, 2)).toBe(count("arrived"));
  expect(await total(teacher, 5)).toBe(count("capsized"));

  await button(teacher, "Deaths").click();
  await expect(teacher.getByText("Of 150 people")).toBeVisible();
  expect(await total(teacher, 2)).toBe(dead);

  await button(teacher, "Whose land").click();
  await expect(teacher.getByRole("heading", { name: /Cayuse/ })).toBeVisible();
  await expectSound(teacher);

  const download = teacher.waitForEvent("download");
  await button(teacher, "Decisions (CSV)").click();
  const rows = (await readFile(await (await download).path(), "utf8")).trimEnd().split("\r\n");
  expect(new Set(rows.slice(1).map((row) => row.split(",")[0])).size).toBe(30);
  expect(rows.find((row) => row.startsWith(`"${name}"`))).toMatch(`"${name}",4,`);

  const pdf = await teacher.pdf({
    format: "Letter",
    margin: { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" },
  });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);

  const reader = await device(SMALL_PHONE);
  await reader.goto(`?race=${raceId}&results`);
  await button(reader, "Debrief").click();
  await expect(reader.getByRole("table")).toBeVisible();
  await expectSound(reader);
  for (const { close } of students) close();
});
