// Three players of In the Beginning..., who always press the button that the bot has ready for them.

/** @import { Table } from "./table.js" */

export const PLAYERS = {
  Ann: {
    words: ["salt", "🌊", "moonlight", "a drum", "fog", "pearls"],
    sheet: ["The Tide Mother", "Storms; Full nets", "Fishers; Widows", "The sea", "All returns"],
    story: "The sea comes up the temple steps, one each night, and the fishers know whom to thank.",
  },
  Bob: {
    words: ["brass", "⚙️", "an eclipse", "winter", "ink", "bells"],
    sheet: ["The Great Clock", "Eclipses foretold; Proofs", "Astronomers; Clerks", "The stars", "Order"],
    story: "The astronomers name the very hour of the flood, and the bells ring it on time.",
  },
  Cyd: {
    words: ["embers", "🦊", "a riddle", "honey", "masks", "smoke"],
    sheet: ["The Ember Fox", "Stolen fire; Luck", "Thieves; Children", "The hearth", "Mischief"],
    story: "Every hearth in the city goes out at once. A child follows paw prints to the last spark.",
  },
};

/**
 * @param {Table} table
 */
export async function sitDown(table) {
  await table.become("Ann");
  await table.command("/beginning start length:short");
  for (const name of ["Bob", "Cyd"]) {
    await table.become(name);
    await table.press(table.message("A new table").getByRole("button", { name: "Join", exact: true }));
  }
}

/**
 * Makes moves until `isDone` says so of the private view of a player whose move it is.
 * @param {Table} table
 * @param {(hand: string) => boolean | Promise<boolean>} isDone
 * @param {string} [ending] Added to every story.
 * @returns {Promise<string>} That player, who is left looking at that view.
 */
export async function playUntil(table, isDone, ending = "") {
  for (let round = 0; round < 40; round++) {
    for (const [name, { words, sheet, story }] of Object.entries(PLAYERS)) {
      await table.become(name);
      const hand = await table.command("/hand");
      const text = await hand.innerText();
      if (await isDone(text)) return name;
      if (text.includes("Your move")) {
        const lines = [...sheet];
        await table.press(hand.locator(".button.primary").first(), (label) => {
          if (text.includes("make an Icon")) return lines.shift();
          if (label.startsWith("A word")) return words[round % words.length];
          if (label.startsWith("The trait:")) return `Omen ${round}`;
          return label.includes("?") ? story + ending : undefined;
        });
      }
    }
  }
  throw new Error("the game never got there");
}

/** @param {Table} table */
export async function dismissAll(table) {
  for (const id of await table.page.locator("article.private").evaluateAll((all) => all.map(({ id }) => id))) {
    const message = table.page.locator(`#${id}`);
    await message.getByRole("button", { name: "Dismiss" }).dispatchEvent("click");
    await message.waitFor({ state: "detached" });
  }
}
