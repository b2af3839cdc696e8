//! The words for seats and traits that every post shares.

use super::{Act, PageAct, View};
use crate::{
    games::beginning::rules::{Board, Fate, Player, SEATS, Secrets, Trait},
    ids::Seat,
    posts::{Button, Names, Spans, drawing::SeatColour, say, spans},
};

/// More traits than this in one line are counted instead of named.
const MAX_NAMED: usize = 3;

#[derive(Clone, Copy)]
pub struct Renderer<'a> {
    pub board: &'a Board,
    pub names: &'a Names<'a>,
    pub mine: Option<(Seat, &'a Secrets)>,
}

impl<'a> Renderer<'a> {
    pub fn of(view: &View<'a>) -> Self {
        Self { board: view.table, names: view.names, mine: view.mine }
    }

    pub fn view(self) -> View<'a> {
        View { table: self.board, mine: self.mine, names: self.names }
    }

    /// The Icon's name, or the player's until it has one.
    pub fn icon_name(self, seat: Seat) -> Spans {
        self.board.at(seat).icon.name.map_or_else(|| self.names.name(seat), |name| self.names.text(name))
    }

    /// The Icon's name as a string, to compare or to store.
    pub fn raw_icon(self, seat: Seat) -> String {
        self.icon_name(seat).plain(self.names.language)
    }

    pub fn icon(self, seat: Seat) -> Spans {
        marked(seat, self.icon_name(seat).bold())
    }

    pub fn player(self, seat: Seat) -> Spans {
        marked(seat, self.names.name(seat).bold())
    }

    /// Names a trait in running text, where a line must not break after the suit.
    pub fn one_trait(self, each: &Trait) -> Spans {
        spans![each.id.suit, "\u{a0}", self.names.text(each.text)]
    }

    /// Names a trait on a line or a label of its own.
    pub fn trait_label(self, each: &Trait) -> Spans {
        spans![each.id.suit, " ", self.names.text(each.text)]
    }

    pub fn traits(self, traits: &[Trait]) -> Spans {
        let named = traits.iter().take(MAX_NAMED).map(|each| self.one_trait(each));
        let more = traits.len().saturating_sub(MAX_NAMED);
        Spans::list(named.chain((more > 0).then(|| say!("beginning-more-traits", traits = more))))
    }

    /// One line for each Icon.
    pub fn brief(self) -> Spans {
        Spans::lines(SEATS.map(|seat| self.holdings(seat)))
    }

    /// An Icon with its traits, bank and tokens.
    pub fn holdings(self, seat: Seat) -> Spans {
        let (player, icon) = (&self.board.players[seat], self.icon(seat));
        if player.fate == Fate::Dissolved {
            return say!("beginning-has-dissolved", icon = icon);
        }
        let traits = match player.icon.traits.len() {
            0 => say!("beginning-holds-nothing", icon = icon),
            traits => say!("beginning-holds-traits", icon = icon, traits = traits),
        };
        let parts = [
            Some(traits),
            (player.fate == Fate::Fated).then(|| say!("beginning-is-fated").bold()),
            (!player.bank.is_empty()).then(|| say!("beginning-holds-bank", cards = &player.bank)),
            tokens(player),
        ];
        Spans::join(parts, " · ")
    }

    /// A button that goes stale with the present phase.
    pub fn button(self, label: Spans, act: impl Into<Act>) -> Button {
        self.names.button(label, self.board.prompt, &act.into())
    }

    /// A button that outlasts the present phase.
    pub fn lasting(self, label: Spans, act: impl Into<Act>) -> Button {
        self.view().stamped_button(label, None, &act.into())
    }

    pub fn hand_button(self) -> Button {
        self.lasting(say!("beginning-button-my-hand"), PageAct::Hand)
    }
}

/// Puts the seat's coloured dot before the words.
pub fn marked(seat: Seat, words: impl Into<Spans>) -> Spans {
    spans![SeatColour::of(seat).mark, " ", words]
}

pub fn colour(seat: Seat) -> u32 {
    SeatColour::of(seat).rgb
}

pub fn tokens(player: &Player) -> Option<Spans> {
    (!player.tokens.is_empty()).then(|| spans!["🪙", Spans::figure(player.tokens.len())])
}
