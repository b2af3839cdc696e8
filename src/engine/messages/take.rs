//! Taking a message for the first time.

use std::sync::Mutex;

use super::{
    Taking, Via,
    aliases::Alias,
    edits::Kept,
    part::{BREAK, Part},
    tell_author,
};
use crate::{
    engine::{
        Error, Game, OutboxJob, Outcome, Slot, lock,
        outbox::KeptPost,
        play::{Mover, Step},
        table::Table,
    },
    ids::{PictureId, TextId},
    posts::{Post, Reply, escape, escape_start, messages, shorten},
    referee::{TextError, TextKind, Use, WordWait, Words},
    store::{Db, taken, taken::TakenRow},
    typed,
};

/// What the step that took a message made of it.
#[derive(Default)]
struct Taken {
    text: Option<TextId>,
    pictures: Vec<PictureId>,
    alias: Option<TextId>,
}

impl<G: Game> Table<G> {
    pub(super) async fn take_new(
        &mut self,
        db: &mut Db,
        taking: Taking<'_>,
        wait: Option<WordWait>,
    ) -> Result<Outcome, Error> {
        let user = taking.request.person.user;
        let alias = self.alias_of(db, taking).await?;
        if let Some(reply) = self.reply_repeated_by(db, taking).await? {
            return self.follow_proxy(db, taking, reply, alias).await;
        }
        let game = &self.state.game;
        let wanted = match wait {
            Some(wait) => {
                let picture = taking.uploads.pictures.first().filter(|_| wait.kind == TextKind::Entry);
                let picture = picture.map(|(_, picture)| picture.clone());
                game.answer_with(wait, Words { text: taking.words(wait.kind)?, picture })
            }
            None => {
                let seat = self.state.roster.seat_of(user).ok_or_else(unwanted)?;
                let last = taken::latest(db, self.id, user, 1).await?.pop().and_then(|row| row.text);
                game.afterthought(seat, &taking.words(TextKind::Story)?, last)
            }
        };
        if wait.is_some() {
            self.keep_answered_prompt(db, taking).await?;
        }
        match wanted {
            Some(Use::Play(chosen)) => self.play_message(db, taking, chosen, wait, alias).await,
            Some(Use::Extend(text)) => self.extend(db, taking, text, alias).await,
            None if alias.is_new() => {
                self.claim_alone(db, taking, alias).await?;
                Ok(Reply::Quiet(messages::ONLY_CLAIMED.into()).into())
            }
            None => Err(unwanted()),
        }
    }

    async fn play_message(
        &mut self,
        db: &mut Db,
        taking: Taking<'_>,
        chosen: G::Move,
        wait: Option<WordWait>,
        alias: Alias,
    ) -> Result<Outcome, Error> {
        let Taking { engine, request, said, uploads } = taking;
        let kind = wait.map_or(TextKind::Story, |wait| wait.kind);
        let stories_pictures = uploads.pictures.iter().filter(|_| kind == TextKind::Story);
        let stories_pictures: Vec<_> = stories_pictures.map(|(_, picture)| picture.clone()).collect();
        // A campaign answers wherever it is played, and a game only in its own channel.
        let is_in_channel = G::SLOT != Slot::Game || self.place == request.origin.place();
        let result = Mutex::new(Taken::default());
        let play = |step: &mut Step<G>| {
            step.state.check_in_play()?;
            let alias = alias.claim(step)?;
            step.play(chosen.clone())?;
            step.turn.illustrate(&stories_pictures);
            let (text, pictures) = (step.turn.note_message(kind, is_in_channel), step.turn.kept_pictures());
            *lock(&result) = Taken { text, pictures, alias };
            Ok(())
        };
        let mover = match said.via {
            Via::Menu | Via::Button => Mover::Caller(request),
            Via::Gateway => Mover::Replier(request),
        };
        let mut outcome = engine.advance_game(db, self, mover, &play).await?;
        let Taken { text, pictures, alias: name } = std::mem::take(&mut *lock(&result));
        alias.note(db, self, request, name).await?;

        let pictures: Kept = uploads.pictures.iter().map(|(upload, _)| *upload).zip(pictures).collect();
        let words = taking.words(kind)?;
        taken::save(db, &self.row_for(taking, text, &words, &pictures, name)?).await?;
        self.mark(db, taking, text, kind).await?;
        let is_choice_left = wait.is_some_and(|wait| self.state.game.waits().contains(&wait.wait()));
        let mut notes = vec![messages::taken(kind, is_choice_left)];
        if matches!(kind.tidy(&said.text), Err(TextError::TooLong { .. })) {
            notes.push(messages::shortened(&words));
        }
        outcome.reply = match outcome.reply {
            Reply::Quiet(_) => Reply::Quiet(notes.join("\n")),
            Reply::Private(post) => Reply::Private(Post::text(notes.join("\n")).followed_by(post)),
            public @ Reply::Public(_) => public,
        };
        self.name_lost_pictures(db, taking, outcome).await
    }

    async fn extend(&mut self, db: &mut Db, taking: Taking<'_>, text: TextId, alias: Alias) -> Result<Outcome, Error> {
        self.state.check_in_play()?;
        let words = taking.words(TextKind::Story)?;
        let old = self.own_wording(db, taking, text).await?;
        let before = old.body.clone();
        let whole = TextKind::Story.tidy(&[&before, BREAK, &words].concat()).map_err(|_| {
            let limit = TextKind::Story.limit();
            Error::refuse(format!(
                "Together with your “{}”, that passes {limit} characters.",
                escape_start(&before, 60)
            ))
        })?;
        self.check_reach(db, taking.engine.games, taking.request, &old.readership, &[&words]).await?;
        let name = self.claim_alone(db, taking, alias).await?;
        self.reword(db, taking.request, &old, &whole).await?;
        let pictures = self.add_pictures(db, taking, text).await?;
        taken::save(db, &self.row_for(taking, Some(text), &words, &pictures, name)?).await?;
        self.mark(db, taking, Some(text), TextKind::Story).await?;
        self.name_lost_pictures(db, taking, Reply::Quiet(messages::extended(&before)).into()).await
    }

    /// A spent prompt is deleted if nothing is left of it, and a reply to it would then point at nothing.
    async fn keep_answered_prompt(&self, db: &mut Db, taking: Taking<'_>) -> Result<(), Error> {
        let Some(message) = taking.said.replies_to else { return Ok(()) };
        let Some(kept) = KeptPost::of_message(db, message).await? else { return Ok(()) };
        let line = messages::answered_below(&escape(&taking.request.person.name));
        let post = kept.post.clone().line(line);
        if kept.post.clone().spent().is_empty() && post.clone().fit().len() == 1 {
            kept.revise(db, post, taking.request.now).await?;
        }
        Ok(())
    }

    pub(super) fn row_for(
        &self,
        taking: Taking<'_>,
        text: Option<TextId>,
        words: &str,
        pictures: &Kept,
        alias: Option<TextId>,
    ) -> Result<TakenRow, Error> {
        let Taking { request, said, .. } = taking;
        let Part { length, digest } = Part::of(words);
        Ok(TakenRow {
            id: said.id,
            table_id: self.id,
            channel: request.origin.channel,
            author: request.person.user,
            number: self.moves,
            sent_at: said.sent_at,
            edited_at: said.edited_at,
            text,
            length,
            digest,
            pictures: serde_json::to_string(pictures)?,
            alias,
        })
    }

    pub(super) async fn mark(
        &self,
        db: &mut Db,
        taking: Taking<'_>,
        text: Option<TextId>,
        kind: TextKind,
    ) -> Result<(), Error> {
        if text.is_some_and(|text| self.state.game.is_secret(text)) {
            return Ok(());
        }
        let (message, channel, now) = (taking.said.id, taking.request.origin.channel, taking.request.now);
        OutboxJob::Tick { message, is_taken: true }.push(db, channel, self.id, now).await?;
        let teller = self.state.roster.seat_of(taking.request.person.user);
        if kind == TextKind::Story && teller.is_some_and(|teller| self.state.invites_coins(teller)) {
            OutboxJob::Coin { message }.push(db, channel, self.id, now).await?;
        }
        Ok(())
    }

    /// In the private answer if there is one, and else in the channel.
    pub(super) async fn name_lost_pictures(
        &self,
        db: &mut Db,
        taking: Taking<'_>,
        mut outcome: Outcome,
    ) -> Result<Outcome, Error> {
        let lost = &taking.uploads.lost;
        if lost.is_empty() {
            return Ok(outcome);
        }
        let warning = messages::lost_pictures(lost);
        if taking.said.via != Via::Gateway {
            outcome.reply = outcome.reply.with_warning(warning);
        } else {
            let post = Post::text(taking.request.person.user.mention()).line(warning);
            tell_author(db, taking.request, self.id, post).await?;
        }
        Ok(outcome)
    }
}

impl Taking<'_> {
    /// The message as a text of this kind. An entry may be only a picture, and then this is empty.
    pub(super) fn words(&self, kind: TextKind) -> Result<String, Error> {
        let has_picture = self.said.uploads.len() > self.uploads.lost.len();
        match (kind.tidy(&self.said.text), kind) {
            (Ok(words), _) => Ok(words),
            (Err(TextError::Blank(_)), TextKind::Entry) if has_picture => Ok(String::new()),
            (Err(TextError::Blank(_)), _) if has_picture => Ok(messages::ONLY_A_PICTURE.into()),
            (Err(TextError::Blank(_)), _) => Err(Error::refuse(messages::nothing_in_it(&self.uploads.lost))),
            // The answer says so, and the message keeps the rest.
            (Err(TextError::TooLong { .. }), TextKind::Entry) if self.said.via != Via::Gateway => {
                Ok(kind.tidy(&shorten(&typed::named(self.said.text.trim()), kind.limit()))?)
            }
            (Err(error), _) => Err(error.into()),
        }
    }
}

fn unwanted() -> Error {
    Error::refuse("The table is not waiting for words of yours, and you have no story that this could go on from.")
}
