// Who is playing, in which channel, and the page's own buttons.

import { Composer } from "./composer.js";
import { openForm, openProfile } from "./dialogs.js";
import { attempt, find, make, optionsOf, showNotice } from "./elements.js";
import { showMessage, writeTimes } from "./messages.js";
import { STOPPED, request, watch } from "./server.js";

const list = find("messages", HTMLElement);
const playerMenu = find("player", HTMLSelectElement);
const address = new URLSearchParams(location.search);
const composer = new Composer(act, () => world);

/** @type {Update} */
let world;
/** @type {Map<string, ChatMessage>} */
const messages = new Map();
/** The ids of channels with a message that has not been seen. @type {Set<string>} */
const unread = new Set();
let roomNumber = Number(address.get("room")) || 0;
let clockIsAheadBy = 0;
let stopWatching = () => {};

const room = () => world.rooms[roomNumber] ?? world.rooms[0];
const roomPath = () => `/players/${world.me.id}/rooms/${room().id}`;

/** @param {Action} action */
async function act(action) {
  /** @type {Outcome} */
  const outcome = await request(roomPath(), action);
  const { form } = outcome;
  if (form) openForm(form, (values) => act({ kind: "submit", form: form.id, values }));
  return outcome;
}

/** @param {string} player */
function become(player) {
  stopWatching();
  list.ariaBusy = "true";
  let isFirst = true;
  const onUpdate = (/** @type {Update} */ update) => {
    const before = world;
    world = update;
    clockIsAheadBy = update.now - Date.now();
    if (isFirst || JSON.stringify(before.players) !== JSON.stringify(update.players)) drawPlayers();
    if (isFirst) messages.clear();
    for (const message of update.messages) {
      if (!isFirst && !messages.has(message.id) && message.room !== room().id) unread.add(message.room);
      messages.set(message.id, message);
      if (!isFirst && message.room === room().id) reveal(show(message));
    }
    if (isFirst || before.me.locale !== update.me.locale) enterRoom(roomNumber);
    isFirst = false;
    drawRooms();
    drawTimes();
  };
  const onLost = () => {
    showNotice(STOPPED, true);
    setTimeout(() => request("/players/0/rooms/0").catch((error) => (error.message === STOPPED ? onLost() : location.reload())), 2000);
  };
  stopWatching = watch(player, onUpdate, onLost);
}

/** @param {number} number */
async function enterRoom(number) {
  roomNumber = number;
  unread.delete(room().id);
  history.replaceState(null, "", `?player=${world.me.id}&room=${number}`);
  list.replaceChildren();
  const here = [...messages.values()].filter((message) => message.room === room().id);
  reveal(here.map(show).at(-1));
  drawPlayers();
  drawRooms();
  drawTimes();
  await attempt(async () => composer.offer(await request(roomPath())));
  list.ariaBusy = "false";
}

/** @param {ChatMessage} message */
function show(message) {
  return showMessage(list, message, ({ custom_id }, values) => attempt(() => act({ kind: "press", message: message.id, custom_id, values })));
}

/** @param {HTMLElement | null | undefined} article */
function reveal(article) {
  article?.scrollIntoView({ block: "start" });
}

function drawPlayers() {
  const { players, me } = world;
  const label = (/** @type {Player} */ { name, isManager }) => (isManager ? `${name} (manager)` : name);
  playerMenu.replaceChildren(...optionsOf(players.map((player) => ({ name: label(player), value: player.id }))));
  playerMenu.value = me.id;
  document.title = `${me.name} · Parlor playground`;
  const next = players[(playerMenu.selectedIndex + 1) % players.length];
  find("second-tab", HTMLAnchorElement).href = `?player=${next.id}&room=${roomNumber}`;
}

function drawRooms() {
  const tabs = find("rooms", HTMLElement);
  world.rooms.forEach(({ id, name }, number) => {
    const tab = tabs.children[number] ?? tabs.appendChild(make("button", { onclick: () => enterRoom(number) }, name));
    tab.ariaCurrent = String(id === room().id);
    tab.className = unread.has(id) ? "unread" : "";
  });
}

function drawTimes() {
  if (!world) return;
  const now = Date.now() + clockIsAheadBy;
  writeTimes(list, now, world.me.locale);
  const date = new Date(now).toLocaleString("en-GB", { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", timeZone: "UTC" });
  find("date", HTMLElement).textContent = `${date} UTC`;
}

/**
 * @param {string} id
 * @param {string} during
 * @param {string} after
 */
function addTool(id, during, after) {
  find(id, HTMLButtonElement).onclick = () =>
    attempt(async () => {
      showNotice(during);
      await request(`/${id}`, {});
      showNotice(after);
    });
}

addTool("next-day", "Moving the clock…", "It is a day later.");
addTool("restart", "Restarting the bot…", "The bot was killed and has started again. Every game goes on.");
playerMenu.onchange = () => become(playerMenu.value);
find("edit-player", HTMLButtonElement).onclick = () => openProfile(world.me, world.locales, (profile) => request("/players", profile));
find("add-player", HTMLButtonElement).onclick = () =>
  openProfile(undefined, world.locales, async (profile) => become((await request("/players", profile)).id));
list.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.matches("button.mention")) composer.type(target.textContent ?? "");
});
setInterval(drawTimes, 1000);
become(address.get("player") ?? "first");
