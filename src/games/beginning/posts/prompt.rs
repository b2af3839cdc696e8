//! Whose move it is once play has begun, what is at stake, and the buttons for it.

use itertools::Itertools;

use super::{
    Act, Picked,
    renderer::{Renderer, colour, conflict_name, meaning, suit_name},
};
use crate::{
    games::beginning::rules::{
        Bidder, Bidding, CATEGORIES, Call, Fate, HAND, Occupant, Phase, Refusal, SEATS, Standing, Task, Terms, Topic,
    },
    ids::Seat,
    posts::{Button, Panel, Post, chronicle, count, list},
};

impl Renderer<'_> {
    /// Ends `post` with the prompt, which continues `last` if that panel is given.
    pub fn with_prompt(self, post: Post, last: Option<Panel>) -> Post {
        let awaited = self.board.awaited();
        let mut panel = last.unwrap_or_default();
        if panel.title.is_empty() {
            panel.title = self.heading();
        }
        panel.body = format!("{}\n\n{}\n{}", panel.body, self.situation(), self.pointer(&awaited)).trim().into();
        panel.colour = match self.board.phase {
            Phase::Aftermath { .. } => panel.colour,
            Phase::Finished { winner } => Some(colour(winner)),
            _ => awaited.first().copied().map(colour),
        };
        let controls =
            awaited.iter().flat_map(|&seat| self.controls(seat)).unique_by(|button| button.route.to_string());
        let post = post.line(self.calls(&awaited)).panel(panel).buttons(controls).ping(awaited.iter().copied());
        post.buttons(self.side_buttons())
    }

    pub fn waiting_for(self) -> String {
        let awaited = self.board.awaited();
        match self.mine.filter(|(seat, _)| awaited.contains(seat)) {
            Some((seat, _)) => format!("Your move: {}", self.request(seat)),
            None if awaited.is_empty() => String::new(),
            None => format!("The table is waiting for {}.", list(awaited.into_iter().map(|seat| self.player(seat)))),
        }
    }

    /// The buttons for the reader's move, if they have one.
    pub fn own_controls(self) -> Vec<Button> {
        self.mine.map(|(seat, _)| self.controls(seat)).unwrap_or_default()
    }

    pub fn twilight_button(self) -> Button {
        self.lasting("Call Twilight", Act::Twilight)
    }

    /// Whose the buttons are. On a phone, the call at the top of the post is a screen away from them.
    fn pointer(self, awaited: &[Seat]) -> String {
        let pointers = awaited.iter().filter_map(|&seat| {
            let verb = match self.board.task(seat)? {
                Task::Scene => "set the scene",
                Task::Lock => "lock a hand",
                Task::Bid => "bid",
                Task::Keep => "bank cards",
                Task::Rebirth => "take a trait",
                Task::Tell(_) => "tell the story",
                _ => "choose",
            };
            Some(format!("➡️ **{}** to {verb}", self.names.name(seat)))
        });
        pointers.format("\n").to_string()
    }

    fn heading(self) -> String {
        let stage = match (&self.board.phase, self.board.conflict()) {
            (_, Some(conflict)) => conflict_name(conflict),
            (Phase::Advance { .. }, _) => "Advance".into(),
            (Phase::Aftermath { .. }, _) => "Outcome".into(),
            _ => "The end".into(),
        };
        format!("Turn {} · {stage}", self.board.turn)
    }

    /// One line for each thing asked, naming all who are asked it.
    pub fn calls(self, seats: &[Seat]) -> String {
        if let Phase::Finished { winner } = self.board.phase {
            return format!("{} is the truth of the universe. Thank you for playing!", self.icon(winner));
        }
        let requests = seats.iter().map(|&seat| self.request(seat)).collect_vec();
        let call = |request: &String| {
            let asked = seats.iter().zip(&requests).filter(|(_, each)| *each == request).map(|(&seat, _)| seat);
            format!("{}, {request}", self.mentions(&asked.collect_vec()))
        };
        requests.iter().unique().map(call).join("\n")
    }

    /// What this seat is asked to do, as the rest of a sentence.
    fn request(self, seat: Seat) -> String {
        let icon = self.icon(seat);
        let ask = |task| match task {
            Task::Entry { page } => self.entry_request(seat, page),
            Task::Sheet => format!("your page is back. Make an Icon of it: {}", self.page(seat)),
            Task::Confirm => "read the three sheets. Press Ready once you understand each other's Icons.".into(),
            Task::Advance(card) => format!("{icon} advances: bank {card} for your next hand, or take a new trait."),
            Task::Scene => {
                let rivals = self.board.conflict().into_iter().flat_map(|conflict| &conflict.seats);
                format!(
                    "set the scene: how do {} clash? Choose who bids first.",
                    list(rivals.map(|&each| self.icon(each)))
                )
            }
            Task::Lock => "look at your hand. Spend a 🪙 on another card, or lock five.".into(),
            Task::Bid => self.board.terms(seat).map(|terms| bid_request(&terms)).unwrap_or_default(),
            Task::Keep => "bank up to three of your cards.".into(),
            Task::Rebirth => format!("give {icon} one new trait to build on."),
            Task::Tell(Topic::Postponement) => "tell how the conflict is put off.".into(),
            Task::Tell(Topic::Setback) => "tell of the setback that struck you all. One story is enough.".into(),
            Task::Tell(Topic::Dissolution) => format!("tell how {icon} passes from the world."),
            Task::Tell(Topic::Victory) => format!("{icon} is the last Icon. Tell how it spreads over everything."),
            Task::Tell(_) => format!("tell how {icon} loses."),
        };
        self.board.tasks(seat).into_iter().map(ask).join(" Also ")
    }

    fn situation(self) -> String {
        match &self.board.phase {
            Phase::Scene { conflict, .. } => {
                let cues = conflict.suits.iter().map(|&suit| format!("{suit} {}", meaning(suit)));
                format!("At issue: {}.\n\n{}", list(cues), self.brief())
            }
            Phase::Bidding(bidding) => self.stakes(bidding),
            Phase::Hands { first, .. } => format!("Hands are dealt. {} bids first.", self.icon(*first)),
            Phase::Victory { winner } => {
                format!("It stands for {}.", self.traits(&self.board.players[*winner].icon.traits))
            }
            Phase::Finished { winner } => {
                let fallen = SEATS.into_iter().filter(|seat| seat != winner).map(|seat| self.icon(seat));
                format!("{} outlasted {}.", self.icon(*winner), list(fallen))
            }
            _ => self.brief(),
        }
    }

    fn stakes(self, bidding: &Bidding) -> String {
        let stakes = bidding.bidders.iter().map(|bidder| format!("{} {}", self.icon(bidder.seat), self.stake(bidder)));
        stakes.chain(self.bidding_advice(bidding).map(|advice| format!("-# {advice}"))).join("\n")
    }

    /// What a newcomer would ask at this point, and no more.
    fn bidding_advice(self, bidding: &Bidding) -> Option<String> {
        let terms = self.board.terms(bidding.next).ok()?;
        let (call, payment) = terms.bid(false, &[]).ok()?;
        let is_dear = call == Call::AllIn || payment.iter().any(|each| !bidding.conflict.suits.contains(&each.id.suit));
        let is_first = terms.bidder.units == 0;
        let advice = [
            (bidding.level == 0 || is_dear).then(|| format!("A unit is {}.", bidding.conflict.unit())),
            match terms.forfeits() {
                Err(Refusal::FatedCannotFold) => Some("A fated Icon cannot fold.".into()),
                Err(_) if bidding.level > 0 => Some("You can fold only against a raise.".into()),
                _ => None,
            },
            is_first.then(|| "Your cards are in your DMs, and under My hand.".into()),
        ];
        Some(advice.into_iter().flatten().join(" ")).filter(|advice| !advice.is_empty())
    }

    fn stake(self, bidder: &Bidder) -> String {
        let player = &self.board.players[bidder.seat];
        let at_stake = format!("{} of {} at stake", bidder.stake.len(), count(player.icon.traits.len(), "trait"));
        let parts = [
            Some(match bidder.standing {
                Standing::Folded => return "folded".into(),
                _ if player.icon.traits.is_empty() => "no traits".into(),
                Standing::AllIn => format!("all-in with {}", count(bidder.stake.len(), "trait")),
                Standing::In if bidder.stake.is_empty() => count(player.icon.traits.len(), "trait"),
                Standing::In => at_stake,
            }),
            (player.fate == Fate::Fated).then(|| "**fated**".into()),
            (player.chose_from > HAND).then(|| format!("chose from {} cards", player.chose_from)),
            (!player.tokens.is_empty()).then(|| format!("🪙{}", player.tokens.len())),
        ];
        parts.into_iter().flatten().join(" · ")
    }

    pub fn controls(self, seat: Seat) -> Vec<Button> {
        let tasks = self.board.tasks(seat);
        let for_task = |&task: &Task| match task {
            Task::Entry { .. } => vec![self.lasting("Add to the page", Act::Entry).primary()],
            Task::Sheet => vec![self.lasting("Write my sheet", Act::Sheet).primary()],
            Task::Confirm => {
                vec![self.button("Ready", Act::Confirm).primary(), self.lasting("Edit my sheet", Act::Sheet)]
            }
            Task::Advance(card) => {
                [vec![self.button(&format!("Bank {card}"), Act::Bank)], self.trait_buttons()].concat()
            }
            Task::Rebirth => self.trait_buttons(),
            Task::Scene => {
                let first = self.board.conflict().and_then(|conflict| conflict.seats.first());
                first.map(|&first| self.button("Set the scene", Act::Scene(first)).primary()).into_iter().collect()
            }
            Task::Lock => vec![self.lasting("See my hand", Act::Hand).primary()],
            Task::Bid => self.board.terms(seat).map(|terms| self.bid_buttons(&terms)).unwrap_or_default(),
            Task::Keep => vec![self.lasting("Bank cards", Act::Hand).primary()],
            Task::Tell(about @ Topic::Setback) => {
                vec![self.lasting("Tell the story", Act::AddTo(self.board.turn, about)).primary()]
            }
            Task::Tell(_) => vec![self.button("Tell the story", Act::Tell).primary()],
        };
        let may_skip = tasks.iter().any(|task| matches!(task, Task::Keep | Task::Tell(_)));
        tasks.iter().flat_map(for_task).chain(may_skip.then(|| self.button("Skip", Act::Skip))).collect()
    }

    fn trait_buttons(self) -> Vec<Button> {
        CATEGORIES.map(|suit| self.button(&format!("+ {}", suit_name(suit)), Act::Expand(suit)).primary()).into()
    }

    fn bid_buttons(self, terms: &Terms) -> Vec<Button> {
        let bids = [false, true].into_iter().filter_map(|raise| {
            let (call, traits) = terms.bid(raise, &[]).ok()?;
            let button = self.button(
                &format!("{} ({})", verb(call), count(traits.len(), "trait")),
                Act::Bid(raise, Picked::default()),
            );
            Some(if raise { button } else { button.primary() })
        });
        let has_choice = terms.bid(false, &[]).is_ok_and(|(_, traits)| traits.len() < terms.reserve.len());
        let choose = has_choice.then(|| self.button("Choose traits", Act::Payments(0, Picked::default())));
        let fold = terms.forfeits().is_ok().then(|| self.button("Fold (lose 1)", Act::Forfeits(0)).danger());
        bids.chain(choose).chain(fold).collect()
    }

    fn side_buttons(self) -> Vec<Button> {
        let icons = self.lasting("Icons", Act::Icons(0));
        if let Phase::Finished { .. } = self.board.phase {
            return vec![
                self.lasting("Build a world on it", Act::World).primary(),
                icons,
                chronicle::button(self.names.table),
            ];
        }
        let has_hand_button = |&seat: &Seat| matches!(self.board.task(seat), Some(Task::Lock | Task::Keep));
        let hand = (!self.board.awaited().iter().any(has_hand_button)).then(|| self.hand_button());
        let twilight = self.board.suggests_twilight().then(|| self.twilight_button());
        [hand, Some(icons), twilight, self.automa_button()].into_iter().flatten().collect()
    }

    /// For the first seat that is empty or has fallen silent.
    pub fn automa_button(self) -> Option<Button> {
        let is_worth_filling =
            |&seat: &Seat| !self.board.players[seat].has_departed() && self.board.seats_of(Occupant::Person) != [seat];
        let seat = self.board.seats_for_automa().into_iter().find(is_worth_filling)?;
        Some(self.lasting(&format!("Give seat {} to the automa", seat.index() + 1), Act::Automa(seat)))
    }
}

pub const fn verb(call: Call) -> &'static str {
    match call {
        Call::Open => "Open",
        Call::Match => "Match",
        Call::Raise => "Raise",
        Call::AllIn => "Go all-in",
    }
}

fn bid_request(terms: &Terms) -> String {
    if terms.bidding.level == 0 {
        return "open the bidding: which traits does your Icon put forward?".into();
    }
    let bids = [false, true].into_iter().filter_map(|raise| terms.bid(raise, &[]).ok());
    let verbs = bids.map(|(call, _)| verb(call).to_lowercase()).chain(terms.forfeits().ok().map(|_| "fold".into()));
    format!("the bid is {}: {}.", count(terms.bidding.level, "unit"), list(verbs).replace(" and ", " or "))
}
