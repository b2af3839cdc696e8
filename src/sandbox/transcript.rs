//! A plain-text record of who did what and what the bot said, the same in every run.

use itertools::Itertools;

use super::{
    id::{BOT, ChannelId, UserId},
    message::{Control, Embed, File, Message},
    places::ChannelKind,
    server::Sandbox,
    world::World,
};

pub(super) struct Journal {
    kept: bool,
    steps: Vec<Step>,
}

/// One action, and what the bot wrote before the next.
#[derive(Default)]
struct Step {
    action: Option<(UserId, ChannelId, String)>,
    writings: Vec<Message>,
}

impl Journal {
    pub fn new(kept: bool) -> Self {
        Self { kept, steps: vec![Step::default()] }
    }

    pub fn acted(&mut self, user: UserId, channel: ChannelId, description: &str) {
        if self.kept {
            self.steps.push(Step { action: Some((user, channel, description.to_owned())), writings: Vec::new() });
        }
    }

    pub fn posted(&mut self, message: &Message) {
        if let Some(step) =
            self.steps.last_mut().filter(|_| self.kept && message.author == BOT && !message.is_loading())
        {
            step.writings.push(message.clone());
        }
    }

    /// An edit that only retires controls is left out, as it follows nearly every move.
    pub fn edited(&mut self, before: &Message, after: &Message) {
        let is_new = |control: &Control| {
            !control.disabled && before.controls().all(|old| control_text(old) != control_text(control))
        };
        if self.kept
            && (before.text() != after.text() || alt_texts(before) != alt_texts(after) || after.controls().any(is_new))
        {
            self.posted(after);
        }
    }
}

impl Sandbox {
    /// Every action and all that the bot wrote, with names for ids and no times.
    pub fn transcript(&self) -> String {
        let world = self.world();
        let mut lines = Vec::new();
        for Step { action, writings } in &world.journal.steps {
            if let Some((user, channel, description)) = action {
                let description = description.replace('\n', "\n    ");
                lines.push(format!("\n> {}, in {}, {description}", world.name(*user), world.place(*channel)));
            }
            // Replies, edits and different channels race each other, so each channel is told from the top down.
            let ordered = writings.iter().sorted_by_key(|it| (it.cause.is_none(), it.channel, it.id));
            lines.extend(ordered.flat_map(|message| world.describe(message)));
        }
        let text = lines.iter().flat_map(|line| line.split('\n')).map(str::trim_end).join("\n");
        format!("{}\n", without_ids(&world.with_names(text.trim())))
    }
}

impl World {
    fn place(&self, id: ChannelId) -> String {
        match self.channels.get(&id) {
            Some(channel) if matches!(channel.kind, ChannelKind::Dm(_)) => format!("{}'s DM", channel.name),
            Some(channel) => format!("#{}", channel.name),
            None => "a deleted channel".to_owned(),
        }
    }

    fn describe(&self, message: &Message) -> Vec<String> {
        let pinged = message.pinged.iter().map(|&user| self.name(user)).join(" and ");
        let notes = [
            Some(self.place(message.channel)),
            message.only_for.map(|user| format!("only for {}", self.name(user))),
            message.is_edited().then(|| "edited".to_owned()),
            message.is_silent().then(|| "silent".to_owned()),
            (!pinged.is_empty() && !message.is_edited()).then(|| format!("pings {pinged}")),
            message.mass_ping.then(|| "pings a role or everyone".to_owned()),
        ];
        let body = (message.content.lines().map(str::to_owned))
            .chain(message.embeds.iter().flat_map(embed_lines))
            .chain(message.files.iter().map(file_line))
            .chain(message.rows.iter().map(|row| row.components.iter().map(control_text).join(" ")));
        let heading = format!("  {}:", notes.into_iter().flatten().join(", "));
        [heading].into_iter().chain(body.map(|line| format!("    {line}"))).collect()
    }

    /// Spells out mentions, times and emojis as a reader sees them.
    fn with_names(&self, text: &str) -> String {
        let mut pieces = text.split('<');
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |done, piece| {
            match piece.split_once('>').and_then(|(tag, rest)| Some((self.tag_text(tag)?, rest))) {
                Some((name, rest)) => done + &name + rest,
                None => done + "<" + piece,
            }
        })
    }

    fn tag_text(&self, tag: &str) -> Option<String> {
        let (sigil, rest) = tag.split_at_checked(1)?;
        match sigil {
            "@" if rest.starts_with('&') => {
                let role = self.roles.iter().find(|role| rest.strip_prefix('&') == Some(&role.id.to_string()))?;
                Some(format!("@{}", role.name))
            }
            "@" => Some(format!("@{}", self.name(UserId(rest.parse().ok()?)))),
            "#" => Some(self.place(ChannelId(rest.parse().ok()?))),
            "/" => Some(format!("/{}", rest.split_once(':')?.0)),
            ":" => Some(format!(":{}:", rest.split_once(':')?.0)),
            "t" if rest.starts_with(':') => Some("(time)".to_owned()),
            _ => None,
        }
    }
}

fn embed_lines(embed: &Embed) -> Vec<String> {
    let head = [embed.trimming("author", "name"), embed.title.as_deref(), embed.description.as_deref()];
    let fields = embed.fields.iter().map(|field| format!("{}: {}", field.name, field.value));
    let footer = embed.trimming("footer", "text").map(str::to_owned);
    let text = head.into_iter().flatten().map(str::to_owned).chain(fields).chain(footer).join("\n");
    text.lines().map(|line| format!("| {line}")).collect()
}

fn alt_texts(message: &Message) -> Vec<&String> {
    message.files.iter().filter_map(|file| file.description.as_ref()).collect()
}

fn file_line(File { name, description, .. }: &File) -> String {
    description.as_ref().map_or_else(|| format!("(file {name})"), |alt| format!("(picture: {alt})"))
}

fn control_text(control: &Control) -> String {
    let state = if control.disabled { " (disabled)" } else { "" };
    if control.is_button() {
        return format!("[{}{state}]", control.caption());
    }
    let options =
        control.options.iter().map(|it| if it.default { format!("({})", it.label) } else { it.label.clone() });
    format!("[{}{state} ▾ {}]", control.caption(), options.format(" / "))
}

/// Blanks the snowflakes that remain, as in links to messages.
fn without_ids(text: &str) -> String {
    let runs = text.chars().chunk_by(char::is_ascii_digit);
    let runs = runs.into_iter().map(|(digits, run)| (digits, run.collect::<String>()));
    runs.map(|(digits, run)| if digits && (17..=20).contains(&run.len()) { "ID".to_owned() } else { run }).collect()
}
