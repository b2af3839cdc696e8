//! Taking a message as a passage of the story, and following its edits.

use std::iter;

use itertools::Itertools;

use super::{
    Said, Taking, Via,
    aliases::{Alias, claimant},
    edits::{KeptPictures, pictures_of},
    passage::{BREAK, Passage},
    release,
    removals::{erase_passage, texts_of},
    story_plan::{NewPassage, is_only_asides, is_part_of},
    take::unwanted,
};
use crate::{
    engine::{
        Destination, Error, Origin, Outcome, OutgoingPost, Request,
        play::{Mover, Rejected, Step},
        table::Table,
        texts::{present, reword, typing_at},
    },
    ids::{PictureId, TextId},
    posts::{Reply, messages, recording, say, split},
    referee::{ERASED, Readership, TextError, TextKind, Voice},
    store::{
        Db, open_scenes, recorded_players,
        taken::{self, TakenAs, TakenRow},
        voices::{self, VoiceKey},
        wordings,
    },
    typed,
};

/// The name that a proxy bot gave a message, and whether that is stored yet.
pub enum ProxyVoice {
    /// The message is its writer's own.
    None,
    Known(Voice),
    New(VoiceKey),
}

impl ProxyVoice {
    pub async fn of(db: &mut Db, table: &Table, request: &Request, said: &Said) -> Result<Self, Error> {
        let Some(name) = said.proxy.as_deref().and_then(|name| TextKind::Name.tidy(name).ok()) else {
            return Ok(Self::None);
        };
        let place = typing_at(db, table, request.origin).await?.closed_place;
        let key = VoiceKey { table: table.id, user: request.person.user, name, place, avatar: said.avatar.clone() };
        Ok(voices::find(db, &key)
            .await?
            .map_or(Self::New(key), |(name, portrait)| Self::Known(Voice { name, portrait })))
    }
}

/// What the step that told a message made of it.
struct Told {
    stories: Vec<TextId>,
    pictures: Vec<PictureId>,
    voice: Option<Voice>,
    claim: Option<TextId>,
}

impl Taking<'_> {
    pub(super) async fn take_passage(&mut self, passage: &NewPassage) -> Result<Outcome, Error> {
        let Taking { engine, request, said, uploads, .. } = *self;
        let NewPassage { taken_as, is_marked, .. } = *passage;
        let is_own_choice = said.via != Via::Gateway && taken_as == TakenAs::Given;
        if said.via == Via::Gateway && !is_part_of(self.db, self.table, request.origin).await? {
            return Err(Error::Ignored);
        }
        let alias = if is_own_choice { self.alias_of().await? } else { Alias::None };
        if let Some((reply, words)) = self.reply_repeated_by().await? {
            match (taken_as, reply.taken_as) {
                // The proxy bot is about to delete that message, which takes it out.
                (_, TakenAs::Recorded) => {}
                (TakenAs::Recorded, _) => return Err(Error::Ignored),
                // Nothing has happened since, so the post can take its place, under the proxy's name.
                (_, TakenAs::Given) if reply.number == self.table.moves => {
                    erase_passage(self.db, &reply).await?;
                    taken::release(self.db, reply.id).await?;
                }
                _ => return self.follow_proxy(reply, words, alias).await,
            }
        }
        let pieces = self.pieces(!uploads.pictures.is_empty())?;
        if pieces.is_empty() {
            return Err(self.nothing_to_keep(is_marked));
        }
        let voice = ProxyVoice::of(self.db, self.table, request, said).await?;
        let illustrations = uploads.pictures.iter().map(|(_, picture)| picture.clone()).collect_vec();
        let tell = |step: &mut Step| {
            step.state.check_in_play()?;
            let claim = alias.claim(step)?;
            // A claim is made before the whole table, so its writer is asked before it leaves a closed place.
            if step.turn.scene.is_some_and(|scene| scene.is_closed) && !alias.is_new() {
                step.turn.leave_words_in_place();
            }
            let voice = match &voice {
                ProxyVoice::None => None,
                ProxyVoice::Known(voice) => Some(*voice),
                ProxyVoice::New(key) => Some(step.turn.write_voice(&key.name, uploads.avatar.clone())?),
            };
            let stories = tell_pieces(step, &pieces, voice)?;
            let pictures = step.turn.illustrate(&illustrations);
            if !is_marked {
                step.stay_out_of_undo();
            }
            Ok(Told { stories, pictures, voice, claim })
        };
        let mover = if is_own_choice { Mover::Caller(request) } else { Mover::Replier(request) };
        let (mut outcome, told) = engine.advance_returning(self.db, self.table, mover, &tell).await?;
        alias.note(self.db, self.table, request, told.claim).await?;
        if let (ProxyVoice::New(key), Some(Voice { name, portrait })) = (&voice, told.voice) {
            voices::insert(self.db, key, name, portrait, self.table.moves).await?;
        }
        let receipt = match taken_as {
            TakenAs::Added => {
                self.tell_writer().await?;
                say!("passage-added", player = self.table.state.roster.name_of(request.person.user))
            }
            _ => messages::taken(TextKind::Story, false),
        };
        let pictures: KeptPictures = uploads.pictures.iter().map(|(upload, _)| *upload).zip(told.pictures).collect();
        let row = self.passage_row(&told.stories, &pieces, &pictures)?;
        taken::save(self.db, &TakenRow { taken_as, alias: told.claim, ..row }).await?;
        if is_marked {
            self.mark_as_taken(row_text(&told.stories), TextKind::Story).await?;
        }
        outcome.reply = Reply::Quiet(receipt);
        self.name_lost_pictures(outcome).await
    }

    /// The message without its asides, in pieces that each fit a text. There are none if nothing is left of it.
    fn pieces(&self, has_picture: bool) -> Result<Vec<String>, Error> {
        if let Some(reason) = &self.uploads.unread {
            return Err(Error::refuse(reason.clone()));
        }
        let words = typed::without_asides(&self.said.text);
        match TextKind::Story.tidy(&words) {
            Ok(words) => Ok(vec![words]),
            Err(TextError::Blank(_)) if has_picture && !is_only_asides(self.said) => {
                Ok(vec![messages::ONLY_A_PICTURE.into()])
            }
            Err(TextError::Blank(_)) => Ok(Vec::new()),
            Err(TextError::TooLong { kind, .. }) => {
                let pieces = split(&words, kind.limit()).into_iter().map(|piece| kind.tidy(&piece));
                Ok(pieces.filter(|piece| !matches!(piece, Err(TextError::Blank(_)))).try_collect()?)
            }
        }
    }

    fn nothing_to_keep(&self, is_marked: bool) -> Error {
        match &self.uploads.lost[..] {
            [] if !is_marked => Error::Ignored,
            _ if is_only_asides(self.said) => Error::refuse(say!("refused-passage-only-asides")),
            lost => Error::refuse(messages::nothing_in_it(lost)),
        }
    }

    fn passage_row(&self, stories: &[TextId], pieces: &[String], pictures: &KeptPictures) -> Result<TakenRow, Error> {
        let row = self.row_for(row_text(stories), &pieces.join(BREAK), pictures, None)?;
        Ok(TakenRow { more: serde_json::to_string(stories.get(1..).unwrap_or_default())?, ..row })
    }

    /// Tells the writer by DM that the GM has added their message. A run of such messages is told once.
    async fn tell_writer(&mut self) -> Result<(), Error> {
        let Request { person, origin, now, .. } = self.request;
        let last = taken::latest(self.db, self.table.id, person.user, 1).await?.pop();
        let Some(place) = origin.place().filter(|_| last.is_none_or(|row| row.taken_as != TakenAs::Added)) else {
            return Ok(());
        };
        let post = recording::added_by_gm(place, self.said.id, self.table.id);
        let direct = OutgoingPost::new(Destination::Direct(person.user), post);
        direct.send(self.db, self.table.id, self.table.language(), *now).await
    }

    /// Brings a passage up to date with its message. A writer who hands it over again is offered to take it out.
    pub(super) async fn follow_passage(&mut self, row: TakenRow) -> Result<Outcome, Error> {
        let receipt = |is_changed| Reply::Private(recording::in_the_story(is_changed, row.id, row.table_id)).into();
        let is_unasked = self.said.via == Via::Gateway && row.taken_as != TakenAs::Given;
        let is_out = recorded_players::find(self.db, row.table_id, row.author).await?.is_some_and(|it| it.is_out);
        if self.table.seat_of(row.author).is_none() || (is_unasked && is_out) {
            return Ok(receipt(false));
        }
        let before = pictures_of(&row)?;
        let keeps_a_picture = before.iter().any(|(upload, _)| self.said.uploads.contains(upload));
        let pieces = self.pieces(keeps_a_picture || !self.uploads.pictures.is_empty())?;
        if pieces.is_empty() {
            erase_passage(self.db, &row).await?;
            release(self.db, &row, self.request.now).await?;
            return Ok(Reply::Quiet(say!("passage-taken-out")).into());
        }
        let has_new_words = Passage::of(&pieces.join(BREAK)) != Passage::of_row(&row);
        let stories = if has_new_words { self.rewrite(texts_of(&row)?, &pieces).await? } else { texts_of(&row)? };
        let pictures = self.follow_pictures(&row, TextKind::Story).await?;
        let alias = if self.said.via == Via::Menu { self.claim_name_of(&row).await? } else { row.alias };
        let followed = self.passage_row(&stories, &pieces, &pictures)?;
        taken::save(self.db, &TakenRow { number: row.number, taken_as: row.taken_as, alias, ..followed }).await?;
        self.name_lost_pictures(receipt(has_new_words || pictures != before)).await
    }

    /// Gives each text its piece. Texts that are left over go, and pieces that are left over are told anew.
    async fn rewrite(&mut self, mut stories: Vec<TextId>, pieces: &[String]) -> Result<Vec<TextId>, Error> {
        let spare = stories.split_off(pieces.len().min(stories.len()));
        wordings::take_out(self.db, self.table.id, spare, ERASED).await?;
        let mut readership = Readership::Table;
        for (&text, piece) in iter::zip(&stories, pieces) {
            let old = present(self.db, self.table.id, text).await?;
            if old.body != *piece {
                reword(self.db, self.table, self.request, &old, piece).await?;
            }
            readership = old.readership;
        }
        if let Some(rest @ [_, ..]) = pieces.get(stories.len()..) {
            let request = Request { origin: self.origin_for(&readership).await?, ..self.request.clone() };
            let tell = |step: &mut Step| {
                let stories = tell_pieces(step, rest, None)?;
                step.stay_out_of_undo();
                Ok(stories)
            };
            stories
                .extend(self.engine.advance_returning(self.db, self.table, Mover::Replier(&request), &tell).await?.1);
        }
        Ok(stories)
    }

    /// An edit does not say what kind of place its channel is, but its passage's readers do.
    async fn origin_for(&mut self, readership: &Readership) -> Result<Origin, Error> {
        let here = self.request.origin;
        Ok(match (readership, open_scenes::in_channel(self.db, here.channel).await?) {
            (Readership::Table, Some(scene)) => Origin::from(&scene),
            (Readership::Table, None) => self.table.place.map_or(here, Origin::from),
            _ => Origin { is_private_thread: true, ..here },
        })
    }

    /// The menu claims a proxy's name even if its post was recorded without, unless that would leave a closed place.
    async fn claim_name_of(&mut self, row: &TakenRow) -> Result<Option<TextId>, Error> {
        let Some(name) = self.said.proxy.as_ref().filter(|_| row.alias.is_none()) else { return Ok(row.alias) };
        let is_open = typing_at(self.db, self.table, self.request.origin).await?.closed_place.is_none();
        if is_open && claimant(self.db, self.table, name).await?.is_none() {
            self.claim_alone(Alias::New(name.clone())).await?;
        }
        Ok(None)
    }
}

/// The text by which a message's row is known.
fn row_text(stories: &[TextId]) -> Option<TextId> {
    stories.first().copied()
}

fn tell_pieces(step: &mut Step, pieces: &[String], voice: Option<Voice>) -> Result<Vec<TextId>, Rejected> {
    let stories: Vec<TextId> = pieces.iter().map(|piece| step.turn.write_message(piece)).try_collect()?;
    let chosen = step.state.game.story().ok_or_else(unwanted)?.tell(stories.clone(), voice);
    step.play(&chosen)?;
    Ok(stories)
}
