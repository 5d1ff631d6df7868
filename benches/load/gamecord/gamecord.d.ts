// The package ships no types. This is the part that bot.js uses.
declare module "discord-gamecord" {
  import type { ChatInputCommandInteraction } from "discord.js";

  interface Options {
    message: ChatInputCommandInteraction;
    isSlashGame: boolean;
    customWord: string;
    timeoutTime: number;
  }

  const gamecord: { Hangman: new (options: Options) => { startGame(): Promise<void> } };
  export default gamecord;
}
