// What the playground's server sends. Names with underscores are Discord's own.

interface Named {
  id: string;
  name: string;
}

interface Player extends Named {
  locale: string;
  isManager: boolean;
}

interface Room extends Named {
  isInAServer: boolean;
}

/** A button, or with `options` a menu. */
interface Control {
  custom_id: string;
  label?: string;
  emoji?: { name: string };
  style?: number;
  disabled?: boolean;
  placeholder?: string;
  options?: { label: string; value: string }[];
}

interface ChatMessage {
  id: string;
  room: string;
  isPrivate: boolean;
  askedBy: string | null;
  command: string | null;
  parts: ({ html: string } | { controls: Control[] })[];
  files: (Named & { size: number })[];
}

interface Update {
  now: number;
  me: Player;
  players: Player[];
  bot: Named;
  roles: Named[];
  locales: [code: string, name: string][];
  rooms: Room[];
  /** Those that are new or have changed. */
  messages: ChatMessage[];
}

interface Choice {
  name: string;
  value: string | number;
  description?: string;
}

interface CommandOption {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
}

interface Command {
  line: string;
  description: string;
  options: CommandOption[];
}

interface FormField {
  label: string;
  /** 2 has several lines. */
  style: number;
  required?: boolean;
  max_length?: number;
  placeholder?: string;
  value?: string;
}

type Action =
  | { kind: "command"; line: string; options: Record<string, unknown>; focused?: string }
  | { kind: "press"; message: string; custom_id: string; values: string[] }
  | { kind: "submit"; form: string; values: string[] };

interface Outcome {
  choices?: Choice[];
  form?: { id: string; title: string; fields: FormField[] };
}
