// Talking to the sandbox.

/** @import { Action, Outcome, Upload, View } from "./types" */

export const UNREACHABLE = "The sandbox does not answer. Is it still running?";
const LARGEST_FILE = 20 * 1024 * 1024;

/**
 * What a user sees in a channel. With `shown`, it waits until that version is out of date.
 * @param {{user?: string, channel?: string, shown?: number}} wanted
 * @param {AbortSignal} signal
 * @returns {Promise<View>}
 */
export async function fetchView(wanted, signal) {
  const given = Object.entries(wanted).filter(([, value]) => /^\d+$/.test(String(value)));
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return (await fetch(`/page/view?${query}`, { signal, cache: "no-store" })).json();
}

/**
 * @param {{user: string, channel: string}} actor
 * @param {Action} action
 * @returns {Promise<Outcome>}
 */
export async function send({ user, channel }, action) {
  try {
    const body = JSON.stringify({ user, channel, action });
    const response = await fetch("/page/act", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    return response.ok ? await response.json() : { error: await response.text() };
  } catch {
    return { error: UNREACHABLE };
  }
}

/**
 * @param {File} file
 * @returns {Promise<Upload>}
 */
export function upload(file) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_FILE) throw new Error(`${file.name} is over 20 MiB.`);
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}
