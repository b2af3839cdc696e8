// The forms that the bot opens.

import { upload } from "./api.js";
import { open, wording } from "./dialogs.js";
import { box, element } from "./dom.js";
import { markdown } from "./markdown.js";

/** @import { Child } from "./dom.js" */
/** @import { Client, Control, Filled, FormPart, Modal, SelectOption } from "./types" */

/**
 * A field on the screen, and how to read what is in it.
 * @typedef {{shown: HTMLElement, values?: () => string[], files?: () => File[]}} Field
 */

const TEXT_BOX = 4;
const CHANNEL_SELECT = 8;
const FILE_UPLOAD = 19;
const RADIO_GROUP = 21;
const CHECKBOX_GROUP = 22;
const CHECKBOX = 23;
const PARAGRAPH = 2;

/**
 * @param {Client} client
 * @param {Modal} modal
 * @param {(filled: Filled) => Promise<string | undefined>} submit Gives back what went wrong, if anything.
 */
export function openForm(client, modal, submit) {
  const parts = modal.components.map((part) => draw(client, part));
  const read = async () => {
    /** @type {Filled} */
    const filled = { entries: [], files: [] };
    for (const { name, values, files } of parts) {
      for (const value of values?.() ?? []) filled.entries.push([name, value]);
      for (const file of files?.() ?? []) filled.files.push([name, await upload(file)]);
    }
    return filled;
  };
  open(modal.title, () => parts.map(({ shown }) => shown), {
    label: "Submit",
    submit: () => read().then(submit, (/** @type {Error} */ error) => error.message),
  });
}

/**
 * @param {Client} client
 * @param {FormPart} part
 * @returns {Field & {name: string}}
 */
function draw(client, { content, description, component, components }) {
  const control = component ?? components?.[0];
  if (!control) return { name: "", shown: box("explanation", ...markdown(content ?? "", client)) };
  const note = description && element("small", {}, description);
  return { name: control.custom_id, ...field(client, control, note) };
}

/**
 * @param {Client} client
 * @param {Control} control
 * @param {Child} note
 * @returns {Field}
 */
function field({ view }, control, note) {
  if (control.type === TEXT_BOX) return textBox(control, note);
  if (control.type === FILE_UPLOAD) return filePicker(control, note);
  if (control.type === CHECKBOX) return checkbox(control, note);
  const named = control.type === CHANNEL_SELECT ? view.places : view.users;
  const options = control.options ?? named.map(({ id, name }) => ({ label: name, value: id }));
  const isGroup = control.type === RADIO_GROUP || control.type === CHECKBOX_GROUP;
  return isGroup || (control.max_values ?? 1) > 1 ? group(control, options, note) : menu(control, options, note);
}

/** @param {Control} control */
function isRequired(control) {
  return control.required ?? true;
}

/**
 * @param {Control} control
 * @param {Child} note
 * @param {HTMLElement} input
 */
function labelled(control, note, input) {
  const className = isRequired(control) ? "entry required" : "entry";
  return element("label", { className }, element("span", {}, control.label), note, input);
}

/**
 * @param {Control} control
 * @param {Child} note
 */
function textBox(control, note) {
  const properties = {
    name: control.custom_id,
    value: control.value ?? "",
    placeholder: control.placeholder ?? "",
    required: isRequired(control),
    maxLength: control.max_length ?? 4000,
    minLength: control.min_length ?? 0,
  };
  const input =
    control.style === PARAGRAPH
      ? element("textarea", { ...properties, rows: 3 })
      : element("input", { ...properties, autocomplete: "off" });
  return { shown: labelled(control, note, input), values: () => [input.value] };
}

/**
 * @param {Control} control
 * @param {Child} note
 */
function filePicker(control, note) {
  const multiple = (control.max_values ?? 1) > 1;
  const input = element("input", { type: "file", multiple, required: isRequired(control) });
  return { shown: labelled(control, note, input), files: () => [...(input.files ?? [])] };
}

/**
 * @param {Control} control
 * @param {Child} note
 */
function checkbox(control, note) {
  const input = element("input", { type: "checkbox", checked: control.default ?? false });
  const shown = element("label", { className: "option" }, input, element("span", {}, control.label, note));
  return { shown, values: () => [String(input.checked)] };
}

/**
 * @param {Control} control
 * @param {SelectOption[]} options
 * @param {Child} note
 */
function menu(control, options, note) {
  const none = element("option", { value: "" }, control.placeholder ?? "Make a selection");
  const lines = options.map(({ label, value }) => element("option", { value }, label));
  const select = element("select", { required: isRequired(control) }, none, ...lines);
  select.value = options.find((option) => option.default)?.value ?? "";
  return { shown: labelled(control, note, select), values: () => [select.value] };
}

/**
 * @param {Control} control
 * @param {SelectOption[]} options
 * @param {Child} note
 */
function group(control, options, note) {
  const type = control.type === RADIO_GROUP ? "radio" : "checkbox";
  const ticks = options.map(({ value, default: checked = false }) =>
    element("input", { type, name: control.custom_id, value, checked }),
  );
  const lines = options.map((option, index) =>
    element("label", { className: "option" }, ticks[index], ...wording(option)),
  );
  const className = isRequired(control) ? "group required" : "group";
  const shown = element("fieldset", { className }, element("legend", {}, control.label), note, ...lines);
  // The empty value says that none is picked, where naming nothing would keep the preset.
  return { shown, values: () => ["", ...ticks.filter((tick) => tick.checked).map((tick) => tick.value)] };
}
