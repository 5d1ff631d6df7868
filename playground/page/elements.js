// Making and finding elements. Text always goes in as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${id}`);
  return element;
}

/** @param {Choice[]} choices */
export function optionsOf(choices) {
  return choices.map(({ name, value }) => new Option(name, String(value)));
}

/** @param {string} text */
export function showNotice(text, isAFailure = false) {
  Object.assign(find("notice", HTMLElement), { textContent: text, className: isAFailure ? "failure" : "" });
}

/**
 * Shows why `work` failed, if it does.
 * @param {() => Promise<unknown>} work
 */
export async function attempt(work) {
  showNotice("");
  try {
    await work();
  } catch (error) {
    showNotice(error instanceof Error ? error.message : String(error), true);
  }
}
