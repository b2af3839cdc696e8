//! Asking who gets a GM's secrets: the GM who is leaving, or the players of one who has gone.

use crate::{
    ids::{PromptId, Seat, TableId, UserId},
    posts::{
        Button, Post, Spans, Until,
        common::{ForgetAction, SeatAction, cancel_button},
        limits, say, spans,
    },
};

/// Leaves a row for **Nobody** and **Cancel**.
const MOST_NAMED: usize = (limits::ROWS - 1) * limits::BUTTONS_IN_ROW;

/// What a GM has to decide before they give up their seat.
pub struct Bequest {
    pub table: TableId,
    pub title: Spans,
    /// The other players, in order of arrival.
    pub heirs: Vec<(UserId, String)>,
    pub is_lobby: bool,
}

impl Bequest {
    pub fn before_leaving(&self) -> Post {
        self.question(say!("secrets-before-leaving"), |label, heir| SeatAction::LeaveTo(heir).button(label, self.table))
    }

    /// The buttons name no table, since they must work for someone who has left the table's server.
    pub fn before_forgetting(&self, keep_stories: bool) -> Post {
        self.question(say!("secrets-before-forgetting"), |label, heir| {
            ForgetAction::Bequeath { table: self.table, heir, keep_stories }.button(label, TableId::default())
        })
    }

    fn question(&self, question: Spans, button: impl Fn(Spans, Option<UserId>) -> Button) -> Post {
        let (nobody, otherwise) = if self.is_lobby {
            (say!("secrets-nobody-closes-button"), say!("secrets-nobody-closes"))
        } else {
            (say!("secrets-nobody-hides-button"), say!("secrets-nobody-hides"))
        };
        let mut post = Post::text(self.title.clone().bold()).line(spans![question, " ", otherwise]);
        if self.heirs.len() > MOST_NAMED {
            post = post.line(say!("secrets-unlisted-heirs"));
        }
        let give = |(user, name): &(UserId, String)| {
            button(say!("secrets-heir-button", player = Spans::player(name, *user)), Some(*user))
        };
        post.buttons(self.heirs.iter().take(MOST_NAMED).map(give))
            .buttons([button(nobody, None).danger(), cancel_button(TableId::default())])
    }
}

/// A vote on a new GM, as it stands.
pub struct Poll {
    pub table: TableId,
    pub id: PromptId,
    pub candidate: Spans,
    /// The players who have yet to vote.
    pub asked: Vec<(Seat, UserId)>,
    pub has_gm: bool,
    pub yes: usize,
    pub no: usize,
    pub needed: usize,
    /// From then on, silence is not counted.
    pub quiet_at: i64,
}

impl Poll {
    pub fn post(&self) -> Post {
        let when = Spans::countdown(self.quiet_at);
        let rule = if self.has_gm {
            say!("secrets-poll-gm-decides", when = when)
        } else {
            say!("secrets-poll-players-decide", votes = self.needed, when = when)
        };
        let asked = || self.asked.iter().take(MOST_NAMED);
        let request = asked().map(|&(_, user)| user.into()).chain([say!("secrets-poll-request")]);
        let vote = |label, agrees| SeatAction::Vote { poll: self.id, agrees }.button(label, self.table);
        Post::text(say!("secrets-poll", candidate = &self.candidate))
            .line(spans![rule, " ", say!("secrets-poll-tally", yes = self.yes, no = self.no)].small())
            .ask(Spans::join(request, " "), Until::TheEnd)
            .ping(asked().map(|&(seat, _)| seat))
            .buttons([
                vote(say!("secrets-poll-agree-button"), true).primary(),
                vote(say!("secrets-poll-object-button"), false),
            ])
            .keyed(key(self.id))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Agreed,
    Refused,
    Lapsed,
}

pub fn closed(poll: PromptId, verdict: Verdict) -> Post {
    let words = match verdict {
        Verdict::Agreed => say!("secrets-poll-agreed"),
        Verdict::Refused => say!("secrets-poll-refused"),
        Verdict::Lapsed => say!("secrets-poll-lapsed"),
    };
    Post::text(words.small()).keyed(key(poll))
}

fn key(poll: PromptId) -> String {
    format!("poll {}", poll.0)
}
