// Plays on a phone, and notes whatever is out of sight or too tall.

import assert from "node:assert/strict";
import { PHONE, Screen, TALLEST } from "./screen.js";
import { Table } from "./table.js";

/** @import { TestContext } from "node:test" */

export const STORY = "The sea keeps it.";

/**
 * Opens a table whose steps each check that their result, and what is asked next, are on the screen.
 * @param {TestContext} t
 * @param {number} seed
 */
export async function phone(t, seed) {
  const table = await Table.open(seed, PHONE);
  t.after(table.close);
  const screen = new Screen(table, [STORY]);
  /** @type {string[]} */
  const faults = [];

  /**
   * @param {string} step
   * @param {() => Promise<unknown>} deed
   * @param {RegExp[]} wanted
   */
  async function check(step, deed, wanted) {
    const isWhole = (/** @type {{text: string}[]} */ fresh) =>
      fresh.length > 0 && wanted.every((words) => fresh.some(({ text }) => words.test(text)));
    const fresh = await screen.after(deed, isWhole);
    const shown = fresh.map((post) => post.shown).join("\n");
    faults.push(...wanted.filter((words) => !words.test(shown)).map((words) => `${step}: ${words} is out of sight`));
    return fresh.map((post) => post.text).join("\n");
  }

  return {
    become: (/** @type {string} */ name) => table.become(name),
    /** @type {(line: string, ...wanted: RegExp[]) => Promise<string>} */
    send: (line, ...wanted) => check(line, () => table.send(line), wanted),
    /** @type {(name: string | RegExp, ...wanted: RegExp[]) => Promise<string>} */
    press(name, ...wanted) {
      const button = table.page.getByRole("button", { name, exact: true }).last();
      const write = (/** @type {string} */ label) => (/name/i.test(label) ? "Ilu" : undefined);
      return check(String(name), () => table.press(button, write), wanted);
    },
    check,
    table,
    finish() {
      for (const { height, text } of screen.byHeight.slice(0, Number(process.env.TALL ?? 1))) {
        t.diagnostic(`${height} px: ${text.replaceAll("\n", " ¶ ").slice(0, 130)}`);
      }
      const tall = screen.byHeight.filter(({ height }) => height > TALLEST);
      assert.deepEqual([...faults, ...tall.map(({ height, text }) => `${height} px: ${text.slice(0, 80)}`)], []);
      assert.deepEqual(table.errors, []);
    },
  };
}
