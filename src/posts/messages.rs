//! What the bot says about players' own messages. It never quotes one in public.

use super::{
    Button, Names, Panel, Post, Quotable, Reply, Route, Spans, Until,
    common::{ManageAction, TextAction, recount},
    quote, say, spans,
};
use crate::{
    ids::{InteractionId, PromptId, Seat, TableId, TextId, UserId},
    language::{Key, Language, key},
    referee::{TableEvent, TextKind, WaitId},
};

/// The words of a story that is only a picture.
pub const ONLY_A_PICTURE: &str = "🖼️";

pub const FOLLOWED: Key = key!("hint-followed");
pub const UNCHANGED: Key = key!("hint-unchanged");
pub const SAME_AS_REPLY: Key = key!("hint-same-as-reply");
pub const ONLY_CLAIMED: Key = key!("claim-without-story");

/// How much of a file's name, or of a story, serves to point at it.
const QUOTED: usize = 60;

/// Why a reply was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Blank(Blank),
    TooLong(TextKind),
    /// A story that came as a file cannot be edited.
    FileTooLong,
    /// It answers a post next to the prompt.
    BesidePrompt,
    TooLate,
    Paused,
    /// The reason may be a secret.
    Refused,
    EditRefused,
    NotRecorded,
    /// The message may be table talk, and would replace another player's draft. It is kept as `draft`.
    Replaces {
        table: TableId,
        prompt: PromptId,
        draft: InteractionId,
    },
}

/// Why a reply seems to hold nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    /// Discord hides a message that does not ping the bot.
    Unpinged,
    /// It also hides a reply to the answer of a command or a press, whether that pings or not.
    RepliesToAnswer,
    Sticker,
    /// It holds only what the bot has no use for, such as a poll or a mention of the bot.
    Empty,
}

impl Hint {
    pub fn post(self, author: UserId) -> Post {
        Post::text(match self {
            Self::Replaces { table, prompt, draft } => {
                return Post::text(author).followed_by(ask_to_replace(table, prompt, draft));
            }
            Self::Blank(Blank::Unpinged) => say!("hint-blank", author = author),
            Self::Blank(Blank::RepliesToAnswer) => say!("hint-hidden-by-answer", author = author),
            Self::Blank(Blank::Sticker) => say!("hint-sticker", author = author),
            Self::Blank(Blank::Empty) => say!("hint-empty", author = author),
            Self::FileTooLong => say!("hint-file-too-long", author = author, limit = TextKind::Story.limit()),
            Self::BesidePrompt => say!("hint-beside-prompt", author = author),
            Self::TooLong(kind @ TextKind::Entry) => say!("hint-entry-too-long", author = author, limit = kind.limit()),
            Self::TooLong(kind) => say!("hint-story-too-long", author = author, limit = kind.limit()),
            Self::TooLate => say!("hint-too-late", author = author),
            Self::Paused => say!("hint-paused", author = author),
            Self::Refused => say!("hint-refused", author = author),
            Self::NotRecorded => say!("hint-not-recorded", author = author),
            Self::EditRefused => say!("hint-edit-refused", author = author),
        })
    }
}

/// An upload that was not kept, and the sentence that says why.
#[derive(Clone, Debug)]
pub struct LostPicture {
    pub name: String,
    pub reason: Spans,
}

pub fn lost_pictures(lost: &[LostPicture]) -> Spans {
    Spans::lines(lost.iter().map(|LostPicture { name, reason }| {
        say!("hint-kept-all-but-picture", file = quote(name).start(QUOTED), reason = reason)
    }))
}

/// This line stays on a prompt that was replied to, so that the reply has something to point at.
pub fn answered_below(player: Spans) -> Spans {
    say!("hint-answered-below", player = player).small()
}

/// Puts the tip above the post's request for this wait, for as long as that stands. Says if the post has it now.
/// A post that it would push off a phone leaves it for a later one.
pub fn add_reply_tip(post: &mut Post, wait: WaitId, language: Language) -> bool {
    let mut with_tip = post.clone();
    let is_added = with_tip.add_tip(say!("hint-reply-tip").small(), wait) && with_tip.fits_in_channel(language);
    if is_added {
        *post = with_tip;
    }
    is_added
}

/// Gives a player a post to reply to, since Discord hides the words of a reply to a command's answer. Away from the
/// table's own channel, the post says where the words will go.
pub fn reply_here(wait: WaitId, is_away: bool, names: &Names) -> Post {
    let player = names.name(wait.seat);
    let line =
        if is_away { say!("hint-reply-here-away", player = player) } else { say!("hint-reply-here", player = player) };
    Post::default().ask(line.small(), Until::Written(wait))
}

pub fn nothing_in_it(lost: &[LostPicture]) -> Spans {
    let reasons = lost.iter().map(|LostPicture { name, reason }| {
        say!("hint-picture-not-kept", file = quote(name).start(QUOTED), reason = reason)
    });
    reasons.fold(say!("hint-nothing-to-keep"), Spans::line)
}

pub fn taken(kind: TextKind, is_choice_left: bool) -> Spans {
    let receipt = say!("hint-taken", noun = kind.name());
    if is_choice_left { spans![receipt, " ", say!("hint-choice-left")] } else { receipt }
}

pub fn shortened(kept: &str) -> Spans {
    say!("hint-shortened", limit = TextKind::Entry.limit(), words = quote(kept).exact())
}

pub fn extended(story: Quotable) -> Spans {
    say!("hint-extended", start = story.start(QUOTED))
}

pub fn unclaimed(stories: usize) -> Reply {
    let news = say!("claim-undone");
    Reply::Quiet(if stories == 0 { news } else { spans![news, " ", say!("claim-undone-stories-stay")] })
}

pub fn which(waits: &[(PromptId, Spans)], draft: InteractionId, table: TableId) -> Post {
    let button = |(prompt, name): &(PromptId, Spans)| {
        Button::new(name, Route::new(table, Some(*prompt), &TextAction::UseMessage(draft))).primary()
    };
    Post::text(say!("hint-which-prompt")).buttons(waits.iter().map(button))
}

pub fn ask_to_replace(table: TableId, prompt: PromptId, draft: InteractionId) -> Post {
    let route = Route::new(table, Some(prompt), &TextAction::UseMessage(draft));
    Post::text(say!("hint-replace-draft")).buttons([Button::new(say!("hint-replace-draft-button"), route)])
}

pub fn claim(event: &TableEvent, names: &Names) -> Option<Post> {
    let TableEvent::Claimed { name, .. } = *event else { return None };
    Some(Post::text(recount(event, names)).buttons([unclaim_button(name, names.table)]))
}

fn unclaim_button(name: TextId, table: TableId) -> Button {
    ManageAction::Unclaim(name).button(say!("claim-undo-button"), table).for_good()
}

pub fn claimed_by_another(name: TextId, owner: Seat, names: &Names) -> Post {
    let words = say!("claim-held-by-another", player = names.name(owner), name = names.text(name));
    Post::text(words).buttons([unclaim_button(name, names.table)])
}

impl Reply {
    /// Adds a line for the mover.
    pub fn with_warning(self, line: impl Into<Spans>) -> Self {
        match self {
            Self::Quiet(words) => Self::Private(Post::text(words).line(line)),
            Self::Private(post) => Self::Private(post.line(line)),
            Self::Public(post) => Self::Public(post.line(line)),
        }
    }
}

impl Names<'_> {
    /// A story, with its first picture.
    pub fn story(&self, title: impl Into<Spans>, text: TextId) -> Panel {
        let panel = Panel::story(title, self.quote(text));
        Panel { picture: self.texts.details(text).picture, ..panel }
    }

    /// Shows a story in the channel. Returns `None` if the story stands there already as the player's own message.
    pub fn story_unless_said(&self, title: impl Into<Spans>, text: TextId) -> Option<Panel> {
        (!self.is_in_channel(text)).then(|| self.story(title, text))
    }

    pub fn is_taken_out(&self, text: TextId) -> bool {
        self.texts.details(text).is_taken_out
    }

    pub fn is_in_channel(&self, text: TextId) -> bool {
        self.texts.details(text).is_in_channel
    }
}
