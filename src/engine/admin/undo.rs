//! Taking back the latest move.

use crate::{
    engine::{
        Engine, Error, Outcome, Request,
        game::AnyView,
        history::{history, reader_of},
        lore::unsettle,
        messages,
        outbox::KeptPost,
        play::{Mover, Remark, Step, seen_in},
        table::{Record, Table, Undoable, nothing_to_undo},
    },
    posts::{Post, Reply, say},
    referee::{Audience, Mentions, TableEvent, seen_by},
    store::{
        Db,
        log::{self, Previous},
        tables, texts,
    },
};

pub async fn undo(engine: &Engine, db: &mut Db, table: &mut Table, request: &Request) -> Result<Outcome, Error> {
    let Undoable { number, seat } = table.undoable_by(request)?;
    let snapshot = tables::previous(db, table.id).await?.ok_or_else(nothing_to_undo)?;
    let before = table.state.game.read_earlier(&snapshot)?;
    let reader = reader_of(db, table, request).await?;
    let seen = history(table.state.kind, log::range(db, table.id, number, number).await?, &reader).next();
    let Record { notices, .. } = seen.ok_or_else(nothing_to_undo)??.record;
    if reader.seat != seat && notices.is_empty() {
        return Err(nothing_to_undo());
    }
    // A move in a closed scene is taken back there.
    let scene = notices.iter().find_map(|notice| match notice.audience {
        Audience::Scene(scene) if scene.is_closed => Some(scene),
        _ => None,
    });
    let public = if scene.is_some() { seen_in(scene, &notices, None) } else { seen_by(&notices, None) };
    let name_move = |view: &dyn AnyView| view.name_move(&public);
    let gist = table
        .with_texts(db, |table| {
            table.views(&table.state, &table.texts, &engine.faces()).in_scene(scene).show(None, name_move)
        })
        .await?;

    log::mark_undone(db, table.id, number).await?;
    let pictures_now = Mentions::of(&table.state.game)?.pictures;
    let pictures_before = Mentions::of(&before)?.pictures;
    texts::delete_pictures(db, table.id, &pictures_now - &pictures_before).await?;
    unsettle(engine, db, table, request, number).await?;
    messages::take_back(db, table.id, number, request.now).await?;
    for kept in KeptPost::of_move(db, table.id, number).await? {
        kept.revise(db, kept.post.clone().struck_out(), request.now).await?;
    }
    let undo = |step: &mut Step| {
        step.state.game.rewind(&*before);
        step.previous = Previous::Clear;
        step.remarks.push(Remark::KeyedPosts);
        if public.is_empty() {
            step.reply = Some(Reply::Private(Post::text(say!("done-undone-in-private"))));
        } else if let Some(scene) = scene {
            step.remarks.push(Remark::UndoneIn { scene, seat, gist: gist.clone() });
            step.reply = Some(Reply::NOTHING);
        } else {
            step.events.push(TableEvent::Undone { seat });
            step.remarks.push(Remark::Undone { seat, gist: gist.clone() });
            step.reply = Some(Reply::NOTHING);
        }
        Ok(())
    };
    let outcome = engine.advance(db, table, Mover::Caller(request), &undo).await?;
    Ok(outcome.with_posts())
}
