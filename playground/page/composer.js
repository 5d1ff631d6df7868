// Typing a command, and filling in its options.

import { attempt, find, make, optionsOf } from "./elements.js";
import { request } from "./server.js";
import { withSuggestions } from "./suggestions.js";

const [INTEGER, BOOLEAN, USER, CHANNEL, ROLE, FILE] = [4, 5, 6, 7, 8, 11];

export class Composer {
  #line = find("line", HTMLInputElement);
  #panel = find("options", HTMLFieldSetElement);
  /** @type {Command[]} */
  #commands = [];
  /** @type {Command | undefined} */
  #command;
  #act;
  #world;

  /**
   * @param {(action: Action) => Promise<Outcome>} act
   * @param {() => Update} world
   */
  constructor(act, world) {
    this.#act = act;
    this.#world = world;
    this.#panel.after(withSuggestions(this.#line, async (typed) => this.#suggest(typed)));
    this.#line.oninput = this.#line.onchange = () => this.#showOptions();
    find("composer", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      attempt(() => this.#send());
    };
  }

  /** @param {Command[]} commands */
  offer(commands) {
    this.#commands = commands;
    this.#showOptions();
    if (document.activeElement === this.#line) this.#line.dispatchEvent(new Event("input"));
  }

  /** @param {string} text */
  type(text) {
    this.#line.value = text;
    this.#showOptions();
    this.#line.focus();
  }

  /** @param {string} typed */
  #suggest(typed) {
    if (!typed.startsWith("/") || this.#named(typed)) return [];
    const part = typed.slice(1).toLowerCase();
    return this.#commands
      .filter(({ line }) => line.includes(part))
      .sort((one, other) => one.line.indexOf(part) - other.line.indexOf(part))
      .map(({ line, description }) => ({ name: `/${line}`, value: `/${line}`, description }));
  }

  /** @param {string} typed */
  #named(typed) {
    return this.#commands.find(({ line }) => `/${line}` === typed.trim().toLowerCase());
  }

  #showOptions() {
    const command = this.#named(this.#line.value);
    if (command === this.#command) return;
    this.#command = command;
    this.#panel.replaceChildren(...(command?.options ?? []).map((option) => this.#field(command?.line ?? "", option)));
    this.#panel.hidden = this.#panel.childElementCount === 0;
  }

  /**
   * @param {string} line
   * @param {CommandOption} option
   */
  #field(line, option) {
    const { type, name, description, required, autocomplete } = option;
    const id = `option-${name}`;
    const choices = this.#choices(option);
    const input = choices
      ? make("select", { id, name }, new Option("", ""), ...optionsOf(choices))
      : make("input", { id, name, type: type === FILE ? "file" : "text", inputMode: type === INTEGER ? "numeric" : "" });
    input.setAttribute("aria-describedby", `${id}-help`);
    const help = make("span", { id: `${id}-help`, className: "small" }, required ? "Required. " : "", description);
    const field = make("div", { className: "option" }, make("label", { htmlFor: id }, name), input, help);
    if (autocomplete && input instanceof HTMLInputElement) {
      const ask = (/** @type {string} */ typed) => this.#act({ kind: "command", line, options: { [name]: typed }, focused: name });
      field.append(withSuggestions(input, async (typed) => (await ask(typed)).choices ?? []));
    }
    return field;
  }

  /**
   * @param {CommandOption} option
   * @returns {Choice[] | undefined}
   */
  #choices({ type, choices }) {
    const { players, bot, rooms, roles } = this.#world();
    /** @type {Record<number, Named[]>} */
    const named = {
      [BOOLEAN]: [{ id: "true", name: "True" }, { id: "false", name: "False" }],
      [USER]: [...players, bot],
      [CHANNEL]: rooms.filter((room) => room.isInAServer),
      [ROLE]: roles,
    };
    return choices?.length ? choices : named[type]?.map(({ id, name }) => ({ name, value: id }));
  }

  async #send() {
    const typed = this.#line.value.trim();
    if (!this.#command) {
      const [first] = typed.split(" ");
      if (this.#named(first)) throw new Error(`Type just ${first}, and fill in the options that appear above it.`);
      throw new Error(typed.startsWith("/") ? `There is no ${typed} for you here. Type / to see the commands.` : "Parlor reads no chat. Type / to see its commands.");
    }
    const { line } = this.#command;
    /** @type {Record<string, unknown>} */
    const options = {};
    for (const [name, value] of new FormData(find("composer", HTMLFormElement))) {
      if (value instanceof File && value.name) options[name] = { ...(await request("/files", value)), filename: value.name };
      else if (typeof value === "string" && value) options[name] = value;
    }
    const outcome = this.#act({ kind: "command", line, options });
    this.#line.focus();
    await outcome;
    if (this.#line.value.trim() === typed) this.#line.value = "";
    this.#showOptions();
  }
}
