// The page of `demiurge try`, in a real browser against the real bot.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { PLAYERS, playUntil, sitDown } from "./players.js";
import { Table } from "./table.js";

/** @import { BrowserContextOptions } from "playwright-core" */

const PHONE = { width: 390, height: 844 };
const MARKUP = ` <script>document.title = "ran"</script><img src=x onerror='document.title = "ran"'>`;

/**
 * @param {string} name
 * @param {(table: Table) => Promise<void>} play
 * @param {BrowserContextOptions} [screen]
 */
function atTable(name, play, screen) {
  test(name, async (context) => {
    const table = await Table.open(1, screen);
    context.after(table.close);
    await play(table);
    assert.deepEqual(table.errors, []);
  });
}

/**
 * The text of everything that the current user can see.
 * @param {Table} table
 */
async function everything(table) {
  let seen = "";
  for (const place of ["Demiurge", "table"]) {
    await table.visit(place);
    seen += await table.page.locator("#messages").innerText();
  }
  return seen;
}

atTable("three players get through a conflict, with hands kept secret and stories kept as text", async (table) => {
  const { page } = table;
  await sitDown(table);
  await page.locator(".user", { hasText: "Ann" }).locator(".badge").waitFor();

  const holder = await playUntil(table, (hand) => hand.includes("Your hand:"), MARKUP);
  const cards = /(?:(?:10|[2-9JQKA])[♣♦♥♠]\S* ?){5}/.exec(await table.message("Your hand:").innerText())?.[0].trim();
  assert.ok(cards);
  await table
    .message("Your hand:")
    .getByRole("img", { name: `Your hand: ${cards}` })
    .waitFor();
  await table.visit("Demiurge");
  await table.message(cards).waitFor();
  for (const other of [...Object.keys(PLAYERS), "Dee"].filter((name) => name !== holder)) {
    await table.become(other);
    assert.ok(!(await everything(table)).includes(cards), `${other} sees ${holder}'s hand`);
  }

  const story = page.locator(`#${await table.message(MARKUP.trim()).getAttribute("id")}`);
  assert.equal(await page.locator("#messages script, #messages img[src=x]").count(), 0);
  assert.notEqual(await page.title(), "ran");

  const teller = /(\w+) tells/.exec(await story.innerText())?.[1];
  await table.become(teller === "Ann" ? "Bob" : "Ann");
  /** @returns {Promise<number>} */
  const tokensLeft = async () =>
    Number(/(\d+) tokens? left to give/.exec(await (await table.command("/hand")).innerText())?.[1]);
  const before = await tokensLeft();
  assert.equal(before, 5);
  await story.getByRole("button", { name: "🪙 1" }).click();
  await story.getByRole("button", { name: "🪙 2", pressed: true }).waitFor();
  for (let asked = 0; (await tokensLeft()) !== before - 1; asked++) assert.ok(asked < 50, "the reaction gave no token");

  await playUntil(table, async () => (await table.message("Showdown").count()) > 0);
  assert.ok((await everything(table)).includes(cards), "the showdown shows the hand");
});

atTable(
  "a newcomer on a phone sees the first flip within four presses",
  async (table) => {
    const { page } = table;
    for (const name of ["Play alone", "Surprise me", "Submit"]) {
      const button = page.getByRole("button", { name, exact: true }).last();
      await button.waitFor();
      const { y, height } = (await button.boundingBox()) ?? assert.fail(name);
      assert.ok(y >= 0 && y + height <= PHONE.height, `${name} is off the screen`);
      await button.click();
    }
    await table.message(/Turns? 1\b/).waitFor();
  },
  { viewport: PHONE },
);

atTable("one user's upload is another's download, and the message menu reacts", async (table) => {
  const { page } = table;
  await page.locator("#files").setInputFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("ash") });
  await table.answered(() => page.locator("#send").click());
  await table.become("Bob");
  const message = table.message("notes.txt");
  const [download] = await Promise.all([page.waitForEvent("download"), message.getByRole("link").click()]);
  assert.equal(await readFile(await download.path(), "utf8"), "ash");

  await message.getByRole("button", { name: "React, and more" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "🔥" }).click();
  await message.getByRole("button", { name: "🔥 1", pressed: true }).waitFor();
});

atTable(
  "a sticker gets a hint, and a forwarded draft becomes the entry",
  async (table) => {
    const { page } = table;
    /** @type {(text: string, ...options: string[]) => Promise<void>} */
    const choose = async (text, ...options) => {
      await table.message(text).getByRole("button", { name: "React, and more" }).click();
      for (const name of options) await page.getByRole("dialog").getByRole("button", { name }).click();
    };
    await sitDown(table);
    await table.become("Ann");
    await choose("@Ann", "Answer with a sticker");
    await table.message("keep a sticker").waitFor();

    await table.visit("tavern");
    await table.send("moonlit salt");
    await choose("moonlit salt", "Forward", "table");
    await table.visit("table");
    await choose("Forwarded", "Use as my story");
    await page.locator(".embed", { hasText: "moonlit salt" }).nth(1).waitFor();
  },
  { viewport: PHONE },
);

atTable(
  "users start in the browser's language, and each can be given another",
  async (table) => {
    const picker = table.page.getByRole("combobox", { name: "This user's language" });
    assert.match(await (await table.command("/flip suit:spades")).innerText(), /♠ Kampf/);
    await table.answered(async () => void (await picker.selectOption("ja")));
    assert.match(await (await table.command("/flip suit:spades")).innerText(), /♠ 闘争/);
    await table.become("Bob");
    assert.equal(await picker.inputValue(), "de");
  },
  { viewport: PHONE, locale: "de-AT" },
);

atTable(
  "a flip takes only the keyboard, and fits a phone",
  async (table) => {
    const { page } = table;
    await page.keyboard.press("Alt+2");
    await page.locator('.user[aria-pressed="true"]', { hasText: "Bob" }).waitFor();
    await page.keyboard.type("/fli\nspa\n\n");
    assert.match(await table.message("Bob used /flip").innerText(), /score/);
    const overflows = await page
      .locator("html, #scroller")
      .evaluateAll((all) => all.map((it) => it.scrollWidth > it.clientWidth));
    assert.deepEqual(overflows, [false, false]);
  },
  { viewport: { width: 340, height: 640 } },
);

atTable("autocomplete asks a question, and a select bids on it", async (table) => {
  const { page } = table;
  await table.command("/gods start world:Eryth");
  await table.become("Bob");
  await table.command("/gods join");
  await table.become("Ann");
  await table.send("/gods begin");
  await table.become("Bob");
  await page.locator("#text").fill("/gods ask ");
  const question = await page.getByRole("listbox").getByRole("option").first().innerText();
  await table.answered(() => page.keyboard.type("\n\n"));

  await page.locator(".private .select").last().click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("checkbox").first().check();
  await table.answered(() => dialog.getByRole("button", { name: "Done" }).click());
  await table.become("Ann");
  await table.message(question).waitFor();
  assert.match(await (await table.command("/status")).innerText(), /waits for @Ann to/);
});

atTable("Markdown is drawn as Discord draws it", async ({ page }) => {
  const cases = [
    ["**a *b*** __c__ ~~d~~", "<strong>a <em>b</em></strong> <u>c</u> <s>d</s>"],
    ["\\*a\\* \\|\\|b\\|\\| snake_case_name 2 * 3 * 4", "*a* ||b|| snake_case_name 2 * 3 * 4"],
    ["`**a**` ``b`c``", "<code>**a**</code> <code>b`c</code>"],
    ["```js\n# a\n<b>\n```", "<pre># a\n&lt;b&gt;</pre>"],
    ["||a||", "<span><span>a</span></span>"],
    ["> a\n> > b\nc", "<blockquote>a\n&gt; b\n</blockquote>c"],
    ["- a\n  - b\n- c", "<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>"],
    ["\\# a\n#b", "# a\n#b"],
    ["[a](https://example.invalid) [b](javascript:c)", "<a>a</a> [b](javascript:c)"],
    ["<@1> <t:0:D> <t:99999999999999>", "<span>@<bdi>unknown user</bdi></span> <time></time> &lt;t:99999999999999&gt;"],
  ];
  for (const [index, [typed, expected]] of cases.entries()) {
    await page.locator("#text").fill(typed);
    await page.keyboard.press("Enter");
    const html = await page.locator("article .text").nth(index).innerHTML();
    const bare = html
      .replace(/<\/?div[^>]*>/g, "")
      .replace(/<(\w+) [^>]*>/g, "<$1>")
      .replace(/<time>[^<]*/g, "<time>");
    assert.equal(bare, expected);
    await page.waitForFunction(() => document.querySelector("textarea")?.value === "");
  }
});
