// Takes the README's picture, and times how long an edit takes to show.

import { join } from "node:path";

import { PROJECT, Tab, launchBrowser, press, shows, startPlayground } from "./drive.js";

const [browser, playground] = await Promise.all([launchBrowser(), startPlayground()]);
try {
  const ana = await Tab.open(browser, playground.url, "Ana (manager)", { viewport: { width: 800, height: 760 }, colorScheme: "dark" });
  const others = [await Tab.open(browser, playground.url, "Ben"), await Tab.open(browser, playground.url, "Cleo")];
  await ana.command("/hangman", { "own-word": "True" });
  await ana.submit("grey heron", "It wades, and it waits");
  const board = await ana.message("Word set by");
  const times = [];
  for (const [index, letter] of [..."EARTON"].entries()) {
    const key = (await others[index % 2].message("Word set by")).getByRole("button", { name: letter, exact: true });
    const shown = board.evaluate((it) => new Promise((done) => new MutationObserver(() => requestAnimationFrame(() => done(Date.now()))).observe(it, { childList: true })));
    const pressed = await key.evaluate((/** @type {HTMLElement} */ it) => (it.click(), Date.now()));
    times.push((await shown) - pressed);
  }
  await shows(board, "found N");
  await press(ana.page, "#games");
  await ana.page.screenshot({ path: join(PROJECT, "docs/playground.png") });
  console.log(`From a press in one tab to the edit in another, in ms: ${times.join(", ")}`);
} finally {
  await Promise.all([browser.close(), playground.stop()]);
}
