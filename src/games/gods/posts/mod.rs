//! How the God phase looks.

mod action;
mod ages;
pub mod automa;
mod book;
mod drawings;
mod entry;
mod forms;
mod gm;
mod hand;
mod news;
mod offer;
mod question;
mod recap;
mod refusals;
mod slip;
mod subject;
mod suggest;
mod table;
#[cfg(test)]
mod tests;
mod themes;
mod topics;
pub mod words;

pub use action::{Act, AddedGodAct, CloseWith, FormAct, PageAct, QuestionAct, SequelAct, WorldAct, WorldPage};
pub use ages::read_shape;
pub use book::front_page;
pub use drawings::{fresh_hand, fresh_reveal};
pub use entry::heirs;
pub use forms::{DISCARD, NAME, OFFER, TEXT, added_god_form, form};
pub use gm::{confirm_finish, gm_screen};
pub use slip::slip;
pub use suggest::{Cards, asking, means_all, suggest_cards, suggest_ideas, suggest_passes, suggest_questions};
pub use table::{age_panel, card_counts};
pub use themes::{present_day_theme, present_day_themes};
pub use topics::topics;

use self::subject::StampSubject;
use crate::{
    games::gods::rules::{Event, Gods, Refusal},
    ids::{EntryId, TextId},
    language::key,
    posts::{Button, Guide, Post, Present, Reply, Route, Spans, Stamp, lore::Description, say},
    referee::Progress,
};

type View<'a> = crate::posts::View<'a, Gods>;

impl Present for Gods {
    const GUIDE: Guide = Guide {
        topic: key!("gods-guide-topic"),
        name: key!("gods-guide-name"),
        gist: key!("gods-guide-gist"),
        rules: key!("gods-guide-rules"),
        opened_by: "/gods start",
        none_here: key!("gods-guide-none-here"),
    };

    fn title(view: &View) -> Spans {
        view.names.text(view.table.name)
    }

    fn announce(events: &[&Event], view: &View) -> Vec<Post> {
        news::announce(events, view)
    }

    fn whisper(events: &[&Event], view: &View) -> Vec<Post> {
        hand::letters(events, view)
    }

    fn reply(events: &[&Event], view: &View) -> Reply {
        hand::reply(events, view)
    }

    fn status(view: &View) -> Post {
        table::status(view)
    }

    fn standing(view: &View) -> Spans {
        match view.table.progress {
            Progress::Lobby => Spans::NONE,
            Progress::Playing => table::age_so_far(view),
            Progress::Finished => say!("gods-final-standing", tally = book::tally(view)),
        }
    }

    fn fill_button(view: &View) -> Option<Button> {
        automa::alone_button(view)
    }

    fn hand(view: &View) -> Post {
        hand::hand(view)
    }

    fn keyed_posts(view: &View) -> Vec<Post> {
        if view.mine.is_some() { hand::open_slips(view) } else { news::keyed_posts(view) }
    }

    fn open_posts(view: &View) -> Vec<Post> {
        if view.mine.is_some() { hand::open_posts(view) } else { news::open_posts(view) }
    }

    fn name_move(events: &[&Event], view: &View) -> Option<Spans> {
        events.iter().find_map(|event| match event {
            Event::Responded { question, .. } => {
                Some(say!("gods-bid-or-pass-undone", question = words::number(*question)))
            }
            _ => recap::recount(event, view),
        })
    }

    fn recount(event: &Event, view: &View) -> Option<Spans> {
        recap::recount(event, view)
    }

    fn is_story(event: &Event) -> bool {
        matches!(event, Event::Answered { .. } | Event::Noted { .. })
    }

    fn stamp(route: &Route, view: &View) -> Option<Stamp> {
        Some(StampSubject::of(&route.action()?)?.stamp(view))
    }

    fn outdated(route: &Route, view: &View) -> Post {
        route
            .action()
            .as_ref()
            .and_then(StampSubject::of)
            .map_or_else(|| Self::hand(view), |subject| subject.outdated(view))
    }

    fn describe(facts: &str, wording: TextId, view: &View) -> Description {
        serde_json::from_str(facts).map(|entry| entry::describe(&entry, wording, view)).unwrap_or_default()
    }

    fn ask_about_god(god: EntryId, view: &View) -> Option<Button> {
        let may_ask = view.table.progress == Progress::Playing && view.mine.is_some();
        may_ask.then(|| view.names.button(say!("gods-button-ask-about-god"), None, &AddedGodAct::AskAbout(god)))
    }

    fn explain(refusal: &Refusal, view: &View) -> Post {
        refusals::explain(refusal, view)
    }
}
