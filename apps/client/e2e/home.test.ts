import { expect, test } from "./testing/fixtures.ts";
import { button } from "./testing/screen.ts";

test("Play now starts a race against three bots in one tap", async ({ page }) => {
  await page.goto("");
  await button(page, /^Play now/).click();
  await expect(page.getByTestId("turn")).toContainText("1");
  await button(page, "Room").click();
  const racers = page.getByRole("list", { name: "Racers" }).getByRole("listitem");
  await expect(racers).toHaveText([/you/, /bot/, /bot/, /bot/]);
});
