import { decide } from "@oxbow/bots";
import { expect, SMALL_PHONE, test } from "./testing/fixtures.ts";
import { REFUSED } from "./testing/pages.ts";
import { RIVER_MAP, startDuel } from "./testing/race.ts";
import { addMember, drive, makeRoom, raceOn, SHORT_MAP, sitAt } from "./testing/rooms.ts";
import {
  button,
  expectAccessible,
  expectFitsScreen,
  expectNothingCut,
  tapSquare,
  waitOutDoublePress,
} from "./testing/screen.ts";
import { startServer } from "./testing/server.ts";
import { draftFor } from "./testing/skill.ts";

const SPANISH_PHONE = { ...SMALL_PHONE, locale: "es-MX" };

test("one room holds two languages, and a switch in mid-race loses nothing", async ({
  server,
  page: ada,
  device,
}) => {
  const seat = await makeRoom(server, { map: RIVER_MAP });
  await sitAt(ada, seat);
  const luz = await device(SPANISH_PHONE);
  await luz.goto(`r/${seat.code}`);
  await expect(luz.getByRole("heading")).toHaveText("Ada te invita a una carrera");
  await luz.getByRole("textbox", { name: "Tu nombre" }).fill("Luz");
  await button(luz, "English").tap();
  await expect(luz.getByRole("textbox", { name: "Your name" })).toHaveValue("Luz");
  await button(luz, "Español").tap();
  await button(luz, "Entrar a la carrera").tap();
  await expect(luz.getByText("Esperando a que Ada empiece la carrera")).toBeVisible();
  await button(ada, "Start the race").click();

  await button(luz, /^Descansar/)
    .first()
    .tap();
  await luz.getByTestId("confirm").tap();
  await expect(luz.getByTestId("status")).toHaveText("Esperando a Ada");
  await expect(ada.getByTestId("status")).toHaveText("Your move");

  await button(ada, /^Hunt/).first().click();
  await button(ada, "Room").click();
  await button(ada, "Español").click();
  await expect(ada.getByRole("heading", { name: "Tu asiento" })).toBeVisible();
  await expect(button(ada, "English")).toBeFocused();
  await expect(ada.locator("html")).toHaveAttribute("lang", "es");
  await expectAccessible(ada);
  await ada.keyboard.press("Escape");
  await expect(ada.getByTestId("confirm")).toContainText("Cazar aquí");
  await ada.getByTestId("confirm").click();
  await expect(ada.getByRole("region", { name: "Noticias" })).toContainText(/lb de comida/);

  await ada.reload();
  await expect(ada).toHaveTitle(/Semana 2/);
  await button(luz, "Sala").tap();
  await button(luz, "English").tap();
  await expect(luz).toHaveTitle(/Week 2/);
});

test("with storage blocked, the chosen language outlasts a reload", async ({ page }) => {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new Error("Storage is blocked.");
        },
      });
    }
  });
  await page.goto("");
  await button(page, "Español").click();
  await button(page, /^Jugar ya/).click();
  await expect(page).toHaveTitle(/Semana 1/);
  await page.reload();
  await expect(page).toHaveTitle(/Semana 1/);
});

test.describe("at 360 px, no Spanish is cut off", () => {
  async function look(page) {
    await page.evaluate(() => document.fonts.ready);
    await expectNothingCut(page);
    await expectFitsScreen(page);
  }

  /** Opens each dialog in turn, one inside the last, and closes them all. */
  async function visit(page, ...names) {
    for (const name of names) {
      await button(page, name).last().tap();
      await page.getByRole("dialog").nth(names.indexOf(name)).waitFor();
      await look(page);
    }
    for (const _ of names) await page.keyboard.press("Escape");
  }

  async function turnPages(page, ...names) {
    for (const name of names) {
      await button(page, name).last().tap();
      await look(page);
    }
    await button(page, names.at(-1)).last().tap();
  }

  async function seatIn(server, page, start) {
    const answered = page.waitForResponse((response) => response.request().method() === "POST");
    await start.tap();
    return drive(server, await (await answered).json());
  }

  test("on the home page and the daily trail", async ({ server, device }) => {
    const page = await device(SPANISH_PHONE);
    await page.goto("");
    await page.getByTestId("map").waitFor();
    await look(page);
    const racer = await seatIn(server, page, button(page, /^Ruta del día/));
    await page.goto("about:blank");
    const isOver = (view) => view.results || view.wagons[racer.id].status !== "racing";
    await racer.until(({ turn }) => turn === 1);
    while (!isOver(racer.view)) {
      for (const command of decide({ level: "hard" }, racer.view, racer.id))
        await racer.send(command);
      await racer.until((view) => isOver(view) || !view.members[racer.id].ready);
    }
    await sitAt(page, racer);
    await button(page, "Copiar tu resultado").waitFor();
    await look(page);
    await page.goto("");
    await visit(page, /^Ruta del día/);
    racer.close();
  });

  test("at a real place", async ({ server, device }) => {
    const page = await device(SPANISH_PHONE);
    const { host } = await startDuel(server, page, { settings: { land: "1848" } });
    await tapSquare(page, { row: 8, col: 14 });
    await expect(page.getByTestId("place")).toContainText("Río Kansas");
    await look(page);
    await page.getByTestId("place").getByRole("button").first().tap();
    await look(page);
    host.close();
  });

  test("at a saved race, a dead link and a password", async ({ device, expectedErrors }) => {
    expectedErrors.push(REFUSED);
    const server = await startServer({ env: { OXBOW_HOST_PASSWORD: "abrete sesamo" } });
    try {
      const page = await device({ ...SPANISH_PHONE, baseURL: server.url });
      await page.goto("?replay");
      await page.getByText("Ver una carrera guardada").waitFor();
      await look(page);
      await page.goto(`?race=${"x".repeat(22)}`);
      await button(page, "Inicio").waitFor();
      await look(page);
      await button(page, "Inicio").tap();
      await waitOutDoublePress(page);
      await visit(page, /^Jugar ya/);
    } finally {
      await server.stop();
    }
  });

  const GAMES = {
    "the trail": [{ land: "1848" }, "Carreta"],
    "the frontier": [{ theme: "frontier", map: RIVER_MAP }, "Róver"],
    "Space Trader": [{ scenario: "space" }, "Nave"],
  };

  for (const [game, [settings, vehicle]] of Object.entries(GAMES)) {
    test(`from the invitation to the replay of ${game}`, async ({ server, device }) => {
      const [page, watcher] = [await device(SPANISH_PHONE), await device(SPANISH_PHONE)];
      const host = await drive(server, await makeRoom(server, { seed: "campfire", ...settings }));
      const rival = await drive(server, await addMember(server, host.code, { name: "Guadalupe" }));
      await host.send({ type: "add-bot", level: "easy" });
      await watcher.goto(`r/${host.code}`);
      await button(watcher, "Solo mirar").waitFor();
      await look(watcher);
      await button(watcher, "Solo mirar").tap();
      await button(watcher, "Sala").waitFor();
      await look(watcher);
      await sitAt(page, host);
      await look(page);
      await visit(page, "Más ajustes", ...(settings.map ? [/mapa hecho a mano/] : []));
      await visit(page, /^Nombrar/);
      await visit(page, "Sala", "Pasar a otro dispositivo");
      await visit(page, "Sala", "Salir de la sala");
      await visit(page, /Guadalupe/);

      await host.send({ type: "configure", settings: { turnSeconds: 3600 } });
      await host.send({ type: "start" });
      await page.getByTestId("confirm").waitFor();
      await look(page);
      await turnPages(page, "Mercado", vehicle, "Posiciones", "Diario");
      await visit(page, "Ayuda");
      for (const name of ["Más", "Menos", "Reaccionar"]) {
        await button(page, name).tap();
        await look(page);
      }
      await page.keyboard.press("Escape");
      await button(watcher, "Posiciones").tap();
      await watcher.getByTestId("standings").getByRole("button").last().tap();
      await look(watcher);
      await turnPages(watcher, vehicle, "Sucesos");
      await watcher.close();

      while (host.view.phase === "racing") {
        const { turn, map, racers } = host.view;
        if (map || turn < 3) {
          await expect(page.getByTestId("turn")).toHaveText(String(turn));
          await look(page);
        }
        const order = map
          ? { action: "travel", to: map.finish, pace: "gruelling" }
          : { action: "rest" };
        for (const { id, send } of [host, rival])
          if (racers[id].status === "racing") await send({ type: "order", turn, ...order });
        await host.until((view) => view.turn > turn || view.phase !== "racing");
      }
      await button(page, "Ver la repetición").waitFor();
      await look(page);
      await button(page, "Ver la repetición").tap();
      await page.getByRole("slider").press("End");
      await look(page);
      for (const { close } of [host, rival]) close();
    });
  }

  for (const [game, offer] of [
    ["hunt", /^Apuntar/],
    ["raft", /^Al timón/],
  ]) {
    test(`in the ${game}`, async ({ server, device }) => {
      const page = await device(SPANISH_PHONE);
      const { close } = await draftFor(server, page, game);
      await button(page, offer).waitFor();
      await look(page);
      await button(page, offer).tap();
      await expect(page.getByTestId("stage")).toHaveAttribute("data-ms");
      await look(page);
      await page.clock.fastForward(30_000);
      await page.getByTestId("ending").waitFor();
      await look(page);
      close();
    });
  }

  test("in a series and a challenge", async ({ server, device }) => {
    const page = await device(SPANISH_PHONE);
    const { host, seat } = await startDuel(server, page, {
      settings: { map: SHORT_MAP, seed: "challenge", series: 3 },
    });
    const own = await drive(server, seat);
    await own.send({ type: "order", turn: 1, action: "rest" });
    await raceOn([host], { turn: 2 });
    await raceOn([host, own]);
    await page.getByTestId("twists").waitFor();
    await look(page);

    await page.goto(`?race=${host.view.raceId}&challenge`);
    await button(page, "Aceptar el reto").waitFor();
    await look(page);
    const challenger = await seatIn(server, page, button(page, "Aceptar el reto"));
    await raceOn([challenger]);
    await page.getByTestId("verdict").waitFor();
    await look(page);
    for (const { close } of [host, own, challenger]) close();
  });

  test("in a class and its debrief", async ({ server, device }) => {
    const [teacher, late] = [await device(SPANISH_PHONE), await device(SPANISH_PHONE)];
    await teacher.goto("");
    const desk = await seatIn(server, teacher, button(teacher, /^Crear clase/));
    await desk.send({ type: "configure", settings: { turnSeconds: 3600 } });
    const students = [];
    while (students.length < 5)
      students.push(await drive(server, await addMember(server, desk.code)));
    await teacher.getByTestId("code").waitFor();
    await look(teacher);
    await visit(teacher, "Ajustes");
    await button(teacher, "Empezar la carrera").tap();
    await raceOn(students, { turn: 3 });

    await late.goto(`r/${desk.code}`);
    await button(late, "Entrar a la carrera").waitFor();
    await look(late);
    students.push(await seatIn(server, late, button(late, "Entrar a la carrera")));
    await late.getByRole("heading", { name: /^Eres / }).waitFor();
    await Promise.all([late, teacher].map(look));
    await button(teacher, /^Admitir a/).tap();
    await late.getByTestId("confirm").waitFor();
    await turnPages(late, "Posiciones");
    await button(teacher, "Pausar").tap();
    await late.getByRole("dialog").waitFor();
    await Promise.all([late, teacher].map(look));
    await late.close();
    await button(teacher, "Reanudar").tap();
    await desk.until(({ paused }) => !paused);
    await raceOn(students);

    await button(teacher, "Repaso").waitFor();
    await look(teacher);
    await button(teacher, "Repaso").tap();
    await turnPages(teacher, "Ríos", "Ritmo", "Fogata", "El Columbia", "Muertes", "La tierra");
    for (const { close } of [desk, ...students]) close();
  });
});
