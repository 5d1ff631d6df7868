// Starts the playground and a browser, and plays as a person would.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string[]} flags */
export function spawnPlayground(...flags) {
  return spawn("cargo", ["--quiet", "playground", ...flags], { cwd: PROJECT });
}

export async function startPlayground() {
  const child = spawnPlayground("--port", "0");
  child.stderr.pipe(process.stderr);
  const ended = once(child, "exit");
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  if (typeof url !== "string") throw new Error("the playground did not start");
  const stop = async () => {
    child.kill("SIGTERM");
    return (await ended)[0];
  };
  return { url, pid: child.pid, stop };
}

export function launchBrowser() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.PARLOR_TEST_CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("put chromium on PATH, or name it in PARLOR_TEST_CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-quic", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] });
}

/** One person's tab. */
export class Tab {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * @param {import("playwright-core").Browser} browser
   * @param {string} url
   * @param {string} player As the page's list has them.
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  static async open(browser, url, player, options) {
    const tab = new Tab(await browser.newPage({ viewport: { width: 360, height: 740 }, ...options }));
    tab.page.setDefaultTimeout(15_000);
    await tab.page.goto(url);
    await tab.ready();
    await tab.become(player);
    return tab;
  }

  ready() {
    return this.page.locator('#messages[aria-busy="false"]').waitFor();
  }

  /** @param {string} player */
  async become(player) {
    await this.page.getByLabel("Playing as").selectOption({ label: player });
    await this.ready();
  }

  /**
   * Fills in a command and sends it. An option's value is a choice's name, text, or a file.
   * @param {string} line
   * @param {Record<string, string | {name: string, mimeType: string, buffer: Buffer}>} options
   */
  async command(line, options = {}) {
    await this.page.getByLabel("Command").fill(line);
    for (const [name, value] of Object.entries(options)) {
      const field = this.page.locator("#options").getByLabel(name, { exact: true });
      if (typeof value !== "string") await field.setInputFiles(value);
      else if (await field.evaluate((it) => it.tagName === "SELECT")) await field.selectOption(value);
      else await field.fill(value);
    }
    await this.page.getByLabel("Command").focus();
    await this.page.keyboard.press("Enter");
  }

  /**
   * Sends a command, and waits for a new message that has `text`.
   * @param {string} line
   * @param {Parameters<Tab["command"]>[1]} options
   * @param {string | RegExp} text
   */
  async ask(line, options = {}, text = "") {
    const message = await this.expecting(text, () => this.command(line, options));
    await this.page.waitForFunction(() => !document.querySelector("input")?.value);
    return message;
  }

  /**
   * Does `step`, and waits for a new message that has `text`.
   * @param {string | RegExp} text
   * @param {() => Promise<unknown>} step
   */
  async expecting(text, step) {
    const before = await this.page.locator("article").count();
    await step();
    const id = await this.page.locator(`article:nth-child(n + ${before + 1})`).filter({ hasText: text }).first().getAttribute("id");
    return this.page.locator(`[id="${id}"]`);
  }

  /**
   * The latest message that has `text`, once there is one.
   * @param {string | RegExp} text
   */
  async message(text) {
    const id = await this.page.locator("article").filter({ hasText: text }).last().getAttribute("id");
    return this.page.locator(`[id="${id}"]`);
  }

  /** @param {string[]} values */
  async submit(...values) {
    const dialog = this.page.getByRole("dialog");
    for (const [index, value] of values.entries()) await dialog.getByRole("textbox").nth(index).fill(value);
    await press(dialog, "Submit");
    await dialog.waitFor({ state: "detached" });
  }

  /** @param {string} text */
  notices(text) {
    return shows(this.page.locator("#notice"), text);
  }
}

/**
 * @param {import("playwright-core").Locator | import("playwright-core").Page} within
 * @param {string} name
 */
export function press(within, name) {
  return within.getByRole("button", { name, exact: true }).click();
}

/**
 * @param {import("playwright-core").Locator} element
 * @param {string | RegExp} text
 */
export function shows(element, text) {
  return element.filter({ hasText: text }).waitFor();
}
