//! Taking a message for the first time.

use super::{
    Taking, Via,
    aliases::Alias,
    edits::KeptPictures,
    passage::{BREAK, Passage},
    tell_author,
};
use crate::{
    engine::{
        Error, OutboxJob, Outcome, Person,
        game::AnyMove,
        outbox::KeptPost,
        play::{Mover, Step},
        texts::{check_reach, reword},
    },
    ids::{PictureId, TextId},
    posts::{Post, Reply, Spans, messages, quote, say, shorten},
    referee::{TextError, TextKind, Use, Wait, Words},
    store::taken::{self, TakenAs, TakenRow},
    typed,
};

/// What the step that took a message made of it.
struct Taken {
    text: Option<TextId>,
    pictures: Vec<PictureId>,
    alias: Option<TextId>,
}

impl Taking<'_> {
    pub(super) async fn take_new(&mut self, wait: Option<Wait>) -> Result<Outcome, Error> {
        let alias = self.alias_of().await?;
        if let Some((reply, words)) = self.reply_repeated_by().await? {
            return self.follow_proxy(reply, words, alias).await;
        }
        let wanted = self.use_of(wait).await?;
        if wait.is_some() {
            self.keep_answered_prompt().await?;
        }
        match wanted {
            Some(Use::Play(chosen)) => self.play_message(chosen, wait, alias).await,
            Some(Use::Extend(text)) => self.extend(text, alias).await,
            None if alias.is_new() => {
                self.claim_alone(alias).await?;
                Ok(Reply::Quiet(messages::ONLY_CLAIMED.into()).into())
            }
            None => Err(unwanted()),
        }
    }

    /// Asks the game what the message is: a move, more of a story, or nothing that it wants.
    async fn use_of(&mut self, wait: Option<Wait>) -> Result<Option<Use<AnyMove>>, Error> {
        let Some(wait) = wait else {
            let user = self.request.person.user;
            let seat = self.table.seat_of(user).ok_or_else(unwanted)?;
            let last = taken::latest(self.db, self.table.id, user, 1).await?.pop().and_then(|row| row.text);
            let story = self.words(TextKind::Story)?;
            return Ok(self.table.state.game.replies().and_then(|replies| replies.unasked_story(seat, &story, last)));
        };
        let picture = if wait.text_kind() == TextKind::Entry { self.uploads.pictures.first() } else { None };
        let words = Words { text: self.words(wait.text_kind())?, picture: picture.map(|(_, picture)| picture.clone()) };
        Ok(self.table.state.game.replies().and_then(|replies| replies.answer_with(wait, words)))
    }

    /// Plays the move that the game made of the message, and notes the message as taken.
    async fn play_message(&mut self, chosen: AnyMove, wait: Option<Wait>, alias: Alias) -> Result<Outcome, Error> {
        let Taking { engine, request, said, uploads, .. } = *self;
        let kind = wait.map_or(TextKind::Story, Wait::text_kind);
        let illustrations = if kind == TextKind::Story {
            uploads.pictures.iter().map(|(_, picture)| picture.clone()).collect()
        } else {
            Vec::new()
        };
        // A campaign answers wherever it is played, and a game only in its own channel.
        let is_in_channel = self.table.state.kind.has_scenes || self.table.place == request.origin.place();

        let play = |step: &mut Step| {
            step.state.check_in_play()?;
            let alias = alias.claim(step)?;
            step.play(&chosen)?;
            step.turn.illustrate(&illustrations);
            let text = step.turn.note_message(kind, is_in_channel);
            Ok(Taken { text, pictures: step.turn.kept_pictures(), alias })
        };
        let mover = match said.via {
            Via::Menu | Via::Button => Mover::Caller(request),
            Via::Gateway => Mover::Replier(request),
        };
        let (mut outcome, Taken { text, pictures, alias: name }) =
            engine.advance_game(self.db, self.table, mover, &play).await?;

        alias.note(self.db, self.table, request, name).await?;

        let pictures: KeptPictures = uploads.pictures.iter().map(|(upload, _)| *upload).zip(pictures).collect();
        let words = self.words(kind)?;
        taken::save(self.db, &self.row_for(text, &words, &pictures, name)?).await?;
        self.mark_as_taken(text, kind).await?;
        outcome.reply = self.with_receipt(outcome.reply, wait, kind, &words);
        self.name_lost_pictures(outcome).await
    }

    /// Says in a quiet or private reply that the message was taken, and whether it had to be shortened.
    fn with_receipt(&self, reply: Reply, wait: Option<Wait>, kind: TextKind, words: &str) -> Reply {
        let is_choice_left = wait.is_some_and(|wait| self.table.state.blocking_waits().contains(&wait.id()));
        let mut notes = vec![messages::taken(kind, is_choice_left)];
        if matches!(kind.tidy(&self.said.text), Err(TextError::TooLong { .. })) {
            notes.push(messages::shortened(words));
        }
        match reply {
            Reply::Quiet(_) => Reply::Quiet(Spans::lines(notes)),
            Reply::Private(post) => Reply::Private(Post::text(Spans::lines(notes)).followed_by(post)),
            public @ Reply::Public(_) => public,
        }
    }

    /// Adds the message to the end of a story that its author has told already.
    async fn extend(&mut self, text: TextId, alias: Alias) -> Result<Outcome, Error> {
        self.table.state.check_in_play()?;
        let words = self.words(TextKind::Story)?;
        let old = self.own_wording(text).await?;
        let story = quote(&old.body).of(self.table.id, text);
        let whole = TextKind::Story.tidy(&[&old.body, BREAK, &words].concat()).map_err(|_| {
            Error::refuse(say!("refused-story-too-long", story = story.start(60), limit = TextKind::Story.limit()))
        })?;
        check_reach(self.db, self.table, self.engine.games, self.request, &old.readership, &[&words]).await?;
        let name = self.claim_alone(alias).await?;
        reword(self.db, self.table, self.request, &old, &whole).await?;
        let pictures = self.add_pictures(text).await?;
        taken::save(self.db, &self.row_for(Some(text), &words, &pictures, name)?).await?;
        self.mark_as_taken(Some(text), TextKind::Story).await?;
        self.name_lost_pictures(Reply::Quiet(messages::extended(story)).into()).await
    }

    /// Leaves a line in the prompt that the message answers. A spent prompt is deleted if nothing is left of it, and
    /// the reply would then point at nothing.
    async fn keep_answered_prompt(&mut self) -> Result<(), Error> {
        let Some(message) = self.said.replies_to else { return Ok(()) };
        let Some(kept) = KeptPost::of_message(self.db, message).await? else { return Ok(()) };
        let Person { user, name } = &self.request.person;
        let line = messages::answered_below(Spans::player(name, *user));
        let post = kept.post.clone().line(line);
        if kept.post.clone().spent().is_empty() && post.parts(self.engine.outbox.commands()).len() == 1 {
            kept.revise(self.db, post, self.request.now).await?;
        }
        Ok(())
    }

    pub(super) fn row_for(
        &self,
        text: Option<TextId>,
        words: &str,
        pictures: &KeptPictures,
        alias: Option<TextId>,
    ) -> Result<TakenRow, Error> {
        let Taking { request, said, .. } = *self;
        let Passage { length, digest } = Passage::of(words);
        Ok(TakenRow {
            id: said.id,
            table_id: self.table.id,
            channel: request.origin.channel,
            author: request.person.user,
            number: self.table.moves,
            sent_at: said.sent_at,
            edited_at: said.edited_at,
            text,
            length,
            digest,
            pictures: serde_json::to_string(pictures)?,
            alias,
            taken_as: TakenAs::Move,
            more: "[]".into(),
        })
    }

    /// Puts a ✅ on the message, and a 🪙 if it is a story that can earn a token. A secret story gets neither.
    pub(super) async fn mark_as_taken(&mut self, text: Option<TextId>, kind: TextKind) -> Result<(), Error> {
        if text.zip(self.table.state.game.replies()).is_some_and(|(text, replies)| replies.is_secret(text)) {
            return Ok(());
        }
        let message = self.said.id;
        let channel = self.request.origin.channel;
        let now = self.request.now;
        OutboxJob::CheckMark { message, is_taken: true }.push(self.db, channel, self.table.id, now).await?;
        let teller = self.table.state.roster.seat_of(self.request.person.user);
        if kind == TextKind::Story && teller.is_some_and(|teller| self.table.state.invites_coins(teller)) {
            OutboxJob::Coin { message }.push(self.db, channel, self.table.id, now).await?;
        }
        Ok(())
    }

    /// Tells the author which pictures were not kept: in the private answer if there is one, or else in the channel.
    pub(super) async fn name_lost_pictures(&mut self, mut outcome: Outcome) -> Result<Outcome, Error> {
        let lost = &self.uploads.lost;
        if lost.is_empty() {
            return Ok(outcome);
        }
        let warning = messages::lost_pictures(lost);
        if self.said.via != Via::Gateway {
            outcome.reply = outcome.reply.with_warning(warning);
        } else {
            let post = Post::text(self.request.person.user).line(warning);
            tell_author(self.db, self.request, self.table.id, post).await?;
        }
        Ok(outcome)
    }

    /// Reads the message as a text of this kind. An entry may be only a picture, and then this is empty.
    pub(super) fn words(&self, kind: TextKind) -> Result<String, Error> {
        if let Some(reason) = &self.uploads.unread {
            return Err(Error::refuse(reason.clone()));
        }
        let has_picture = self.said.uploads.len() > self.uploads.lost.len();
        match (kind.tidy(&self.said.text), kind) {
            (Ok(words), _) => Ok(words),
            (Err(TextError::Blank(_)), TextKind::Entry) if has_picture => Ok(String::new()),
            (Err(TextError::Blank(_)), _) if has_picture => Ok(messages::ONLY_A_PICTURE.into()),
            (Err(TextError::Blank(_)), _) => Err(Error::refuse(messages::nothing_in_it(&self.uploads.lost))),
            // The entry is shortened, which the answer says. The rest can still be read in the message.
            (Err(TextError::TooLong { .. }), TextKind::Entry) if self.said.via != Via::Gateway => {
                Ok(kind.tidy(&shorten(&typed::named(self.said.text.trim()), kind.limit()))?)
            }
            (Err(error), _) => Err(error.into()),
        }
    }
}

pub(super) fn unwanted() -> Error {
    Error::refuse(say!("refused-message-unwanted"))
}
