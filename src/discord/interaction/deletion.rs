//! Deleting a table. Whoever may read it is handed its record first, and its channel is told who did it.

use std::sync::Arc;

use futures_util::FutureExt;

use super::{Answer, Handled, Interaction, Parcel};
use crate::{
    discord::app::App,
    engine::{Access, Error, Format, Request, TableCommand},
    ids::TableId,
    posts::{Button, Post, common::PageAction, say, server::deletion},
};

impl Interaction {
    /// The question before a deletion, which says whether the caller will get a copy.
    pub async fn ask_to_delete(&self, table: TableId, cancel: Button) -> Result<Post, Error> {
        let engine = self.engine();
        let request = &self.request;
        engine.check(request, table, &TableCommand::Delete).await?;
        let game = engine.tables().summaries(request, &[table]).await?.pop();
        let question = match engine.tables().access(request, table).await? {
            Access::Whole => deletion::ask_with_copy,
            _ => deletion::ask_without_copy,
        };
        Ok(question(game.as_ref(), table, cancel))
    }

    /// The table is deleted only once Discord has taken the copy, and only if nobody has moved since it was made.
    pub async fn delete_after_copy(&self, table: TableId) -> Handled {
        let engine = self.engine();
        let request = &self.request;
        if engine.tables().access(request, table).await? != Access::Whole {
            let cancel = PageAction::Cancel.button(say!("button-cancel"), table);
            return Ok(Answer::private(self.ask_to_delete(table, cancel).await?));
        }
        engine.check(request, table, &TableCommand::Delete).await?;
        let moves = engine.tables().moves_at(table).await?;
        let copy = match engine.archives().export(request, table, Format::Json).await.inspect_err(Error::log) {
            Ok(copy) if !copy.files.is_empty() => copy,
            Ok(_) | Err(_) => return Ok(Answer::private(deletion::no_copy_made(table))),
        };
        let app = self.app.clone();
        let request = request.clone();
        Ok(Answer::Parcel(Box::new(Parcel {
            post: copy.line(deletion::SAVE_IT),
            on_arrival: Box::new(move || delete_if_unchanged(app, request, table, moves).boxed()),
            if_lost: deletion::copy_was_lost(table),
        })))
    }

    pub async fn delete_without_copy(&self, table: TableId) -> Handled {
        Ok(Answer::private(delete(&self.app, &self.request, table).await?))
    }
}

/// Returns what to tell the caller. `moves` is how many had been made when the copy was.
async fn delete_if_unchanged(app: Arc<App>, request: Request, table: TableId, moves: i64) -> Post {
    let deleted = async {
        if app.engine.tables().moves_at(table).await? != moves {
            return Ok(deletion::copy_is_outdated(table));
        }
        delete(&app, &request, table).await
    };
    deleted.await.inspect_err(Error::log).unwrap_or_else(|error| error.explain().unwrap_or_default())
}

/// Takes the board and the advert down, and tells the channel. The outbox cannot: it keeps nothing of a deleted table.
async fn delete(app: &Arc<App>, request: &Request, table: TableId) -> Result<Post, Error> {
    let engine = &app.engine;
    let standing = engine.outbox().standing_messages(table).await?;
    let place = engine.tables().place_of(table).await?;
    let game = engine.tables().summaries(request, &[table]).await?.pop();
    let language = engine.tables().peek(table, |state| state.common.language).await.unwrap_or(request.language);
    engine.apply(request, table, &TableCommand::Delete).await?;

    for (message, channel) in standing {
        let sender = app.sender.clone();
        app.handlers.spawn(async move { sender.take_down(channel, message).await });
    }
    if let Some(place) = place {
        let sender = app.sender.clone();
        let cause = request.id;
        let news = deletion::news(game.as_ref(), request.person.user).translated(language);
        app.handlers.spawn(async move { sender.post_last_word(place.channel, &news, cause).await });
    }
    Ok(deletion::done(request.managed_server().is_ok()))
}
