// Slash commands as they are registered: finding them, and what their options offer.

/** @import { Choice, Command, Parameter, View } from "./types" */

const SLASH = 1;
const SUBCOMMAND = 1;
const GROUP = 2;
const BOOLEAN = 5;
const USER = 6;
const CHANNEL = 7;
const MENTIONABLE = 9;
export const ATTACHMENT = 11;

/**
 * @param {Command} command
 * @returns {Command[]}
 */
function leaves(command) {
  const branches = command.options.filter(({ type }) => type === SUBCOMMAND || type === GROUP);
  if (branches.length === 0) return [command];
  return branches.flatMap((branch) => leaves({ ...branch, name: `${command.name} ${branch.name}` }));
}

/**
 * Every command that can be run, under its full name.
 * @param {View} view
 */
export function runnable(view) {
  return view.commands.filter(({ type }) => (type ?? SLASH) === SLASH).flatMap(leaves);
}

/**
 * The commands that hold each typed word, those that begin with the text first.
 * @param {View} view
 * @param {string} typed
 */
export function search(view, typed) {
  const text = typed.toLowerCase();
  /** @param {Command} command */
  const distance = ({ name }) => (name === text ? 0 : name.startsWith(text) ? 1 : 2);
  const found = runnable(view).filter(({ name }) => text.split(" ").every((word) => name.includes(word)));
  return found.sort((one, other) => distance(one) - distance(other));
}

/**
 * Reads options pasted as `suit:spades cards:3`. Text before any name belongs to the first option.
 * @param {Command} command
 * @param {string} text
 * @returns {Map<string, string>}
 */
export function readOptions({ options }, text) {
  if (options.length === 0) return new Map();
  const [start, ...rest] = text.split(new RegExp(String.raw`(?:^|\s)(${options.map(({ name }) => name).join("|")}):`));
  const values = new Map([[options[0].name, start.trim()]]);
  for (let at = 0; at < rest.length; at += 2) values.set(rest[at], rest[at + 1].trim());
  return values;
}

/**
 * All that an option accepts, if that is a closed list.
 * @param {View} view
 * @param {Parameter} option
 * @returns {Choice[]}
 */
export function fixedChoices(view, { type, choices }) {
  if (type === BOOLEAN) return ["True", "False"].map((name) => ({ name, value: name }));
  if (type === CHANNEL) return view.places.filter(({ guild }) => guild).map(({ id, name }) => ({ name, value: id }));
  if (type === USER || type === MENTIONABLE) return view.users.map(({ id, name }) => ({ name, value: id }));
  return choices;
}
