// The messages of a channel.

import { make } from "./elements.js";

const BUTTON_STYLES = ["", "primary", "secondary", "success", "danger"];
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const CONTROLS = ".controls > *";

/** @typedef {(control: Control, values: string[]) => void} OnPress */

/**
 * Adds `message` to `list`, or edits it in place. Returns its element if it is new.
 * @param {HTMLElement} list
 * @param {ChatMessage} message
 * @param {OnPress} onPress
 */
export function showMessage(list, message, onPress) {
  const old = document.getElementById(message.id);
  const article = old ?? list.appendChild(make("article", { id: message.id, tabIndex: -1 }));
  const focused = [...article.querySelectorAll(CONTROLS)].findIndex((it) => it === document.activeElement);
  const { scrollTop } = list;
  article.className = message.isPrivate ? "private" : "";
  article.replaceChildren(
    byline(message),
    ...message.parts.map((part) =>
      "html" in part
        ? make("div", { className: "text", innerHTML: part.html })
        : make("div", { className: "controls" }, ...part.controls.map((it) => control(it, onPress))),
    ),
    ...message.files.map(({ id, name, size }) =>
      make("a", { className: "file", href: `/files/${id}`, download: name }, `${name} (${size} bytes)`),
    ),
    message.isPrivate ? make("p", { className: "small" }, "Only you can see this.") : "",
  );
  if (focused >= 0) {
    const controls = [...article.querySelectorAll(CONTROLS)];
    /** @type {HTMLElement} */ (controls[focused] ?? controls.at(-1) ?? article).focus({ preventScroll: true });
  }
  list.scrollTop = scrollTop;
  return old ? null : article;
}

/** @param {ChatMessage} message */
function byline({ askedBy, command }) {
  const cause = askedBy === null ? [] : [command ? "" : "for ", make("bdi", {}, askedBy), command ? ` used /${command}` : ""];
  return make("p", { className: "byline" }, make("b", {}, "Parlor"), make("span", { className: "small" }, ...cause));
}

/**
 * @param {Control} control
 * @param {OnPress} onPress
 */
function control(control, onPress) {
  const { label, emoji, style = 2, disabled, placeholder = "", options } = control;
  if (options) {
    const entries = options.map((entry) => new Option(entry.label, entry.value));
    const menu = make("select", { ariaLabel: placeholder }, new Option(placeholder, ""), ...entries);
    menu.onchange = () => menu.value && onPress(control, [menu.value]);
    return menu;
  }
  // A button that is really disabled would drop the focus.
  const button = make("button", { className: BUTTON_STYLES[style], ariaDisabled: String(Boolean(disabled)) });
  button.append(emoji ? make("span", { ariaHidden: "true" }, `${emoji.name} `) : "", label ?? "");
  button.onclick = () => disabled || onPress(control, []);
  return button;
}

/**
 * Writes each timestamp, which the server leaves as `seconds:style`.
 * @param {HTMLElement} list
 * @param {number} now
 * @param {string} locale
 */
export function writeTimes(list, now, locale) {
  for (const time of list.querySelectorAll("time")) {
    const [seconds, style] = (time.dataset.source ??= time.textContent ?? "").split(":");
    const date = new Date(Number(seconds) * 1000);
    const ahead = (date.getTime() - now) / 1000;
    const [unit, length] = UNITS.find(([, length]) => Math.abs(ahead) >= length) ?? ["second", 1];
    time.title = date.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
    const text = style === "R" ? new Intl.RelativeTimeFormat(locale).format(Math.round(ahead / length), unit) : time.title;
    if (time.textContent !== text) time.textContent = text;
  }
}
