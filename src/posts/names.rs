//! What turns seats, text ids and cards into words.

use std::{collections::HashMap, num::NonZeroU64};

use itertools::Itertools;

use super::{Action, Button, Choice, Credits, Quotable, Route, Span, Spans, clip, quote, say};
use crate::{
    cards::{Card, Suit},
    ids::{ChannelId, GuildId, PromptId, Seat, TableId, TextId, UserId},
    language::{Key, Language, key},
    referee::Texts,
    typed::{self, Mention},
};

impl From<NonZeroU64> for UserId {
    fn from(id: NonZeroU64) -> Self {
        Self(id.get().cast_signed())
    }
}

/// A channel of a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub guild: GuildId,
    pub channel: ChannelId,
}

impl Place {
    /// Discord shows this as the channel's name, and its server's too when it is read elsewhere.
    pub fn link(self) -> Spans {
        Spans::address(format!("https://discord.com/channels/{}/{}", self.guild.0, self.channel.0))
    }
}

/// Who holds a seat, or held it last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holder {
    pub seat: Seat,
    pub name: String,
    /// `None` while the seat is empty or the bot plays it.
    pub user: Option<UserId>,
}

/// A text for a file, with a name in place of each id.
pub fn without_ids(text: &str, holders: &[Holder]) -> String {
    // A mention that was stored without a name borrows its player's, cut so that the text stays within its limit.
    let player = |mention| {
        let Mention::User(id) = mention else { return None };
        let holder = holders.iter().find(|holder| holder.user == Some(id.into()))?;
        Some(clip(&holder.name, format!("<@{id}>").len() - "@".len()))
    };
    typed::named(&typed::noted(text, player)).into()
}

/// The card pictures uploaded so far, each as an emoji's markup. The key `None` is the back.
#[derive(Clone, Debug, Default)]
pub struct Faces(pub HashMap<Option<Card>, String>);

pub struct Names<'a> {
    pub table: TableId,
    /// `None` for a personal table.
    pub place: Option<Place>,
    pub holders: &'a [Holder],
    pub credits: Credits<'a>,
    /// The people for whom a lobby keeps seats.
    pub invited: &'a [UserId],
    /// When each timed prompt runs out.
    pub timers: &'a [(PromptId, i64)],
    pub texts: &'a Texts,
    pub faces: &'a Faces,
    /// The table's language, for words that are stored or put in a file. Posts are translated later.
    pub language: Language,
    /// The language that the post will be translated into, by which it is measured.
    pub shown_in: Language,
}

impl Names<'_> {
    /// The player's name as a string, to compare or to store. A post takes [`Self::name`].
    pub fn raw_name(&self, seat: Seat) -> String {
        self.name(seat).plain(self.language)
    }

    /// The player's name, or else the seat's number.
    pub fn name(&self, seat: Seat) -> Spans {
        let former = self.former_holder(seat).map(|former| (&former.name, former.user));
        match former.or(self.holder(seat).map(|holder| (&holder.name, holder.user))) {
            Some((name, user)) if !name.is_empty() => Spans::player(name, user),
            _ => say!("numbered-seat", seat = seat.index() + 1),
        }
    }

    /// Pings only in a post's text, and only if the post lists the seat. An empty seat shows by name.
    pub fn mention(&self, seat: Seat) -> Spans {
        self.user(seat).map_or_else(|| self.name(seat).bold(), Spans::from)
    }

    pub fn user(&self, seat: Seat) -> Option<UserId> {
        if self.former_holder(seat).is_some() { None } else { self.holder(seat)?.user }
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.holders.iter().find(|holder| holder.user == Some(user)).map(|holder| holder.seat)
    }

    /// The seat of the player, if a mention of one is all that was typed.
    pub fn seat_mentioned(&self, typed: &str) -> Option<Seat> {
        self.seat_of(typed::mentioned_user(typed)?.into())
    }

    /// A text as a string, to compare or to fill a form. A post takes [`Self::quote`].
    pub fn raw(&self, text: TextId) -> &str {
        self.texts.get(text)
    }

    /// An optional text, unless its reader may not read it.
    pub fn known(&self, text: Option<TextId>) -> Option<TextId> {
        // A text's readership is loaded with its words, so this asks for the words.
        text.inspect(|&text| _ = self.raw(text)).filter(|&text| !self.texts.is_withheld(text))
    }

    /// A text for a post, which a correction or an erasure will then reach.
    pub fn quote(&self, text: TextId) -> Quotable<'_> {
        let quotable = quote(self.raw(text)).of(self.table, text);
        self.texts.stand_in(text).map_or(quotable, |stand_in| quotable.withheld(stand_in))
    }

    /// A name or a trait.
    pub fn text(&self, text: TextId) -> Spans {
        self.quote(text).exact()
    }

    /// A question, a page's entry or a note.
    pub fn prose(&self, text: TextId) -> Spans {
        self.quote(text).prose()
    }

    /// Cards as text, behind their pictures if these are uploaded.
    pub fn cards(&self, cards: &[Card]) -> Spans {
        Spans::join([self.pictures(cards.iter().copied().map(Some)), cards.into()], " ")
    }

    /// A card's picture for a button or a choice, once it is uploaded.
    pub fn face(&self, card: Card) -> Option<String> {
        self.faces.0.get(&Some(card)).cloned()
    }

    /// A choice that names a card and shows its face.
    pub fn card_choice(&self, card: Card, value: impl ToString) -> Choice {
        Choice::new(card, value).face(self.face(card))
    }

    /// Pictures alone, with `None` for a back. Empty unless all are uploaded, so always put text beside them.
    pub fn pictures(&self, cards: impl IntoIterator<Item = Option<Card>>) -> Spans {
        let faces: Option<Vec<&String>> = cards.into_iter().map(|card| self.faces.0.get(&card)).collect();
        faces.filter(|faces| !faces.is_empty()).map(|faces| Span::Faces(faces.into_iter().join(""))).into()
    }

    /// When a timed prompt runs out, in Unix seconds. `None` while the table is paused.
    pub fn due_at(&self, prompt: PromptId) -> Option<i64> {
        self.timers.iter().find(|timer| timer.0 == prompt).map(|&(_, due_at)| due_at)
    }

    /// Leads from a DM back to the table's channel.
    pub fn link(&self) -> Spans {
        self.place.map(Place::link).into()
    }

    pub fn route(&self, prompt: impl Into<Option<PromptId>>, action: &impl Action) -> Route {
        Route::new(self.table, prompt.into(), action)
    }

    pub fn button(&self, label: impl Into<Spans>, prompt: impl Into<Option<PromptId>>, action: &impl Action) -> Button {
        Button::new(label, self.route(prompt, action))
    }

    fn holder(&self, seat: Seat) -> Option<&Holder> {
        self.holders.iter().find(|holder| holder.seat == seat)
    }
}

/// `Spades`.
pub const fn suit_name(suit: Suit) -> Key {
    match suit {
        Suit::Clubs => key!("suit-clubs"),
        Suit::Diamonds => key!("suit-diamonds"),
        Suit::Hearts => key!("suit-hearts"),
        Suit::Spades => key!("suit-spades"),
    }
}
