// Plays up to the first showdown and saves the README's picture.

import { fileURLToPath } from "node:url";

import { dismissAll, playUntil, sitDown } from "./players.js";
import { Table } from "./table.js";

const path = fileURLToPath(new URL("../../docs/images/try.png", import.meta.url));
const table = await Table.open(1, { viewport: { width: 1000, height: 900 }, colorScheme: "dark" });
try {
  await sitDown(table);
  await playUntil(table, async (hand) => hand.includes("Your move") && (await table.message("Showdown").count()) > 0);
  await dismissAll(table);
  await table.page.mouse.move(0, 0);
  await table.page.screenshot({ path });
} finally {
  await table.close();
}
