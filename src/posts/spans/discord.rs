//! Spans as Discord's Markdown.

use std::{collections::HashMap, fmt::Write};

use itertools::Itertools;

use super::{
    Format, Quote, Span, Spans,
    escape::{escape, escape_all, escape_prose},
    quote::Manner,
};
use crate::{
    cards::spell,
    language::Language,
    posts::shorten,
    typed::{self, Piece},
};

/// The id that Discord gave to each command, by its whole name, such as `table export`.
#[derive(Debug, Default)]
pub struct CommandIds(pub HashMap<String, u64>);

#[derive(Clone, Copy)]
pub struct Discord<'a> {
    pub language: Language,
    /// Without them, commands show as code.
    pub commands: Option<&'a CommandIds>,
}

impl Discord<'_> {
    pub fn markdown(self, spans: &Spans) -> String {
        let mut markdown = String::new();
        self.write(&spans.translated(self.language), &mut markdown);
        markdown
    }

    /// For a title, a field's name or a form, where Discord draws emojis but no mentions.
    pub fn heading(self, spans: &Spans, limit: usize) -> String {
        let each = |piece| match piece {
            Piece::Words(words) => words.into(),
            Piece::Tag(tag) if tag.mention.is_none() => tag.whole.into(),
            Piece::Tag(tag) => escape_all(&tag.name()),
        };
        let markdown = Self { commands: None, ..self }.markdown(spans);
        shorten(&typed::pieces(&markdown).map(each).collect::<String>(), limit)
    }

    fn write(self, spans: &Spans, markdown: &mut String) {
        for span in spans.shown() {
            _ = match span {
                Span::Words(words) => markdown.write_str(words),
                Span::Break => markdown.write_char('\n'),
                Span::FullStop => markdown.write_char('.'),
                Span::Quote(quote) => markdown.write_str(&quoted(quote, self.language)),
                Span::Player(name, _) => markdown.write_str(&escape_all(name)),
                Span::Mention(user) => write!(markdown, "<@{}>", user.0),
                Span::Channel(channel) => write!(markdown, "<#{channel}>"),
                Span::Role(role) => write!(markdown, "<@&{role}>"),
                Span::Cards(cards) => markdown.write_str(&spell(cards)),
                Span::Faces(markup) | Span::Address(markup) => markdown.write_str(markup),
                Span::Command(command) => markdown.write_str(&self.command(command)),
                Span::Code(code) => write!(markdown, "`{}`", code.replace('`', "'")),
                Span::Moment(time) => write!(markdown, "<t:{time}:f>"),
                Span::Countdown(time) => write!(markdown, "<t:{time}:R>"),
                Span::Styled(format, inner) => markdown.write_str(&styled(format, &self.markdown(inner))),
                Span::Ask(_, inner) | Span::Named(_, inner) => markdown.write_str(&self.markdown(inner)),
                Span::Said(_) => Ok(()),
            };
        }
    }

    /// Options stay beside the mention, as code.
    fn command(self, command: &str) -> String {
        let typed = command.trim_start_matches('/');
        let ends = typed.match_indices(' ').map(|(at, _)| at).chain([typed.len()]);
        let known = ends.rev().find_map(|end| Some((typed.split_at(end), self.commands?.0.get(&typed[..end])?)));
        match known {
            Some(((name, ""), id)) => format!("</{name}:{id}>"),
            Some(((name, options), id)) => format!("</{name}:{id}> `{}`", options.trim_start()),
            None => format!("`{command}`"),
        }
    }
}

fn quoted(quote: &Quote, language: Language) -> String {
    let words = &quote.words_in(language);
    match quote.manner {
        Manner::Story => words.to_string(),
        Manner::Prose => escape_prose(words),
        Manner::Exact | Manner::Gist | Manner::Unspoiled => escape(words),
    }
}

fn styled(format: &Format, inner: &str) -> String {
    let each_line = |mark: &str| inner.lines().map(|line| format!("{mark}{line}")).join("\n");
    match format {
        Format::Bold | Format::Toned(_) => format!("**{inner}**"),
        Format::Italic => format!("*{inner}*"),
        Format::Struck => format!("~~{inner}~~"),
        Format::Small => each_line("-# "),
        Format::Quotation => each_line("> "),
        Format::Link(_) => inner.into(),
    }
}
