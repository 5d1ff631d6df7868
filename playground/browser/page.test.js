// The playground in a real browser, with the real bot behind it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile, readlink } from "node:fs/promises";
import { existsSync } from "node:fs";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { after, afterEach, before, beforeEach, test } from "node:test";

import { Tab, launchBrowser, press, shows, spawnPlayground, startPlayground } from "./drive.js";

let browser, playground, ana, ben, complaints;

before(async () => (browser = await launchBrowser()));
after(() => browser.close());

beforeEach(async () => {
  playground = await startPlayground();
  ana = await Tab.open(browser, playground.url, "Ana (manager)");
  ben = await Tab.open(browser, playground.url, "Ben", { colorScheme: "dark" });
  complaints = [];
  for (const { page } of [ana, ben]) {
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("request", (request) => request.url().startsWith(playground.url) || complaints.push(request.url()));
  }
});

afterEach(async () => {
  await Promise.all([ana.page.close(), ben.page.close()]);
  assert.equal(await playground.stop(), 0);
  assert.deepEqual(complaints, []);
});

const csv = (content) => ({ name: "birds.csv", mimeType: "text/csv", buffer: Buffer.from(content) });

async function setWord(word) {
  await press(await ana.message("Pick a game"), "Set a word");
  await ana.submit(word);
  return ben.message("Word set by");
}

test("two tabs play hangman through forms, and an edit keeps focus and scroll", async () => {
  const board = await setWord("banana");
  const key = board.getByRole("button", { name: "A", exact: true });
  await key.focus();
  const scrollTop = () => ben.page.locator("#messages").evaluate((list) => list.scrollTop);
  const scrolled = await scrollTop();
  await ben.page.keyboard.press("Enter");
  await ana.message("_ A _ A _ A");
  await shows(board, "_ A _ A _ A");
  assert.ok(await key.evaluate((it) => it === document.activeElement));
  assert.equal(await scrollTop(), scrolled);
  assert.equal(await ben.page.evaluate(() => document.documentElement.scrollWidth), 360);

  await press(await ana.message("Word set by"), "B");
  await shows(await ana.message("the guessing is for the others"), "Only you can see this");
  await press(board, "Solve");
  await ben.submit("banana");
  await shows(board, "You won");
  assert.equal(await ben.page.getByText("the guessing is for the others").count(), 0);
});

test("a duel keeps its picks secret, and a name shows as it was typed", async () => {
  const name = "<b>x</b> @everyone";
  await press(ben.page, "Edit player");
  await ben.submit(name);
  await shows(ana.page.locator("#player"), name);
  const duel = await ana.ask("/rps", { opponent: name });
  await press(duel, "Rock");
  await shows(duel, "Ana is ready");
  await press(await ben.message("challenges"), "Paper");
  await shows(duel, "wins!");
  assert.ok((await duel.innerText()).replaceAll("\u200b", "").includes(`${name} wins!`));
  assert.equal(await ben.page.getByText("You picked ✊").count(), 0);
});

test("a file goes up and comes down, and one that is too large is refused", async () => {
  await ana.command("/words import", { pack: "Birds" });
  await ana.notices("needs the option file");
  await ana.command("/words import", { file: csv("x".repeat((10 << 20) + 1)) });
  await ana.notices("10 MiB");
  await ana.ask("/words import", { file: csv("word,clue\nheron,Wades\n") }, "Added: 1");

  await ana.page.getByLabel("Command").fill("/words export");
  await ana.page.getByLabel("pack", { exact: true }).fill("bi");
  await ana.page.getByRole("option", { name: "Birds" }).click();
  const exported = await ana.ask("/words export", {}, "birds.csv");
  const [download] = await Promise.all([ana.page.waitForEvent("download"), exported.getByRole("link", { name: /csv/ }).click()]);
  assert.equal(download.suggestedFilename(), "birds.csv");
  assert.match(await readFile(await download.path(), "utf8"), /heron,Wades/);
});

test("typing a slash offers what each player may use, by keyboard", async () => {
  for (const [tab, settings] of [[ana, 1], [ben, 0]]) {
    await tab.page.getByLabel("Command").pressSequentially("/");
    await tab.page.getByRole("option", { name: /^\/daily/ }).waitFor();
    assert.equal(await tab.page.getByRole("option", { name: /^\/settings/ }).count(), settings);
  }
  await ben.page.keyboard.type("hel");
  await ben.page.keyboard.press("Enter");
  await ben.page.keyboard.press("Enter");
  await press(await ben.message("For managers"), "/daily");
  await ben.page.keyboard.press("Enter");
  await ben.message("one try each.");
  await ana.command("/hangman", { lives: "99" });
  await ana.notices("from 1 to 10");
});

test("Next day brings the announcement, whose button works", async () => {
  await ana.ask("/announce on", { channel: "#games", hour: "0" }, "every day");
  for (let day = 0; day < 2; day++) {
    await ben.expecting("Today's word is ready", () => press(ben.page, "Next day"));
    await ben.notices("a day later");
  }
  const recap = await ben.message("Today's word is ready");
  await ben.expecting("7 lives left", () => press(recap, "Play"));
});

test("a game survives Restart bot, and a press meanwhile says so", async () => {
  const board = await setWord("banana");
  const bot = (await readFile(`/proc/${playground.pid}/task/${playground.pid}/children`, "utf8")).trim();
  process.kill(Number(bot), "SIGKILL");
  await press(board, "N");
  await ben.notices(/was not sent|failed/);
  await press(ana.page, "Restart bot");
  await ana.notices("started again");
  await press(board, "A");
  await shows(board, "_ A _ A _ A");
});

test("other sites are refused, a port that is taken is named, and nothing outlives it", async () => {
  const status = async (headers) => (await once(get(playground.url, { headers }), "response"))[0].resume().statusCode;
  const statuses = [{}, { host: "elsewhere.example" }, { origin: "http://elsewhere.example" }].map(status);
  assert.deepEqual(await Promise.all(statuses), [200, 403, 403]);
  const { port } = new URL(playground.url);
  assert.match(await text(spawnPlayground("--port", port).stderr), new RegExp(`port ${port}`));

  const bot = (await readFile(`/proc/${playground.pid}/task/${playground.pid}/children`, "utf8")).trim();
  const home = await readlink(`/proc/${bot}/cwd`);
  await playground.stop();
  await ana.notices("has stopped");
  assert.ok(!existsSync(home) && !existsSync(`/proc/${bot}/cwd`));
});
