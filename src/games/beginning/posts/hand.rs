//! What one player sees in private: by `/hand`, and in answer to their own move.

use itertools::Itertools;

use super::{
    MoveAct, PageAct, SeatAct,
    renderer::{Renderer, colour},
    words::poker_hand,
};
use crate::{
    cards::{Card, best_five},
    games::beginning::rules::{Event, HAND, MAX_KEPT, NARRATOR, Phase, Refusal, SEATS, Secrets, Task, worth_keeping},
    ids::Seat,
    language::Language,
    posts::{self, Button, Choice, Menu, Panel, Post, Reply, Spans, Until, help, limits, say, spans},
    referee::Progress,
};

/// How much a hand shows. The picture goes first, since the words say all that it does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Pictured,
    Worded,
    /// Only the cards, and what can be done with them.
    Bare,
}

/// The fullest hand that fits a phone's screen.
pub fn fitted(language: Language, hand: impl Fn(Detail) -> Post) -> Post {
    let mut fuller = [Detail::Pictured, Detail::Worded].into_iter().map(&hand);
    fuller.find(|post| post.fits(language)).unwrap_or_else(|| hand(Detail::Bare))
}

impl Renderer<'_> {
    pub fn hand(self) -> Post {
        fitted(self.names.shown_in, |detail| self.whole_hand(detail))
    }

    fn whole_hand(self, detail: Detail) -> Post {
        let (Some((seat, _)), Progress::Playing) = (self.mine, self.board.progress()) else {
            return self.dealt_hand(detail);
        };
        let mut post = self.dealt_hand(detail);
        let awaited = self.board.awaited();
        if !awaited.contains(&seat) && !awaited.is_empty() {
            post = post.ask(self.waiting_for(), self.until_answered(&awaited));
        }
        if seat == NARRATOR {
            return post.named(posts::HAND);
        }
        let gifts = SEATS.into_iter().filter(|&to| self.board.check_gift(seat, to).is_ok()).map(|to| {
            let label = say!("beginning-button-give", player = self.names.name(to));
            self.view().stamped_button(label, self.board.players[seat].gift_prompt, &MoveAct::Give(to))
        });
        let untold = self.board.untold_by(seat).take(limits::BUTTONS_IN_ROW - SEATS.len());
        let scenes = if self.board.task(seat).is_none() { self.scenes_button(seat) } else { None };
        // The stories' own posts have these buttons too.
        let untold = untold.filter(|_| detail != Detail::Bare).map(|untold| self.untold_button(untold));
        post.buttons(gifts.chain(untold).chain(scenes)).named(posts::HAND)
    }

    /// The reader's cards and their own move.
    fn dealt_hand(self, detail: Detail) -> Post {
        let Some((seat, secrets)) = self.mine else { return Post::text(say!("beginning-hand-of-spectator")) };
        let post = Post::text(self.hand_heading());
        match self.board.phase {
            Phase::Lobby { .. } => return post.line(self.lobby_needs()),
            Phase::Finished { winner } => return post.line(self.farewell(winner)),
            _ => {}
        }
        let own = if seat == NARRATOR {
            Panel::new("", say!("beginning-you-narrate"))
        } else {
            self.cards_panel(seat, secrets, detail)
        };
        let mut post = self.with_answer(self.with_page_pictures(post.panel(own), seat), seat);
        if self.board.task(seat).is_some() {
            post = post.panel(self.own_request(seat));
        }
        post = self.with_card_controls(post, seat, secrets);
        if !self.is_asked_for_cards(seat) {
            post = post.buttons(self.controls(seat).into_iter().chain(self.answer_button(seat)));
        }
        let refresh = self.lasting(say!("beginning-button-refresh"), PageAct::Hand);
        self.with_lasting(self.with_exchange(post, seat, secrets), refresh)
    }

    pub fn is_asked_for_cards(self, seat: Seat) -> bool {
        matches!(self.board.task(seat), Some(Task::Lock | Task::Keep))
    }

    pub fn own_request(self, seat: Seat) -> Panel {
        Panel::new("", self.waiting_for().until(self.until_answered(&[seat])))
    }

    pub fn with_card_controls(self, post: Post, seat: Seat, secrets: &Secrets) -> Post {
        match self.board.task(seat) {
            Some(Task::Keep) => self.with_keep_controls(post, seat, &secrets.hand),
            task if task == Some(Task::Lock) || self.board.is_unlocked(seat) => {
                self.with_lock_controls(post, seat, secrets)
            }
            _ => post,
        }
    }

    pub fn with_exchange(self, post: Post, seat: Seat, secrets: &Secrets) -> Post {
        match self.board.check_offer(seat) {
            Ok(()) => self.with_offer(post, seat, secrets),
            Err(Refusal::OfferAfterLock) => post.line(say!("beginning-exchange-waits")),
            Err(_) => post,
        }
    }

    pub fn with_lasting(self, post: Post, to_whole_hand: Button) -> Post {
        post.buttons([to_whole_hand, help::button(self.names.table)].map(Button::for_good))
    }

    pub fn hand_heading(self) -> Spans {
        let turn = (self.board.turn > 0).then(|| spans![" · ", say!("beginning-hand-turn", turn = self.board.turn)]);
        Spans::join([self.title().bold().then(turn), self.names.link()], " ")
    }

    pub fn reply(self, events: &[&Event]) -> Reply {
        let Some((seat, secrets)) = self.mine else { return Reply::NOTHING };
        let hand_after = |line: Spans| {
            // The line goes last, since the channel's posts push the top of a hand off the screen.
            Reply::Private(fitted(self.names.shown_in, |detail| self.whole_hand(detail).panel(Panel::new("", &line))))
        };
        let cards = (!secrets.hand.is_empty()).then(|| say!("beginning-your-hand", hand = poker_hand(&secrets.hand)));
        // A new prompt has the buttons, and would push a whole hand off the screen. Only an exchange is not among them.
        let is_prompted = self.prompt_after(events).is_some() && self.board.check_offer(seat).is_err();
        if let Some(card) = events.iter().find_map(bought) {
            let line = say!("beginning-you-bought", card = card);
            return if is_prompted { Reply::Quiet(Spans::lines([cards, Some(line)])) } else { hand_after(line) };
        }
        match events.first() {
            Some(Event::Opened { .. }) => Reply::Quiet(say!("beginning-you-opened")),
            Some(Event::Joined { .. }) => Reply::Private(Post::text(say!("beginning-you-joined"))),
            Some(Event::NarratorJoined) => Reply::Private(Post::text(say!("beginning-you-narrate"))),
            Some(Event::TokenGiven { to, .. }) => hand_after(say!("beginning-you-gave", player = self.player(*to))),
            Some(Event::OfferDrawn { .. } | Event::OfferDeclined { .. } | Event::Exchanged { .. }) => {
                Reply::Private(self.hand())
            }
            Some(Event::Banked { .. }) if matches!(self.board.phase, Phase::Aftermath { .. }) => {
                Reply::Private(self.hand())
            }
            Some(Event::Locked { .. } | Event::AnswerLeft { .. } | Event::AnswerWithdrawn { .. }) if !is_prompted => {
                Reply::Private(self.hand())
            }
            // The channel hears nothing of this move, so its maker needs a sign that it counted.
            _ if self.announce(events).is_empty() => match self.board.task(seat) {
                Some(_) => Reply::Private(self.hand()),
                None => Reply::Private(Post::text(Spans::join([say!("done"), self.waiting_for()], " "))),
            },
            _ => Reply::Quiet(cards.into()),
        }
    }

    fn cards_panel(self, seat: Seat, secrets: &Secrets, detail: Detail) -> Panel {
        let mut words = cards_in_words(secrets, detail);
        if detail != Detail::Bare {
            let to_give = say!("beginning-tokens-to-give", tokens = self.board.tokens_to_give(seat)).small();
            words = Spans::lines([Some(words), (self.board.turn > 0).then(|| self.holdings(seat)), Some(to_give)]);
        }
        let drawing = if detail == Detail::Pictured { self.draw_hand(seat, secrets) } else { None };
        Panel::new("", words).colour(colour(seat)).drawing(drawing)
    }

    fn with_lock_controls(self, post: Post, seat: Seat, secrets: &Secrets) -> Post {
        let player = &self.board.players[seat];
        let hand = &secrets.hand;
        let label = if hand.len() > HAND { say!("beginning-button-lock-best") } else { say!("beginning-button-lock") };
        let lock = self.names.button(label, player.prompt, &MoveAct::LockBest).primary();
        let draw = self.names.button(
            say!("beginning-button-spend", tokens = player.tokens.len()),
            player.prompt,
            &MoveAct::Draw,
        );
        let post = post.buttons([lock].into_iter().chain(secrets.can_draw.then_some(draw)));
        if hand.len() == HAND {
            return post;
        }
        let menu = Menu::new(
            say!("beginning-menu-lock"),
            self.names.route(player.prompt, &SeatAct::Lock),
            self.positions(hand),
        );
        post.menu(menu.pick(HAND, HAND))
    }

    fn with_keep_controls(self, post: Post, seat: Seat, hand: &[Card]) -> Post {
        let best =
            self.button(say!("beginning-button-bank", cards = &worth_keeping(hand)), SeatAct::KeepBest).primary();
        let menu = Menu::new(
            say!("beginning-menu-keep"),
            self.names.route(self.board.prompt, &SeatAct::Keep),
            self.positions(hand),
        );
        let others = self.controls(seat).into_iter().filter(|button| button.route.action() != Some(PageAct::Hand));
        // With no story to pass over, the button that skips is this one already.
        let none =
            self.board.story_owed(seat).map(|_| self.button(say!("beginning-button-bank-nothing"), MoveAct::KeepNone));
        post.buttons([best].into_iter().chain(none).chain(others)).menu(menu.pick(1, MAX_KEPT))
    }

    fn with_offer(self, post: Post, seat: Seat, secrets: &Secrets) -> Post {
        let player = &self.board.players[seat];
        let button = |label: Spans, act| self.names.button(label, player.offer_prompt, &act);
        let offer = |body: Spans| {
            let words = say!("beginning-exchange", waiting = player.offers).bold().line(body);
            post.panel(Panel::new("", words.until(Until::Closed(player.offer_prompt))).colour(colour(seat)))
        };
        let Some(drawn) = secrets.offered else {
            let draw =
                secrets.can_draw.then(|| button(say!("beginning-button-exchange"), MoveAct::OfferDraw).primary());
            let decline = button(say!("beginning-button-decline"), MoveAct::OfferDecline);
            return offer(say!("beginning-exchange-offered")).buttons(draw.into_iter().chain([decline]));
        };
        let post = offer(say!("beginning-exchange-drawn", card = self.names.cards(&[drawn])));
        let discard = button(say!("beginning-button-discard"), MoveAct::OfferDecline);
        if player.bank.is_empty() {
            let bank = button(say!("beginning-button-bank", cards = drawn), MoveAct::OfferBank);
            return post.buttons([bank.face(self.names.face(drawn)).primary(), discard]);
        }
        let give_up =
            |&card: &Card| Choice::new(say!("beginning-give-up", card = card), card).face(self.names.face(card));
        let banked = player.bank.iter().sorted().take(limits::CHOICES).map(give_up);
        let route = self.names.route(player.offer_prompt, &MoveAct::OfferSwap);
        post.menu(Menu::new(say!("beginning-menu-swap", card = drawn), route, banked)).buttons([discard])
    }

    /// Cards by their place in the hand. Of a hand too large for a menu, the best five and then the highest.
    fn positions(self, hand: &[Card]) -> Vec<Choice> {
        let best = best_five(hand).map(Vec::from).unwrap_or_default();
        let likeliest = hand.iter().enumerate().sorted_by_key(|(_, card)| !best.contains(card)).take(limits::CHOICES);
        likeliest.sorted().map(|(position, &card)| self.names.card_choice(card, position)).collect()
    }
}

pub fn cards_in_words(Secrets { hand, bought, .. }: &Secrets, detail: Detail) -> Spans {
    let best = if hand.len() > HAND { best_five(hand) } else { None };
    Spans::lines([
        (!hand.is_empty()).then(|| say!("beginning-your-hand", hand = poker_hand(hand))),
        best.map(|best| say!("beginning-best-five", hand = poker_hand(&best))),
        (!bought.is_empty() && detail != Detail::Bare).then(|| say!("beginning-bought-cards", cards = bought)),
    ])
}

fn bought(event: &&Event) -> Option<Card> {
    if let Event::Bought { card, .. } = event { Some(*card) } else { None }
}
