//! Contests between personal characters. A table can draw only its own side, so its reply holds a button that stands
//! for the rest, and the command puts the whole contest in that button's place.

use itertools::Itertools;

use super::{DuelAct, View, call::label_for, contest, flip, words};
use crate::{
    cards::Suit,
    games::mortals::rules::{Duel, DuelKey, DuelResult, Event, FEWEST_CARDS, MAX_CARDS, STANDARD_CARDS},
    ids::{Seat, TableId, TextId, UserId},
    posts::{Button, Choice, Menu, Post, Route, Row, Spans, say, spans},
    typed::{mention_of, mentioned_user},
};

/// One side, as its own table draws it.
pub struct Side {
    pub table: TableId,
    pub duel: Duel,
    pub player: Option<UserId>,
    /// `None` once the other side's player has been forgotten.
    pub rival: Option<UserId>,
    /// A mention of the side's player, as it is stored.
    pub mention: Option<String>,
    /// Its flip is its character's latest.
    pub is_open: bool,
    name: Spans,
    score: Spans,
    /// The ways to improve the flip, and to accept the result.
    choices: Post,
}

impl Side {
    /// The sides that this table has.
    pub fn all(view: &View) -> Vec<Self> {
        view.table.duels.iter().map(|duel| Self::new(duel, view)).collect()
    }

    fn new(duel: &Duel, view: &View) -> Self {
        let flip = &duel.flip;
        let seat = view.player_of(flip.who.id).unwrap_or(Seat(0));
        let player = view.names.user(seat);
        let named = Some(flip.who);
        let stand = view.button(label_for(named, say!("mortals-button-stand"), view), DuelAct::LetStand(duel.key));
        let choices = flip::with_verdict(Post::default(), flip, view);
        Self {
            table: view.names.table,
            duel: duel.clone(),
            player,
            rival: mentioned_user(view.names.raw(duel.rival)).map(Into::into),
            mention: player.map(|user| mention_of(user.0.cast_unsigned(), &view.names.raw_name(seat))),
            is_open: view.latest_flip(flip.who.id).is_some_and(|latest| latest.prompt == flip.prompt),
            name: view.bold(flip.who),
            score: contest::side(flip, view),
            choices: choices.buttons(flip::chances(flip, named, view).into_iter().chain([stand])),
        }
    }

    pub fn cards(&self) -> u8 {
        u8::try_from(self.duel.flip.cards.len()).unwrap_or(STANDARD_CARDS)
    }

    fn route(&self, act: DuelAct) -> Route {
        Route::new(self.table, None, &act)
    }
}

/// A button for each contest that these events have changed. It also leads on from the copy of a reply that was lost.
pub fn with_ways_on(post: Post, events: &[&Event], view: &View) -> Post {
    let has_moved = |duel: &&Duel| events.contains(&&Event::DuelMoved { flip: duel.flip.prompt });
    let button = |duel: &Duel| view.button(say!("mortals-button-show-contest"), DuelAct::Duel(duel.key));
    post.buttons(view.table.duels.iter().filter(has_moved).map(button))
}

/// Takes those buttons off a reply, and says which contests they stood for.
pub fn take_ways_on(post: &mut Post) -> Vec<(TableId, DuelKey)> {
    let contest = |route: &Route| match route.action() {
        Some(DuelAct::Duel(key)) => Some((route.table, key)),
        _ => None,
    };
    let contests = post.routes().filter_map(contest).collect_vec();
    let is_way_on = |button: &Button| contest(&button.route).is_some();
    post.rows.retain(|row| !matches!(row, Row::Buttons(buttons) if buttons.iter().any(is_way_on)));
    contests
}

/// Asks the opponent to answer. It tells nothing of their characters, or whether they have any.
pub fn challenge(side: &Side, rival: UserId) -> Post {
    let (key, asked, cards) = (side.duel.key, side.duel.flip.suit, side.cards());
    let answer = |suit: Suit| {
        let label = say!("mortals-button-answer", nature = words::nature(suit));
        let button = Button::new(label, side.route(DuelAct::Meet(key, Some(suit))));
        if suit == asked { button.primary() } else { button }
    };
    let answers = words::SUITS.into_iter().sorted_by_key(|&suit| suit != asked).map(answer);
    let decline = Button::new(say!("mortals-button-decline"), side.route(DuelAct::Refuse(key)));
    let counts = (FEWEST_CARDS..=MAX_CARDS).filter(|&count| count != cards);
    let counts = counts.map(|count| Choice::new(say!("mortals-answer-with", suit = asked, cards = count), count));
    Post::text(say!("mortals-duel-challenge", name = &side.name, player = Spans::from(rival)))
        .line(say!("mortals-challenge-ask", player = Spans::from(rival), cards = cards))
        .buttons(answers.chain([decline]))
        .menu(Menu::new(say!("mortals-menu-answer"), side.route(DuelAct::Meet(key, None)), counts))
}

/// Shows who is ahead, and what each of the `contenders` can do about it. With none, the contest stands.
pub fn standing(sides: [&Side; 2], contenders: &[&Side]) -> Post {
    let flips = sides.map(|side| &side.duel.flip);
    let name = |at: usize| sides[at].name.clone();
    let headline = if contenders.is_empty() {
        spans!["🏁 ", contest::standing(flips, contest::Stage::Settled, name)]
    } else {
        spans!["⚔️ ", contest::standing(flips, contest::Stage::Open, name)]
    };
    let post = sides.iter().fold(Post::text(headline), |post, side| post.line(side.score.clone()));
    contenders.iter().fold(post, |post, side| {
        let player = side.player.map_or_else(|| side.name.clone(), Spans::from);
        post.line(say!("mortals-contest-ask", player = player, name = &side.name)).followed_by(side.choices.clone())
    })
}

pub fn declined(side: &Side, rival: UserId) -> Post {
    Post::text(say!("mortals-news-declined", name = Spans::from(rival), challenger = &side.name))
}

/// The result, as one side's table remembers it.
pub fn ended(name: Spans, rival: TextId, result: DuelResult, view: &View) -> Spans {
    let result = match result {
        DuelResult::Won => "won",
        DuelResult::Lost => "lost",
        DuelResult::Drawn => "drawn",
        DuelResult::Void => "void",
    };
    say!("mortals-duel-ended", result = result, name = name, player = view.names.text(rival))
}
