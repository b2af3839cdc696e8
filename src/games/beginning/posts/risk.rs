//! What a bidder should know before they press: which traits a bid takes, and whether they are the last.

use itertools::Itertools;

use super::{renderer::Renderer, words::call_selector};
use crate::{
    games::beginning::rules::{Call, Fate, Terms},
    posts::{Spans, say},
};

impl Renderer<'_> {
    /// Warns of the bids that the buttons offer.
    pub fn risk(self, terms: &Terms) -> Option<Spans> {
        let takes_all = |raise| terms.bid(raise, &[]).is_ok_and(|(_, traits)| traits.len() == terms.reserve.len());
        let bid = if takes_all(false) { Some("any") } else { takes_all(true).then_some("raise") };
        self.warning(terms, bid)
    }

    /// Warns someone who picks their traits, if they can pick them all.
    pub fn risk_of_choice(self, terms: &Terms) -> Option<Spans> {
        let all = terms.reserve.iter().map(|each| each.id).collect_vec();
        self.warning(terms, [false, true].into_iter().any(|raise| terms.bid(raise, &all).is_ok()).then_some("choice"))
    }

    /// Warns of the bid that a form holds, which opens with this many traits ticked.
    pub fn risk_of_form(self, terms: &Terms, raise: bool, ticked: usize) -> Option<Spans> {
        let all = terms.reserve.iter().map(|each| each.id).collect_vec();
        let bid = if ticked == all.len() { Some("any") } else { terms.bid(raise, &all).is_ok().then_some("choice") };
        self.warning(terms, bid)
    }

    /// Names the traits that each button bids. Once the story is told, no form shows them.
    pub fn payments(self, terms: &Terms) -> Option<Spans> {
        let takes = |raise| {
            let (call, traits) = terms.bid(raise, &[]).ok().filter(|(call, _)| *call != Call::AllIn)?;
            let traits = Spans::list(traits.iter().map(|each| self.one_trait(each)));
            Some(say!("beginning-bid-takes", call = call_selector(call), traits = traits))
        };
        self.board.has_told(terms.bidder.seat).then(|| Spans::join([false, true].map(takes), " "))
    }

    /// `bid` says which bid would stake the last traits, if any would.
    fn warning(self, terms: &Terms, bid: Option<&'static str>) -> Option<Spans> {
        let seat = terms.bidder.seat;
        match self.board.players[seat].fate {
            Fate::Fated => Some(say!("beginning-warn-fated")),
            _ => bid.map(|bid| say!("beginning-warn-last-traits", bid = bid)),
        }
    }
}
