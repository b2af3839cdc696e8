//! The buttons of a prompt: those that make the move, and those that are always near.

use itertools::Itertools;

use super::{
    FormAct, MoveAct, PageAct, Picked, SeatAct, SequelAct,
    renderer::Renderer,
    words::{call_selector, suit_name, topic_selector},
};
use crate::{
    games::beginning::rules::{CATEGORIES, Fate, NARRATOR, Occupant, Phase, Task, Terms, Topic, Untold},
    ids::Seat,
    posts::{Button, Switch, chronicle, help, limits, say, spans},
};

impl Renderer<'_> {
    /// The buttons for the reader's move, if they have one.
    pub fn own_controls(self) -> Vec<Button> {
        self.mine.map(|(seat, _)| self.controls(seat)).unwrap_or_default()
    }

    pub fn controls_of(self, seats: &[Seat]) -> Vec<Button> {
        seats.iter().flat_map(|&seat| self.controls(seat)).unique_by(|button| button.route.to_string()).collect()
    }

    pub fn controls(self, seat: Seat) -> Vec<Button> {
        let tasks = self.board.tasks(seat);
        let for_task = |&task: &Task| match task {
            Task::Entry { .. } => vec![self.lasting(say!("beginning-button-entry"), FormAct::Entry).primary()],
            Task::Sheet => {
                vec![
                    self.lasting(say!("beginning-button-write-sheet"), FormAct::Sheet).primary(),
                    self.lasting(say!("beginning-button-surprise"), SeatAct::Surprise),
                ]
            }
            Task::Confirm => {
                vec![
                    self.button(say!("beginning-button-ready"), MoveAct::Confirm).primary(),
                    self.lasting(say!("beginning-button-edit-sheet"), FormAct::Sheet),
                ]
            }
            Task::Advance(card) => {
                let bank =
                    self.button(say!("beginning-button-bank", cards = card), MoveAct::Bank).face(self.names.face(card));
                [vec![bank], self.trait_buttons()].concat()
            }
            Task::Rebirth => self.trait_buttons(),
            Task::Scene if self.board.has_told(seat) => {
                let contenders = self.board.conflict().into_iter().flat_map(|conflict| &conflict.seats);
                contenders.map(|&first| self.button(self.icon_name(first), FormAct::Scene(first)).primary()).collect()
            }
            Task::Scene => {
                let first = self.board.conflict().and_then(|conflict| conflict.seats.first());
                let set =
                    first.map(|&first| self.button(say!("beginning-set-the-scene"), FormAct::Scene(first)).primary());
                let dismiss = (seat == NARRATOR)
                    .then(|| self.button(say!("beginning-button-dismiss-narrator"), MoveAct::DismissNarrator));
                set.into_iter().chain(dismiss.or_else(|| self.scenes_button(seat))).collect()
            }
            Task::Lock => vec![self.lasting(say!("beginning-button-see-hand"), PageAct::Hand).primary()],
            Task::Bid => self.board.terms(seat).map(|terms| self.bid_buttons(&terms)).unwrap_or_default(),
            Task::Keep => vec![self.lasting(say!("beginning-button-bank-cards"), PageAct::Hand).primary()],
            Task::Tell(about @ Topic::Setback) => {
                vec![
                    self.lasting(say!("beginning-button-tell"), FormAct::AddTo { turn: self.board.turn, about })
                        .primary(),
                ]
            }
            Task::Tell(_) => vec![self.button(say!("beginning-button-tell"), FormAct::Tell).primary()],
        };
        let skip = match (tasks.contains(&Task::Keep), self.board.story_owed(seat).is_some()) {
            (true, true) => Some(say!("beginning-button-skip-both")),
            (true, false) => Some(say!("beginning-button-bank-nothing")),
            (false, true) => Some(say!("beginning-button-skip")),
            (false, false) => None,
        };
        let play_out = self.board.story_owed(seat).and_then(|_| self.play_out_button(seat));
        tasks
            .iter()
            .flat_map(for_task)
            .chain(skip.map(|label| self.button(label, MoveAct::Skip)))
            .chain(play_out)
            .collect()
    }

    pub fn untold_button(self, untold: &Untold) -> Button {
        let label = say!("beginning-button-tell-untold", about = topic_selector(untold.about), turn = untold.turn);
        self.names.button(label, untold.prompt, &FormAct::AddTo { turn: untold.turn, about: untold.about })
    }

    /// Lets an eliminated player hand over the scenes or take them back, while two Icons are left.
    pub fn scenes_button(self, seat: Seat) -> Option<Button> {
        if let Some(play_out) = self.play_out_button(seat) {
            return Some(play_out);
        }
        let player = &self.board.players[seat];
        let label = if player.hands_over_scenes {
            say!("beginning-button-take-back-scenes")
        } else {
            say!("beginning-button-hand-over-scenes")
        };
        let has_scenes = player.fate == Fate::Dissolved && self.board.survivors().len() > 1;
        has_scenes.then(|| self.lasting(label, MoveAct::HandOverScenes(Switch::from(!player.hands_over_scenes))))
    }

    fn play_out_button(self, seat: Seat) -> Option<Button> {
        self.board.may_play_out(seat).then(|| self.button(say!("beginning-button-play-out"), MoveAct::PlayOut))
    }

    pub fn narrator_button(self) -> Option<Button> {
        (!self.board.has_narrator()).then(|| self.lasting(say!("beginning-button-narrator"), MoveAct::JoinAsNarrator))
    }

    fn trait_buttons(self) -> Vec<Button> {
        CATEGORIES.map(|suit| self.button(spans!["+ ", suit_name(suit)], FormAct::Expand(suit)).primary()).into()
    }

    fn bid_buttons(self, terms: &Terms) -> Vec<Button> {
        let bids = [false, true].into_iter().filter_map(|raise| {
            let (call, traits) = terms.bid(raise, &[]).ok()?;
            let button = self.button(
                say!("beginning-button-bid", call = call_selector(call), traits = traits.len()),
                FormAct::Bid { size: raise.into(), picked: Picked::default() },
            );
            Some(if raise { button } else { button.primary() })
        });
        // A bid's form has room for one menu of traits, and a bid that has its story opens no form.
        let in_form = if self.board.has_told(terms.bidder.seat) { 1 } else { limits::CHOICES };
        let has_more = terms.reserve.len() > in_form;
        let choose = has_more.then(|| {
            self.button(
                say!("beginning-button-choose-traits"),
                PageAct::Payments { page: 0, picked: Picked::default() },
            )
        });
        let fold =
            terms.forfeits().is_ok().then(|| self.button(say!("beginning-button-fold"), SeatAct::Forfeits(0)).danger());
        bids.chain(choose).chain(fold).collect()
    }

    pub fn side_buttons(self) -> Vec<Button> {
        let icons = self.icons_button();
        if let Phase::Finished { .. } = self.board.phase {
            return vec![
                self.names.button(say!("beginning-button-world"), None, &SequelAct::World).primary(),
                icons,
                chronicle::button(self.names.table),
            ];
        }
        let has_hand_button = |&seat: &Seat| matches!(self.board.task(seat), Some(Task::Lock | Task::Keep));
        let hand = (!self.board.awaited().iter().any(has_hand_button)).then(|| self.hand_button());
        let twilight = self.board.suggests_twilight().then(|| self.twilight_button());
        let rules = help::button(self.names.table);
        [hand, Some(icons), Some(rules), twilight, self.automa_button()].into_iter().flatten().collect()
    }

    pub fn icons_button(self) -> Button {
        self.lasting(say!("beginning-button-icons"), PageAct::Icons(0))
    }

    pub fn twilight_button(self) -> Button {
        self.lasting(say!("beginning-button-twilight"), MoveAct::Twilight)
    }

    /// Offers the automa the first seat that is empty or has fallen silent.
    pub fn automa_button(self) -> Option<Button> {
        let is_worth_filling =
            |&seat: &Seat| !self.board.players[seat].has_departed() && self.board.seats_of(Occupant::Person) != [seat];
        let seat = self.board.seats_for_automa().into_iter().find(is_worth_filling)?;
        Some(self.lasting(say!("beginning-button-automa", seat = seat.index() + 1), MoveAct::Automa(seat)))
    }
}
