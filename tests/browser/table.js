// Starts `demiurge try` and a headless Chromium, and works the page as a person would.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Locator, Page } from "playwright-core" */

const BINARY = process.env.DEMIURGE ?? fileURLToPath(new URL("../../target/debug/demiurge", import.meta.url));
const CHROMIUM = process.env.CHROMIUM ?? "/usr/bin/chromium";

export class Table {
  /** @type {string[]} What the browser reported: uncaught errors, blocked scripts, failed loads. */
  errors = [];

  /**
   * @param {Page} page
   * @param {() => Promise<void>} close
   */
  constructor(page, close) {
    this.page = page;
    this.close = close;
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
  }

  /**
   * Runs in an empty folder, so that all which the page needs must come from the binary.
   * @param {number} seed
   * @param {BrowserContextOptions} [screen]
   */
  static async open(seed, screen = {}) {
    const cwd = await mkdtemp(join(tmpdir(), "demiurge-"));
    const browser = await chromium.launch({ executablePath: CHROMIUM });
    const options = ["try", "--port", "0", "--no-open", "--seed", String(seed)];
    const bot = spawn(BINARY, options, { cwd, stdio: ["ignore", "pipe", "inherit"] });
    const exited = once(bot, "exit");
    const close = async () => {
      await browser.close();
      bot.kill();
      await exited;
      await rm(cwd, { recursive: true });
    };
    for await (const line of createInterface(bot.stdout)) {
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
      if (!address) continue;
      const table = new Table(await browser.newPage({ locale: "en-GB", ...screen }), close);
      await table.page.goto(address);
      await table.page.locator(".user").first().waitFor();
      return table;
    }
    await close();
    throw new Error("demiurge try printed no address");
  }

  /** @param {string} name */
  async become(name) {
    await this.page.locator(".user", { hasText: name }).dispatchEvent("click");
    await this.page.locator('.user[aria-pressed="true"]', { hasText: name }).waitFor();
  }

  /** @param {string} name */
  async visit(name) {
    await this.page.locator(".place", { hasText: name }).click();
    await this.page.locator('.place[aria-current="true"]', { hasText: name }).waitFor();
  }

  /**
   * The newest message with this text.
   * @param {string | RegExp} hasText
   */
  message(hasText) {
    return this.page.locator("article", { hasText }).last();
  }

  /**
   * Does something, and waits until the bot has answered it.
   * @param {() => Promise<void>} deed
   * @returns {Promise<{modal?: unknown}>}
   */
  async answered(deed) {
    const response = this.page.waitForResponse(
      (response) =>
        response.url().endsWith("/page/act") && response.request().postDataJSON().action.type !== "autocomplete",
    );
    await deed();
    const outcome = await (await response).json();
    if (outcome.error) throw new Error(outcome.error);
    return outcome;
  }

  /**
   * Pastes a command, such as `/flip suit:spades`.
   * @param {string} line
   */
  async send(line) {
    await this.page.locator("#text").fill(line);
    await this.answered(() => this.page.locator("#send").dispatchEvent("click"));
  }

  /**
   * Sends a command that has a reply, and gives that back.
   * @param {string} line
   */
  async command(line) {
    const replies = this.page.locator("article", { hasText: `used ${line.replace(/ \w+:.*/, "")}` });
    const before = await replies.evaluateAll((all) => all.at(-1)?.id ?? "none");
    await this.send(line);
    const reply = replies.last().and(this.page.locator(`:not(#${before})`));
    const message = this.page.locator(`#${await reply.getAttribute("id")}`);
    // An answer with a picture is begun first, and filled in afterwards.
    await message.getByText("is thinking…").waitFor({ state: "detached" });
    return message;
  }

  /**
   * Presses a button. If that opens a form, `write` gives the text for each box by its label, and it is submitted.
   * @param {Locator} button
   * @param {(label: string) => string | undefined} [write]
   */
  async press(button, write) {
    if (!(await this.answered(() => button.click())).modal) return;
    const form = this.page.getByRole("dialog");
    await form.waitFor();
    for (const entry of await form.locator(".entry:has(textarea, input:not([type]))").all()) {
      const text = write?.(await entry.innerText());
      if (text) await entry.locator("input, textarea").fill(text);
    }
    await this.answered(() => this.page.keyboard.press("Control+Enter"));
    await form.waitFor({ state: "detached" });
  }
}
