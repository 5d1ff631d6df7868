// Gamecord's hangman as its README sets it up, pointed at the benchmark's fake Discord.
import process from "node:process";
import gamecord from "discord-gamecord";
import { Client, Events, GatewayIntentBits } from "discord.js";

/**
 * There are no defaults: without its API URL, discord.js would contact Discord.
 * @param {string} name
 * @returns {string}
 */
function setting(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set`);
  return value;
}

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: `${setting("DISCORD_API_URL")}/api`, globalRequestsPerSecond: Infinity },
});
const customWord = setting("WORD");

client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  const options = { message: interaction, isSlashGame: true, customWord, timeoutTime: 3_600_000 };
  await new gamecord.Hangman(options).startGame();
});

await client.login(setting("DISCORD_TOKEN"));
