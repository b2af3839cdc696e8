//! A campaign's roster, and asking to join it.

pub mod secrets;

use itertools::Itertools;

use super::{
    Button, Choice, Menu, Names, Panel, Post, Spans, Switch, Until, Verdict,
    common::{PageAction, RosterAction, SeatAction},
    limits, say,
};
use crate::ids::{Seat, TableId, UserId};

pub struct Door<'a> {
    pub is_closed: bool,
    /// Everyone at the table but the GM, in order of arrival.
    pub players: Vec<Seat>,
    pub assistants: Vec<Seat>,
    pub asking: Vec<(UserId, &'a str)>,
}

impl Door<'_> {
    pub fn post(&self, names: &Names) -> Post {
        let choice = |&seat: &Seat| Some(Choice::new(names.name(seat), names.user(seat)?));
        let newest = |seats: &[Seat]| seats.iter().rev().filter_map(choice).take(limits::CHOICES).collect_vec();
        let others = self.players.iter().copied().filter(|seat| !self.assistants.contains(seat)).collect_vec();
        let menu = |hint, action, choices: Vec<Choice>| Menu::new(hint, names.route(None, &action), choices);
        let askers = self.asking.iter().map(|&(user, name)| Choice::new(Spans::player(name, user), user)).collect();
        let switch = if self.is_closed { say!("door-open-button") } else { say!("door-close-button") };
        Post::default()
            .panel(self.roster(names))
            .menu(menu(say!("door-newcomer-menu"), RosterAction::PickNewcomer, askers))
            .menu(menu(say!("door-assistant-menu"), RosterAction::MakeAssistant, newest(&others)))
            .menu(menu(say!("door-player-menu"), RosterAction::MakePlayer, newest(&self.assistants)))
            .menu(menu(say!("door-removal-menu"), RosterAction::RemovePlayer, newest(&self.players)))
            .buttons([RosterAction::Close(Switch::from(!self.is_closed)).button(switch, names.table)])
    }

    fn roster(&self, names: &Names) -> Panel {
        let state = if self.is_closed { say!("door-is-closed") } else { say!("door-is-open") };
        let named = |seats: &[Seat]| Spans::list(seats.iter().map(|&seat| names.name(seat)));
        let fields = [
            (say!("door-players"), named(&self.players)),
            (say!("door-assistants"), named(&self.assistants)),
            (say!("door-newcomers"), Spans::list(self.asking.iter().map(|&(user, name)| Spans::player(name, user)))),
        ];
        let fields = fields.into_iter().filter(|(_, value)| !value.is_empty());
        fields.fold(Panel::new(say!("door-roster"), state), |panel, (name, value)| panel.field(name, value))
    }
}

pub fn knock_button(table: TableId) -> Button {
    SeatAction::Knock.button(say!("door-knock-button"), table)
}

pub fn closed(status: Post, table: TableId) -> Post {
    status.line(say!("door-closed-note").small()).buttons([knock_button(table)])
}

pub fn asking(user: UserId, name: &str, host: Option<Seat>, names: &Names) -> Post {
    let newcomer = Spans::player(name, user);
    let request = match host {
        Some(host) => say!("door-request", gm = names.mention(host), newcomer = newcomer),
        None => say!("door-request-without-gm", newcomer = newcomer),
    };
    let answer = |label, verdict| SeatAction::LetIn(user, verdict).button(label, names.table);
    Post::default()
        .ask(request, Until::TheEnd)
        .ping(host)
        .buttons([
            answer(say!("door-let-in-button"), Verdict::Allow).primary(),
            answer(say!("door-turn-away-button"), Verdict::Deny),
        ])
        .keyed(key(user))
}

pub fn answered(user: UserId, name: &str, may: bool) -> Post {
    let newcomer = Spans::player(name, user);
    let outcome =
        if may { say!("door-let-in", newcomer = newcomer) } else { say!("door-turned-away", newcomer = newcomer) };
    Post::text(outcome.small()).keyed(key(user))
}

pub fn welcome(seat: Seat, names: &Names) -> Post {
    let post = Post::text(say!("door-welcome", player = names.mention(seat))).ping([seat]);
    post.until(Until::TheEnd).buttons([PageAction::Hand.button(say!("door-character-button"), names.table)])
}

fn key(user: UserId) -> String {
    format!("asking {user}")
}
