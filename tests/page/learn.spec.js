import { expect, test } from "./fixtures.js";

/** The cell under the first green box, as a child who cannot read would find it. */
async function pressGreen({ page }) {
  const { x, y, width, height } = await page.locator("#board .suggested").first().boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

test("a lesson is found from the menu, is finished by its pictures, and stays learned", async ({ player }) => {
  await player.menu("Learn", "Make a line");
  await player.hears("Three of your marks in a row win");
  await pressGreen(player);
  for (let position = 0; position < 4; position++) {
    await player.hears("Correct");
    await player.type("next");
    await player.hears("You are");
    await player.type("hint");
    await player.hears(/^Play [A-C]/);
    await player.page.locator("#board .suggested").first().waitFor();
    await player.type(/Play (\w+)/.exec(await player.words())[1]);
  }
  await player.hears("Learned! Next: Block the line");
  await player.reload();
  await expect(player.page.getByRole("img", { name: "Done: 4 of 4" })).toBeVisible();
  await player.button("Learn").click();
  await expect(player.sheet.getByRole("img", { name: "Learned!" })).toHaveCount(1);
  await player.choose("Ultimate");
  await player.choose("Give no board away");
  await player.hears("Your cell picks");
  await player.type("done");
  await player.hasMarks("");
});

test("a loss offers its lesson, and Learn starts a game against a level", async ({ player }) => {
  await player.type("vs best", "A2");
  await player.hears("O played");
  while (!/computer won/.test(await player.words())) {
    const [cell] = (
      await player.page.locator("[role=grid] button[aria-label$=empty]").last().getAttribute("aria-label")
    ).split(",");
    await player.type(cell);
    await player.hears(new RegExp(`X played ${cell}. O played`));
  }
  await player.button("Lesson").click();
  await player.hears(/Block the line|Stop a fork|Never lose|Make a/);
  await player.type("learn");
  await player.sheet.getByRole("button", { name: "Stars: 0 of 2 Hard" }).click();
  await player.hears("Hard");
  await player.hasMarks("");
});

test("Look out draws the line, and says so in the cell's name", async ({ player }) => {
  await player.menu("Learn", "Look out");
  await player.close();
  await player.click("A1 B2 A2");
  await player.hears("Look out: block A3");
  await expect(player.cell("A3")).toHaveAccessibleName(/on a line that would lose/);
  await expect(player.page.locator("#board .threat")).toHaveCount(1);
});
