// A list of suggestions beside a text field, for the mouse and for the arrow keys.

import { make } from "./elements.js";

/**
 * Returns the list, for the caller to place.
 * @param {HTMLInputElement} input
 * @param {(typed: string) => Promise<Choice[]>} suggest
 */
export function withSuggestions(input, suggest) {
  const list = make("ul", { id: `${input.id}-suggestions`, role: "listbox", className: "suggestions", tabIndex: -1, hidden: true });
  Object.assign(input, { role: "combobox", autocomplete: "off", ariaExpanded: "false" });
  input.setAttribute("aria-controls", list.id);
  /** @type {Choice[]} */
  let choices = [];
  let active = 0;
  let latestRequest = 0;

  function draw() {
    const items = choices.map((choice, index) => {
      const item = make("li", { id: `${list.id}-${index}`, role: "option", ariaSelected: String(index === active) });
      item.append(make("b", {}, choice.name), make("span", { className: "small" }, choice.description ?? ""));
      item.onclick = () => choose(choice);
      return item;
    });
    list.replaceChildren(...items);
    list.hidden = choices.length === 0;
    input.ariaExpanded = String(!list.hidden);
    input.setAttribute("aria-activedescendant", items[active]?.id ?? "");
    items[active]?.scrollIntoView({ block: "nearest" });
  }

  function close() {
    latestRequest += 1;
    choices = [];
    draw();
  }

  /** @param {Choice} choice */
  function choose(choice) {
    input.value = String(choice.value);
    close();
    input.dispatchEvent(new Event("change"));
  }

  async function refresh() {
    const request = ++latestRequest;
    const found = await suggest(input.value).catch(() => []);
    if (request === latestRequest) {
      [choices, active] = [found, 0];
      draw();
    }
  }

  input.addEventListener("input", refresh);
  input.addEventListener("focus", refresh);
  input.addEventListener("blur", close);
  // Otherwise a click would blur the field, and close the list under the pointer.
  list.onmousedown = (event) => event.preventDefault();
  input.addEventListener("keydown", (event) => {
    if (list.hidden) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      active = (active + (event.key === "ArrowDown" ? 1 : choices.length - 1)) % choices.length;
      draw();
    } else if (event.key === "Enter") {
      choose(choices[active]);
    } else if (event.key === "Escape") {
      close();
    } else {
      return;
    }
    event.preventDefault();
  });
  return list;
}
