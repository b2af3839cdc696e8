// A fight with five foes and a clock, as its GM runs it on a phone.

import { test } from "node:test";
import { STORY, phone } from "./phone.js";

test("a fight fits a phone, and each change leaves the next one in reach", async (t) => {
  const { become, send, press, check, table, finish } = await phone(t, 4);
  const { page } = table;
  /** @type {(name: string, inputs: Record<string, string>, ...wanted: RegExp[]) => Promise<string>} */
  const fill = (name, inputs, ...wanted) => {
    const write = (/** @type {string} */ label) => Object.entries(inputs).find(([key]) => label.includes(key))?.[1];
    return check(name, () => table.press(page.getByRole("button", { name, exact: true }).last(), write), wanted);
  };
  /** @type {(name: string, ...wanted: RegExp[]) => Promise<string>} */
  const pick = (name, ...wanted) => {
    const choose = async () => {
      await page.getByRole("button", { name: "Pick a foe or a clock" }).last().click();
      await table.answered(() => page.getByRole("dialog").getByRole("button", { name }).click());
    };
    return check(name, choose, wanted);
  };

  await become("Ann");
  await send("/gm claim");
  for (const name of ["Bob", "Cyd"]) {
    await become(name);
    await send(`/character new name:${name}ric`);
  }
  await become("Ann");
  await send(`/gm scene title:The quay text:${STORY}`, /The quay/, /Add foes/);
  await fill("Add foes", { "Who are they": "Cutter ×5" }, /enter the scene/, /Next round/);
  await fill("Add a clock", { Name: "The watch", "taken already": "2" }, /is at 2 of 6/, /Next round/);
  await pick("Cutter 1", /unhurt/, /Wound/);
  await press("Flip ♠", /score/);
  await pick("Cutter 1", /unhurt/, /Wound/);
  await press("Wound", /Cutter 1 is wounded/, /Next round/);

  await become("Bob");
  await pick("Cutter 2", /take on Cutter 2/);
  await press("♠ conflict", /A contest against Cutter 2/);
  await become("Ann");
  await press("Decline", /declines/);
  await pick("Cutter 2", /Fall/);
  await press("Fall", /Cutter 2 falls/, /Acted: Bobric/, /Next round/);
  await press("The watch: +1", /is at 3 of 6/, /Next round/);
  await press("Next round", /Last call in round 1 for @Cyd/, /Next round/);
  await press("Next round", /Round 2 begins/, /Next round/);
  await pick("The watch", /Hide/);
  await press("Hide", /3 of 6 🔒/, /Next round/);
  finish();
});
