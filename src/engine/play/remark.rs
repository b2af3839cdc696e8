//! What a step has to say besides its game's own posts.

use crate::{
    engine::Person,
    ids::{ChannelId, RoleId, Seat, TableId, TextId, UserId},
    posts::{Post, Spans},
    referee::{Scene, TableEvent, TextKind},
};

/// Something to say besides the game's own posts. It is written once the new state is known.
pub enum Remark {
    /// This goes before the game's own posts, so it can bear the fingerprint.
    Opening(Post),
    Status,
    /// The event, and then the status, pinging those who are awaited.
    WithStatus(TableEvent),
    /// This seat's move was taken back, and the status follows. `gist` is what the table had seen of the move.
    Undone {
        seat: Option<Seat>,
        gist: Option<Spans>,
    },
    /// As `Undone`, for a move that only this closed scene had seen.
    UndoneIn {
        scene: Scene,
        seat: Option<Seat>,
        gist: Option<Spans>,
    },
    /// Every post and DM that is edited in place, drawn again.
    KeyedPosts,
    /// `author` is named if it is someone else, and the text is given if no post shows it.
    Amended {
        by: Seat,
        author: Option<Spans>,
        noun: &'static str,
        unshown: Option<(TextId, TextKind)>,
    },
    /// The event once more, in a thread or linked channel where the scene is being played.
    AlsoIn(ChannelId, TableEvent),
    /// A post for the channel in which the mover is, and whom it pings.
    Here {
        post: Post,
        ping: Option<UserId>,
    },
    /// A finished game asks the host whether it may join the campaign.
    Knocking {
        world: TableId,
        title: Spans,
    },
    /// This person asks for a seat at a closed table.
    Asking(Person),
    Welcome(Seat),
    /// Someone has joined from another channel.
    Greet(UserId),
    /// The lobby is short of players, and closes at this time.
    ShortLobby {
        closes_at: i64,
    },
    Post(Post),
    Remind(Vec<Seat>),
    /// These awaited players have left the server.
    Departed(Vec<Seat>),
    /// The table waits for these seats, which are empty.
    Empty(Vec<Seat>),
    /// Anyone may take this seat. The call for a player pings the role.
    Open {
        seat: Seat,
        role: Option<RoleId>,
    },
    /// This silent player's seat was taken from them.
    Lost(UserId),
    Offer(UserId, Seat),
    /// This seat's player gets their hand by DM.
    HandTo(Seat),
    // These three are for the host.
    GaveUp(Vec<Seat>),
    Overdue(Vec<Seat>),
    Declined(Seat),
}

impl Remark {
    pub fn opening(&self) -> Option<&Post> {
        if let Self::Opening(post) = self { Some(post) } else { None }
    }
}
