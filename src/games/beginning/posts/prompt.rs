//! The prompt once play has begun: where things stand, and then whose move it is, directly above its buttons.
//!
//! It is all text, since only text pings, and holds nothing that the story needs once it is answered.

use super::{
    renderer::{Renderer, colour, tokens},
    words::conflict_name,
};
use crate::{
    games::beginning::rules::{Bidder, BidderStatus, Bidding, Fate, HAND, Phase, SEATS},
    ids::Seat,
    posts::{Panel, Post, Spans, say, spans},
};

impl Renderer<'_> {
    pub fn prompt(self) -> Post {
        self.prompt_under("situation", self.situation())
    }

    /// The prompt, for someone who has not just seen what led to it.
    pub fn status(self) -> Post {
        let words = match self.board.phase {
            Phase::Finished { .. } => return self.prompt(),
            Phase::Aftermath { .. } => Some(self.brief()),
            _ => self.situation(),
        };
        self.prompt_under("status", Some(self.heading().bold().line(words)))
    }

    fn prompt_under(self, part: &str, situation: Option<Spans>) -> Post {
        if let Phase::Finished { winner } = self.board.phase {
            let fallen = SEATS.into_iter().filter(|&seat| seat != winner).map(|seat| self.icon(seat));
            let epitaph = say!("beginning-outlasted", icon = self.icon(winner), fallen = Spans::list(fallen));
            let panel = Panel::new(self.heading(), epitaph).colour(colour(winner));
            return Post::text(self.farewell(winner)).panel(panel).buttons(self.side_buttons());
        }
        let awaited = self.board.awaited();
        let name = |part| format!("{part} {}", self.board.prompt.0);
        let post = match situation {
            Some(situation) => Post::default().ask(situation.named(name(part)), self.until_answered(&awaited)).line(""),
            None => Post::default(),
        };
        let calls = self.with_calls(Post::default(), &awaited);
        let post = post.ask(calls.text.named(name("calls")), self.until_answered(&awaited)).ping(calls.pings);
        post.buttons(self.controls_of(&awaited)).buttons(self.side_buttons()).with_controls_named(name("controls"))
    }

    pub fn farewell(self, winner: Seat) -> Spans {
        say!("beginning-farewell", icon = self.icon(winner))
    }

    fn heading(self) -> Spans {
        let stage = match (&self.board.phase, self.board.conflict()) {
            (_, Some(conflict)) => conflict_name(conflict),
            (Phase::Advance { .. }, _) => say!("beginning-stage-advance"),
            (Phase::Aftermath { .. }, _) => say!("beginning-stage-outcome"),
            _ => say!("beginning-stage-end"),
        };
        spans![say!("beginning-turn", turn = self.board.turn), " · ", stage]
    }

    fn situation(self) -> Option<Spans> {
        Some(match &self.board.phase {
            Phase::Scene { dealt, .. } if dealt.iter().any(|&seat| !self.board.is_automa(seat)) => {
                self.brief().line(say!("beginning-dealt-early").small())
            }
            Phase::Advance { .. } | Phase::Scene { .. } => self.brief(),
            Phase::Bidding(bidding) => self.stakes(bidding),
            Phase::Hands { first, .. } => say!("beginning-hands-dealt", icon = self.icon(*first)),
            Phase::Victory { winner } => {
                let traits = self.traits(&self.board.players[*winner].icon.traits);
                say!("beginning-stands-for", icon = self.icon(*winner), traits = traits)
            }
            _ => return None,
        })
    }

    fn stakes(self, bidding: &Bidding) -> Spans {
        let lesson = (!self.board.players[bidding.next].has_bid).then(|| say!("beginning-first-bid-lesson").small());
        Spans::lines(bidding.bidders.iter().map(|bidder| self.stake(bidder)).chain(lesson))
    }

    fn stake(self, bidder: &Bidder) -> Spans {
        let player = &self.board.players[bidder.seat];
        let (icon, traits, staked) = (self.icon(bidder.seat), player.icon.traits.len(), bidder.stake.len());
        let stake = match bidder.status {
            BidderStatus::Folded => return say!("beginning-stake-folded", icon = icon),
            _ if traits == 0 => say!("beginning-holds-nothing", icon = icon),
            BidderStatus::AllIn => say!("beginning-stake-all-in", icon = icon, traits = staked),
            BidderStatus::In if staked == 0 => say!("beginning-holds-traits", icon = icon, traits = traits),
            BidderStatus::In => say!("beginning-stake-some", icon = icon, staked = staked, traits = traits),
        };
        let parts = [
            Some(stake),
            (player.fate == Fate::Fated).then(|| say!("beginning-is-fated").bold()),
            (player.chose_from > HAND).then(|| say!("beginning-chose-from", cards = player.chose_from)),
            tokens(player),
        ];
        Spans::join(parts, " · ")
    }
}
