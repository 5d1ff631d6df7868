// The bot's forms, and the page's own.

import { make, optionsOf } from "./elements.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Input */

/**
 * It stays open, with what was typed, if `submit` fails.
 * @param {string} title
 * @param {[label: string, input: Input][]} fields
 * @param {(values: string[]) => Promise<unknown>} submit
 */
function openDialog(title, fields, submit) {
  const failure = make("p", { className: "failure", role: "alert" });
  const cancel = make("button", { type: "button" }, "Cancel");
  const send = make("button", { className: "primary" }, "Submit");
  const labelled = fields.flatMap(([label, input], index) => {
    input.id = `field-${index}`;
    return [make("label", { htmlFor: input.id }, label), input];
  });
  const form = make("form", {}, make("h2", {}, title), ...labelled, failure, make("div", { className: "controls" }, cancel, send));
  const dialog = make("dialog", { ariaLabel: title }, form);
  cancel.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  form.onsubmit = async (event) => {
    event.preventDefault();
    send.disabled = true;
    await submit(fields.map(([, input]) => input.value)).then(
      () => dialog.close(),
      (error) => (failure.textContent = error.message),
    );
    send.disabled = false;
  };
  document.body.appendChild(dialog).showModal();
}

/**
 * @param {NonNullable<Outcome["form"]>} form
 * @param {(values: string[]) => Promise<unknown>} submit
 */
export function openForm({ title, fields }, submit) {
  /** @type {[string, Input][]} */
  const inputs = fields.map(({ label, style, required = true, max_length = 4000, placeholder = "", value = "" }) => {
    const properties = { required, maxLength: max_length, placeholder, value };
    return [label, style === 2 ? make("textarea", { ...properties, rows: 8 }) : make("input", properties)];
  });
  openDialog(title, inputs, submit);
}

/**
 * @param {Player | undefined} player Nobody, for a new one.
 * @param {Update["locales"]} locales
 * @param {(profile: {id?: string, name: string, locale: string}) => Promise<unknown>} save
 */
export function openProfile(player, locales, save) {
  const name = make("input", { required: true, value: player?.name ?? "" });
  const language = make("select", {}, ...optionsOf(locales.map(([value, name]) => ({ name, value }))));
  language.value = player?.locale ?? locales[0][0];
  openDialog(player ? "Edit player" : "Add a player", [["Name", name], ["Language", language]], ([name, locale]) =>
    save({ id: player?.id, name, locale }),
  );
}
