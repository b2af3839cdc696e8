// What the sandbox sends to the page. Messages and commands are in Discord's own shapes.

export type Named = { id: string; name: string };
export type Place = Named & { type: number; guild: string | null; newest: string | null };
export type Ping = { user: string; channel: string; message: string; dm: boolean };
export type Offer = { label: string; command: string; options: Pairs; button: string };

export type View = {
  version: number;
  hint: string;
  offers: Offer[];
  user: string;
  channel: string;
  bot: Named;
  users: (Named & { locale: string | null })[];
  locales: string[];
  roles: Named[];
  forums: Place[];
  places: Place[];
  pings: Ping[];
  commands: Command[];
  messages: Message[];
};

export type Choice = { name: string; value: string | number };
export type Command = {
  type: number | null;
  name: string;
  name_localizations?: Record<string, string>;
  description: string;
  options: Parameter[];
};
export type Parameter = Command & { required: boolean; autocomplete: boolean; choices: Choice[] };

export type Author = { id: string; username: string; global_name: string | null; bot: boolean };
export type Emoji = { id: string | null; name: string | null };
export type Attachment = {
  filename: string;
  description: string | null;
  url: string;
  size: number;
  content_type: string;
  width: number | null;
};
export type Embed = {
  title?: string;
  description?: string;
  color?: number;
  author?: { name: string };
  footer?: { text: string };
  image?: { url: string; description?: string | null };
  thumbnail?: { url: string };
  fields: { name: string; value: string; inline: boolean }[];
};
export type SelectOption = { label: string; value: string; description?: string; emoji?: Emoji; default?: boolean };
export type Control = {
  type: number;
  custom_id: string;
  label?: string;
  emoji?: Emoji;
  disabled: boolean;
  style?: number;
  url?: string;
  placeholder?: string;
  options?: SelectOption[];
  min_values?: number;
  max_values?: number;
  value?: string;
  required?: boolean;
  min_length?: number;
  max_length?: number;
  default?: boolean;
  channel_types?: number[];
  default_values?: { id: string }[];
};
export type Row = { components: Control[] };
export type FormPart = { content?: string; description?: string; component?: Control; components?: Control[] };
export type Modal = { title: string; components: FormPart[] };
export type Message = {
  id: string;
  author: Author;
  content: string;
  timestamp: string;
  edited_timestamp: string | null;
  flags: number;
  mention_everyone: boolean;
  mentions: Author[];
  embeds: Embed[];
  attachments: Attachment[];
  components: Row[];
  reactions: { emoji: Emoji; count: number; me: boolean }[];
  interaction?: { name: string; user: Author };
  message_reference?: { message_id: string };
  message_snapshots?: { message: Pick<Message, "content" | "attachments" | "embeds"> }[];
  sticker_items?: Named[];
  webhook_id?: string;
};

export type Upload = { name: string; base64: string };
export type Pairs = [string, string][];
export type Filled = { entries: Pairs; files: [string, Upload][] };
export type Action =
  | { type: "say"; text: string; files: Upload[]; reply?: { to: string; pings: boolean } }
  | { type: "edit"; message: string; text: string }
  | { type: "proxy"; message: string; name: string }
  | { type: "forward"; message: string; to: string }
  | { type: "sticker"; message: string }
  | { type: "command"; name: string; options: Pairs; files: [string, Upload][] }
  | { type: "autocomplete"; name: string; options: Pairs }
  | { type: "message_command"; name: string; message: string }
  | { type: "press"; message: string; control: string; picks: string[] }
  | ({ type: "submit" } & Filled)
  | { type: "react"; message: string; emoji: string; on: boolean }
  | { type: "locale"; locale: string }
  | { type: "delete"; message: string };
export type Outcome = { error?: string; modal?: Modal | null; choices?: Choice[] };

/** What every part of the page may read and do. */
export type Client = {
  view: View;
  /** Acts as the current user, opens any form that comes back, and tells whether it worked. */
  act(action: Action): Promise<boolean>;
  go(to: { user?: string; channel?: string; message?: string }): void;
  /** Puts a slash command in the composer. */
  compose(command: string): void;
  /** Makes the next message a reply to this one. */
  reply(to: Message): void;
};
