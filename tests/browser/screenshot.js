// Follows the manual's two walkthroughs for players on a phone, and saves their pictures.

import { fileURLToPath } from "node:url";

import { dismissAll } from "./players.js";
import { PHONE } from "./screen.js";
import { Table } from "./table.js";

/** @import { Locator } from "playwright-core" */

const IMAGES = fileURLToPath(new URL("../../docs/images/", import.meta.url));
/** Long enough for the posts, edits and pictures that follow an answer. */
const SETTLING_MS = 1500;

const table = await Table.open(1, { ...PHONE, colorScheme: "dark" });
const { page } = table;

/** @param {string | RegExp} name */
function button(name) {
  return page.getByRole("button", { name, exact: true }).last();
}

/**
 * @param {string} name
 * @param {Locator} post
 */
async function save(name, post) {
  await page.waitForTimeout(SETTLING_MS);
  await page.mouse.move(0, 0);
  await post.screenshot({ path: `${IMAGES}${name}.png` });
}

async function firstEvening() {
  await button("Play alone").click();
  await button("Surprise me").click();
  await button("Submit").click();
  await save("icon", table.message("Ann · 6 traits"));
  const showdown = table.message("Showdown ·");
  while ((await showdown.count()) === 0) {
    await table.press(page.locator("article .button.primary").last(), (label) =>
      label.startsWith("The trait:") ? "Omens" : undefined,
    );
    await page.waitForTimeout(SETTLING_MS);
  }
  await save("clash", page.locator("article", { hasText: "At issue" }).first());
  await save("showdown", showdown);
}

async function firstCampaign() {
  await table.visit("tavern");
  await table.send("/play");
  await page.getByRole("dialog").getByText("a campaign").click();
  await page.getByLabel("What to call it").fill("The Salt Sea");
  await button("Submit").click();
  await save("advert", table.message("hosted by"));

  await table.become("Bob");
  await table.press(button("Join"));
  await table.visit("The Salt Sea");
  await table.send("/character new name:Wren");
  await table.become("Ann");
  await table.send("/gm scene title:The quay text:Fog, and a bell ringing under the water.");
  await table.send("/gm request character:Wren suit:clubs for:leap aboard");
  await table.become("Bob");
  await table.press(button("Wren: Flip ♣"));
  await save("flip", table.message(/score \d/));

  await table.become("Ann");
  await dismissAll(table);
  await table.press(button("Add foes"), (label) => (label.includes("Who are they") ? "Cutter ×3" : undefined));
  await save("scene", table.message("Fog, and a bell"));
}

try {
  await firstEvening();
  await firstCampaign();
} finally {
  await table.close();
}
