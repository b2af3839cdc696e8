// The box at the bottom: a plain message, or a slash command with a field for each option.

import { send, upload } from "./api.js";
import { ATTACHMENT, fixedChoices, readOptions, runnable, search } from "./commands.js";
import { button, element, nameOf, part } from "./dom.js";
import { closeSuggestions, steerSuggestions, suggest } from "./suggestions.js";

/** @import { Action, Choice, Client, Message, Pairs, Parameter, Upload } from "./types" */
/** @typedef {{option: Parameter, input: HTMLInputElement, picked?: Choice}} Field */

const form = part("composer", HTMLFormElement);
const text = part("text", HTMLTextAreaElement);
const files = part("files", HTMLInputElement);
const attach = part("attach", HTMLButtonElement);
const commandBox = part("command", HTMLDivElement);
const sendButton = part("send", HTMLButtonElement);
const replyBar = part("replying", HTMLDivElement);
const replyPings = part("reply-pings", HTMLInputElement);

/** @param {Field[]} fields */
function entered(fields) {
  const filled = fields.filter(({ option, input }) => option.type !== ATTACHMENT && input.value.trim() !== "");
  return /** @type {Pairs} */ (
    filled.map(({ option, input, picked }) => [option.name, String(picked?.value ?? input.value)])
  );
}

export class Composer {
  #client;
  #complain;
  /** @type {{name: string, fields: Field[]} | undefined} */
  #command;
  /** @type {Message | undefined} */
  #answered;
  #sending = false;

  /**
   * @param {Client} client
   * @param {(problem: string) => void} complain
   */
  constructor(client, complain) {
    this.#client = client;
    this.#complain = complain;
    text.oninput = () => this.#typed();
    attach.onclick = () => files.click();
    part("reply-cancel", HTMLButtonElement).onclick = () => this.replyTo(undefined);
    files.onchange = () => this.#showFiles();
    form.addEventListener("focusout", closeSuggestions);
    form.onkeydown = (event) => this.#pressed(event);
    form.onsubmit = (event) => {
      event.preventDefault();
      void this.#submit();
    };
  }

  /** Says who is writing. */
  show() {
    const { users, user } = this.#client.view;
    text.placeholder = `${users.find(({ id }) => id === user)?.name}, type / for commands`;
  }

  focus() {
    (this.#command ? (this.#command.fields[0]?.input ?? sendButton) : text).focus();
  }

  /** @param {Message | undefined} message */
  replyTo(message) {
    if (message && this.#command) this.#reset();
    this.#answered = message;
    replyBar.hidden = !message;
    replyPings.checked = true;
    if (!message) return;
    part("replying-to", HTMLElement).textContent = nameOf(message.author);
    text.focus();
  }

  /**
   * @param {string} name
   * @param {string} options As pasted after the name.
   */
  start(name, options = "") {
    const command = runnable(this.#client.view).find((command) => command.name === name);
    if (!command) return this.#complain(`/${name} cannot be used here.`);
    const values = readOptions(command, options);
    const fields = command.options.map((option) => this.#field(option, values.get(option.name) ?? ""));
    const cancel = Object.assign(
      button("chosen", () => this.#reset(), `/${name}`),
      { title: "Cancel (Esc)" },
    );
    commandBox.replaceChildren(cancel, ...fields.map(({ option, input }) => element("label", {}, option.name, input)));
    this.#setCommand({ name, fields });
  }

  /** @param {{name: string, fields: Field[]} | undefined} command */
  #setCommand(command) {
    this.#command = command;
    this.replyTo(undefined);
    text.value = "";
    text.hidden = attach.hidden = command !== undefined;
    commandBox.hidden = command === undefined;
    closeSuggestions();
    this.focus();
  }

  #reset() {
    commandBox.replaceChildren();
    files.value = "";
    this.#showFiles();
    this.#setCommand(undefined);
  }

  #showFiles() {
    attach.textContent = files.files?.length ? `📎 ${files.files.length}` : "+";
  }

  #typed() {
    if (!text.value.startsWith("/")) return closeSuggestions();
    const { view } = this.#client;
    const typed = text.value.slice(1);
    const complete = runnable(view).find(({ name }) => typed.startsWith(`${name} `));
    if (complete) return this.start(complete.name, typed.slice(complete.name.length));
    const found = search(view, typed).map((command) => ({
      label: `/${command.name}`,
      detail: command.description,
      pick: () => this.start(command.name),
    }));
    suggest(found.length > 0 ? "Commands" : "No command matches", found, true);
  }

  /**
   * @param {Parameter} option
   * @param {string} value
   * @returns {Field}
   */
  #field(option, value) {
    const { required, type } = option;
    const placeholder = required ? "" : "optional";
    const input = element("input", { required, placeholder, autocomplete: "off" });
    Object.assign(input, type === ATTACHMENT ? { type: "file" } : { value, role: "combobox" });
    input.setAttribute("aria-controls", "suggestions-list");
    /** @type {Field} */
    const field = { option, input };
    input.onfocus = () => this.#offer(field);
    input.oninput = () => this.#offer(Object.assign(field, { picked: undefined }));
    return field;
  }

  /** @param {Field} field */
  async #offer(field) {
    const { option, input } = field;
    const [{ view }, typed, command] = [this.#client, input.value, this.#command];
    if (!command) return;
    /** @param {Choice} choice */
    const suggestion = (choice) => ({ label: choice.name, pick: () => this.#pick(field, choice) });
    const matching = fixedChoices(view, option).filter(({ name }) => name.toLowerCase().includes(typed.toLowerCase()));
    suggest(option.description, matching.map(suggestion), !field.picked && (typed !== "" || option.required));
    if (!option.autocomplete) return;

    const others = entered(command.fields.filter((other) => other !== field));
    const { choices = [] } = await send(view, {
      type: "autocomplete",
      name: command.name,
      options: [...others, [option.name, typed]],
    });
    // An answer may come after the user has typed on, or moved on.
    if (input.value === typed && document.activeElement === input) {
      suggest(option.description, choices.map(suggestion), typed === "" && option.required);
    }
  }

  /**
   * @param {Field} field
   * @param {Choice} choice
   */
  #pick(field, choice) {
    field.picked = choice;
    field.input.value = choice.name;
    closeSuggestions();
    this.#command?.fields.find(({ input }) => input.required && input.value === "")?.input.focus();
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const { key, target, shiftKey, isComposing } = event;
    if (isComposing) return;
    const first = this.#command?.fields[0]?.input ?? sendButton;
    const erasesCommand = key === "Backspace" && target === first && entered(this.#command?.fields ?? []).length === 0;
    if (steerSuggestions(event)) event.preventDefault();
    else if (this.#command && (key === "Escape" || erasesCommand)) this.#reset();
    else if (key === "Escape") this.replyTo(undefined);
    else if (key === "Enter" && !shiftKey && target === text) {
      event.preventDefault();
      form.requestSubmit();
    }
  }

  /** @returns {Promise<Action | undefined>} */
  async #action() {
    if (this.#command) {
      const { name, fields } = this.#command;
      /** @type {[string, Upload][]} */
      const uploads = [];
      for (const { option, input } of fields)
        for (const file of input.files ?? []) uploads.push([option.name, await upload(file)]);
      return { type: "command", name, options: entered(fields), files: uploads };
    }
    if (text.value.startsWith("/")) throw new Error(`There is no command ${text.value} here.`);
    const uploads = await Promise.all([...(files.files ?? [])].map(upload));
    if (!text.value.trim() && uploads.length === 0) return undefined;
    const reply = this.#answered && { to: this.#answered.id, pings: replyPings.checked };
    return { type: "say", text: text.value, files: uploads, reply };
  }

  /** What was typed stays until it is known to have gone through. */
  async #submit() {
    if (this.#sending) return;
    // A command that was typed whole needs no space after it.
    const typed = runnable(this.#client.view).find(({ name }) => text.value === `/${name}`);
    if (typed) this.start(typed.name);
    if (typed && this.#command?.fields.some(({ option }) => option.required)) return;
    this.#sending = true;
    closeSuggestions();
    try {
      const action = await this.#action();
      if (action && (await this.#client.act(action))) this.#reset();
    } catch (error) {
      this.#complain(error instanceof Error ? error.message : String(error));
    }
    this.#sending = false;
  }
}
