import { DESKTOP, expect, PHONE_SIDEWAYS, SMALL_PHONE, test } from "./testing/fixtures.ts";
import { finishedRace, roster } from "./testing/pages.ts";
import { addMember, makeRoom, sitAt } from "./testing/rooms.ts";
import { button, expectAccessible, expectFitsScreen } from "./testing/screen.ts";

const LONG_NAME = "W".repeat(24);

async function expectSound(page) {
  for (const { viewport } of [PHONE_SIDEWAYS, SMALL_PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    await expectFitsScreen(page);
  }
  await expectAccessible(page);
}

test("the screens before a race suit every reader and size", async ({ server, page }) => {
  await page.goto("");
  await expect(page.getByTestId("map")).toBeAttached();
  await expectSound(page);

  const seat = await makeRoom(server, {}, { name: LONG_NAME });
  await page.goto(`r/${seat.code}`);
  await expect(button(page, "Join the race")).toBeVisible();
  await expectSound(page);

  await sitAt(page, seat);
  await expectSound(page);
  const dialogs = [
    ["Name wagon and party"],
    ["More settings", "Use a hand-made map"],
    ["Room", "Move to another device"],
  ];
  for (const nested of dialogs) {
    for (const [depth, opener] of nested.entries()) {
      await button(page, opener).click();
      await expect(page.locator("dialog")).toHaveCount(depth + 1);
      await expectSound(page);
    }
    for (const _ of nested) await button(page, "Close").last().click();
    await expect(button(page, nested[0])).toBeFocused();
  }
});

test("forty racers are all in view on a Chromebook and on the projector", async ({
  server,
  page,
  device,
}) => {
  const seat = await makeRoom(server);
  for (let count = 1; count < 40; count++)
    await addMember(server, seat.code, { name: `Racer ${count}` });
  const projector = await device();
  await sitAt(page, seat);
  await projector.goto(`r/${seat.code}?projector`);
  for (const screen of [page, projector]) {
    await expect(roster(screen).nth(39)).toBeInViewport({ ratio: 0.99 });
    await expectSound(screen);
  }

  await button(page, "Start the race").click();
  await expect(roster(projector, "Standings").nth(39)).toBeInViewport({ ratio: 0.99 });
  await expectSound(projector);
});

test("the screens after a race suit every reader and size", async ({ server, page }) => {
  const drivers = await finishedRace(server, [LONG_NAME, "Bo", "Cy", "Di"]);
  await sitAt(page, drivers[0]);
  await expect(page.getByRole("img", { name: /progress towards Oregon City/ })).toBeVisible();
  await expectSound(page);
  await button(page, "Watch the replay").click();
  await expectSound(page);
  await page.goto(`r/${drivers[0].code}?projector`);
  await expect(page.getByRole("list", { name: "Results" })).toBeVisible();
  await expectSound(page);
  for (const { close } of drivers) close();
});
