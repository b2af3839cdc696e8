//! The commands that any table takes, and who may give each.

use super::{DoorCommand, Leaver};
use crate::{
    engine::{
        Error, Person, Request,
        table::{Table, not_seated, only_the_host},
    },
    ids::{PromptId, RoleId, Seat, TableId, TextId, UserId},
    language::Language,
    posts::say,
};

#[derive(Clone, Debug)]
pub enum TableCommand {
    End,
    Delete,
    Pause,
    Resume,
    /// Resumes, unless someone else has paused since.
    Unpause {
        by: Option<Seat>,
    },
    XCard(Option<String>),
    Undo,

    /// An outer `None` leaves that setting as it is.
    Pace {
        remind_after: Option<Option<i64>>,
        deadline: Option<Option<i64>>,
    },
    Language(Language),
    Nudge,
    Snooze,
    /// Adds a subject to the table's lines and veils.
    Line(String),
    PostStatus,
    MoveHere,
    /// A GM with secrets is first asked who gets them.
    Leave,
    /// The GM leaves, and their secrets go to this player or to nobody.
    LeaveTo(Option<UserId>),
    /// Hands over the hosting as `Host` does, but only the GM may give it.
    Bequeath(UserId),
    /// Empties the seat of someone who, as Discord has just said, left the server.
    Unseat(UserId),
    /// Votes on a new GM.
    Vote {
        poll: PromptId,
        agrees: bool,
    },
    Offer {
        leaver: Leaver,
        newcomer: Person,
    },
    Accept,
    /// Accepts as `Accept` does, but only an offer of this seat.
    AcceptSeat(Seat),
    DeclineSeat(Seat),
    Host(UserId),
    /// Opens a seat that nobody plays, and calls this role to it.
    /// It is refused if the seat has changed hands more than this many times.
    Vacate {
        seat: Seat,
        handovers: usize,
        role: Option<RoleId>,
    },
    GiveToAutoma {
        seat: Seat,
        handovers: usize,
    },
    /// Lets anyone have the seats that a lobby has kept.
    OpenKept,
    /// Takes over a seat that is open or the automa's, from anywhere in the server.
    TakeSeat(Seat),
    /// Frees a name that a player has claimed for a proxy bot's posts.
    Unclaim(TextId),
    /// Answers a finished game that has asked to join the campaign.
    Admit {
        world: TableId,
        may_join: bool,
    },
    Door(DoorCommand),
    /// Takes a free seat, from anywhere in the server.
    Join,
    /// Opens the next game after this one, or joins it.
    PlayAgain,
}

impl TableCommand {
    pub(super) fn may_change_gm(&self) -> bool {
        use TableCommand::*;
        let frees = matches!(self, Leave | LeaveTo(_) | Unseat(_) | Vacate { .. } | GiveToAutoma { .. });
        frees || matches!(self, Host(_) | Bequeath(_) | Vote { .. }) || self.may_take_over()
    }

    /// Whether it can put the caller in a seat that someone else has played.
    pub(super) fn may_take_over(&self) -> bool {
        matches!(self, Self::Accept | Self::AcceptSeat(_) | Self::TakeSeat(_))
    }
}

/// Refuses a caller who may not give this command at this table.
pub fn check_may(table: &Table, request: &Request, command: &TableCommand) -> Result<(), Error> {
    use TableCommand::*;
    if !table.state.status.is_running() && !matches!(command, Delete | PostStatus | PlayAgain | Language(_)) {
        return Err(Error::refuse(say!("refused-game-over")));
    }
    let is_host = table.is_hosted_by(request);
    let is_seated = table.state.roster.seat_of(request.person.user).is_some();
    let is_empty = table.state.roster.seated().next().is_none();
    match command {
        // Otherwise such a table would hold its channel until a manager came by.
        End if table.state.is_abandoned() && (is_seated || is_empty) => Ok(()),
        Resume | Unpause { .. } if is_empty => Ok(()),
        Unpause { .. } | Vacate { .. } | GiveToAutoma { .. } if !is_host && !is_seated => Err(not_seated()),
        End | Delete | Pace { .. } | Language(_) | MoveHere | Offer { .. } | Host(_) | OpenKept if !is_host => {
            Err(only_the_host())
        }
        Door(DoorCommand::Knock) if table.state.kind.has_roster && table.place.is_some() => Ok(()),
        Door(_) => table.check_runs(request),
        Leave | Snooze if !is_seated => Err(not_seated()),
        Pause | Resume | XCard(_) | Undo | Nudge | Line(_) | PostStatus if !is_host && !is_seated => Err(not_seated()),
        _ => Ok(()),
    }
}
