//! What each seat is asked to do, in the channel or in private.

use itertools::Itertools;

use super::renderer::Renderer;
use crate::{
    games::beginning::rules::{Call, PAGE_ENTRIES, Setup, Task, Terms, Topic, Untold},
    ids::Seat,
    posts::{Post, Spans, Until, say},
    referee::WaitId,
};

/// How a request opens, and the players whom it names.
struct Address {
    to: &'static str,
    players: Spans,
}

impl Address {
    const READER: Self = Self { to: "reader", players: Spans::NONE };
    /// A further request of those who have just been asked.
    const SAME: Self = Self { to: "same", players: Spans::NONE };
}

impl Renderer<'_> {
    pub fn until_answered(self, seats: &[Seat]) -> Until {
        Until::Answered(seats.iter().map(|&seat| WaitId { seat, prompt: self.board.prompt_of(seat) }).collect())
    }

    pub fn waiting_for(self) -> Spans {
        let awaited = self.board.awaited();
        match self.mine.filter(|(seat, _)| awaited.contains(seat)) {
            Some((seat, _)) => self.requests(seat, Address::READER),
            None if awaited.is_empty() => Spans::NONE,
            None => say!("beginning-waiting", players = Spans::list(awaited.into_iter().map(|seat| self.player(seat)))),
        }
    }

    /// Adds a line for each thing asked, naming all who are asked it. Each name goes when its player has answered.
    pub fn with_calls(self, mut post: Post, seats: &[Seat]) -> Post {
        let mut uncalled = seats.iter().map(|&seat| (seat, self.requests(seat, Address::READER))).collect_vec();
        while let Some((first, request)) = uncalled.first().cloned() {
            let asked = uncalled.extract_if(.., |(_, each)| *each == request).map(|(seat, _)| seat).collect_vec();
            let names = asked.iter().map(|&seat| self.called(seat).until(self.until_answered(&[seat])));
            let address = Address { to: "players", players: Spans::join(names, " ") };
            post = post.ask(self.requests(first, address), self.until_answered(&asked));
        }
        post.ping(seats.iter().copied())
    }

    /// Asks for a story that the game has gone on without.
    pub fn untold_request(self, &Untold { seat, about, .. }: &Untold) -> Spans {
        self.story_request(seat, about, Address { to: "players-at-leisure", players: self.called(seat) })
    }

    fn called(self, seat: Seat) -> Spans {
        say!("beginning-called-player", player = self.names.mention(seat))
    }

    fn requests(self, seat: Seat, address: Address) -> Spans {
        let mut first = Some(address);
        let request = |task| self.request(seat, task, first.take().unwrap_or(Address::SAME));
        Spans::join(self.board.tasks(seat).into_iter().map(request), " ")
    }

    fn request(self, seat: Seat, task: Task, address: Address) -> Spans {
        let (to, players, icon) = (address.to, &address.players, self.icon(seat));
        match task {
            Task::Entry { page } => self.entry_request(seat, page, address),
            Task::Sheet if self.board.setup == Some(Setup::Quick) => {
                say!("beginning-ask-sheet-from-sparks", to = to, players = players, sparks = self.page(seat))
            }
            Task::Sheet => say!("beginning-ask-sheet-from-page", to = to, players = players, entries = self.page(seat)),
            Task::Confirm => say!("beginning-ask-confirm", to = to, players = players),
            Task::Advance(card) => say!("beginning-ask-advance", to = to, players = players, icon = icon, card = card),
            Task::Scene if self.board.has_told(seat) => say!("beginning-ask-first-bidder", to = to, players = players),
            Task::Scene => {
                let rivals = self.board.conflict().into_iter().flat_map(|conflict| &conflict.seats);
                let icons = Spans::list(rivals.map(|&each| self.icon(each)));
                say!("beginning-ask-scene", to = to, players = players, icons = icons)
            }
            Task::Lock => say!("beginning-ask-lock", to = to, players = players),
            Task::Bid => {
                let Ok(terms) = self.board.terms(seat) else { return Spans::NONE };
                let may_spend = self.board.is_unlocked(seat).then(|| say!("beginning-may-spend-first"));
                Spans::join([bid_request(&terms, address), self.payments(&terms), self.risk(&terms), may_spend], " ")
            }
            Task::Keep => say!("beginning-ask-keep", to = to, players = players),
            Task::Rebirth => say!("beginning-ask-rebirth", to = to, players = players, icon = icon),
            Task::Tell(about) => self.story_request(seat, about, address),
        }
    }

    fn entry_request(self, seat: Seat, page: Seat, Address { to, players }: Address) -> Spans {
        match self.board.players[page].page.len() {
            0 => say!("beginning-ask-first-entry", to = to, players = players),
            written => say!(
                "beginning-ask-entry",
                to = to,
                players = players,
                own = page == seat,
                owner = self.names.name(page),
                written = written,
                wanted = PAGE_ENTRIES,
                entries = self.page(page),
            ),
        }
    }

    fn story_request(self, seat: Seat, about: Topic, Address { to, players }: Address) -> Spans {
        let icon = self.icon(seat);
        match about {
            Topic::Postponement => say!("beginning-ask-postponement", to = to, players = players),
            Topic::Setback => say!("beginning-ask-setback", to = to, players = players),
            Topic::Dissolution => say!("beginning-ask-dissolution", to = to, players = players, icon = icon),
            Topic::Victory => say!("beginning-ask-victory", to = to, players = players),
            _ => say!("beginning-ask-defeat", to = to, players = players, icon = icon),
        }
    }
}

fn bid_request(terms: &Terms, Address { to, players }: Address) -> Option<Spans> {
    let (call, least) = terms.bid(false, &[]).ok()?;
    let (traits, fold) = (least.len(), terms.forfeits().is_ok());
    Some(match (call, terms.bid(true, &[])) {
        (Call::Open, _) => say!("beginning-ask-open", to = to, players = players, traits = traits),
        (Call::AllIn, _) => say!("beginning-ask-all-in", to = to, players = players, traits = traits, fold = fold),
        (_, Err(_)) => say!("beginning-ask-match", to = to, players = players, traits = traits, fold = fold),
        (_, Ok((_, raise))) => {
            let raise = raise.len();
            say!("beginning-ask-raise", to = to, players = players, traits = traits, raise = raise, fold = fold)
        }
    })
}
