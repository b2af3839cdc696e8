//! Reading a player's message for the engine: its words, the names in it, and its pictures.

use serenity::all::Timestamp;

use super::{Answer, Handled, Interaction, contents::Contents, options::note_names};
use crate::{
    discord::model::{Component, Message, Resolved},
    engine::{Error, Needs, Origin, PassageNeeds, Request, Said, Uploads, Via},
    ids::{InteractionId, MessageId, UserId},
    posts::{
        Route,
        messages::{self, Blank, LostPicture},
        say,
    },
    referee::Picture,
    typed::{self, Mention},
};

impl Interaction {
    /// Handles the command in a message's menu.
    pub async fn use_message(&self, message: &Message) -> Handled {
        if message.author.bot && !is_proxied(message) {
            return Err(Error::refuse(say!("draft-anothers-message")));
        }
        let author = UserId(message.author.id.into());
        let other_author = (author != self.request.person.user && !is_proxied(message)).then_some(author);
        self.take(message, Said { other_author, ..self.read(message, Via::Menu) }).await
    }

    /// Takes the message that [`Self::use_message`] asked about, as the answer to the prompt of the pressed button.
    pub async fn use_message_for(&self, route: &Route, draft: InteractionId) -> Handled {
        let gone = || Error::refuse(say!("draft-message-gone"));
        let json = self.engine().users().draft(&self.request, draft).await?.ok_or_else(gone)?;
        let message: Message = serde_json::from_str(&json)?;
        self.take(&message, Said { replies_to: None, routes: vec![route.clone()], ..self.read(&message, Via::Button) })
            .await
    }

    /// Handles a message or an edit that the gateway sent. `newest` is the newest that its channel is known to have.
    pub async fn hear(&self, message: &Message, newest: MessageId) -> Result<(), Error> {
        self.take(message, Said { newest, ..self.read(message, Via::Gateway) }).await.map(drop)
    }

    /// Asks the engine what the message needs, fetches that, and has the engine take the message.
    async fn take(&self, message: &Message, mut said: Said) -> Handled {
        let mut passage = PassageNeeds::default();
        let (mut wanted, room) = match self.engine().consider_message(&self.request, &said).await? {
            Needs::Uploads(wanted) => (wanted, usize::MAX),
            Needs::Passage(needs) => {
                passage = needs;
                (passage.uploads.clone(), usize::MAX)
            }
            Needs::OnePicture => (said.uploads.clone(), 1),
            Needs::Choice(table, waits) => {
                self.keep_for_later(message).await?;
                return Ok(Answer::private(messages::which(&waits, self.request.id, table)));
            }
            Needs::ConsentToReplace(table, prompt) => {
                self.keep_for_later(message).await?;
                if said.via != Via::Gateway {
                    return Ok(Answer::private(messages::ask_to_replace(table, prompt, self.request.id)));
                }
                // A reply has no private answer, so the engine asks in its channel.
                (Vec::new(), 0)
            }
        };
        // The uploads are fetched before anything else that takes time, since a proxy bot is about to delete them.
        let contents = self.contents_of(message);
        if passage.is_recorded {
            wanted.retain(|&id| contents.uploads.iter().any(|upload| upload.id.get() == id && upload.is_picture()));
        }
        let words = self.words_of(&contents).await;
        let mut uploads = self.fetch_pictures(&contents, &wanted, room).await?;
        match words {
            Ok(words) => said.text = words,
            Err(Error::Refused(why)) => uploads.unread = Some(why.text),
            Err(error) => return Err(error),
        }
        if passage.avatar {
            uploads.avatar = self.avatar_of(message).await;
        }
        if !passage.is_recorded {
            note_names(self, vec![&mut said.text], &Resolved::default()).await;
        }
        said.text = typed::noted(&said.text, |mention| name_in(message, mention)).into_owned();
        let origin = if passage.origin { self.locate().await } else { self.request.origin };
        let request = Request { origin, ..self.request.clone() };
        self.conclude(self.engine().take_message(&request, &said, &uploads).await?)
    }

    /// Asks what kind of place the channel is. Where Discord cannot say, the words stay there.
    async fn locate(&self) -> Origin {
        let origin = self.request.origin;
        let directory = self.app.sender.urgent_directory();
        if let Some(parent) = directory.known_parent(origin.channel) {
            return Origin { parent: Some(parent), ..origin };
        }
        match directory.channel(origin.channel).await {
            Ok(channel) => {
                Origin { parent: channel.thread_parent(), is_private_thread: channel.is_private_thread(), ..origin }
            }
            Err(_) => Origin { is_private_thread: true, ..origin },
        }
    }

    /// A passage does without its portrait if that cannot be had.
    async fn avatar_of(&self, post: &Message) -> Option<Picture> {
        let avatar = self.app.transport.avatar(post.webhook_id?, post.author.avatar.as_ref()?)?;
        self.portrait(&avatar).await.inspect_err(Error::log).ok()
    }

    /// Fetches the `wanted` attachments of a message, until `room` of them have turned out to be pictures.
    async fn fetch_pictures(&self, contents: &Contents<'_>, wanted: &[u64], room: usize) -> Result<Uploads, Error> {
        let mut uploads = Uploads::default();
        for upload in contents.uploads.iter().filter(|upload| wanted.contains(&upload.id.get())) {
            if uploads.pictures.len() == room {
                uploads
                    .lost
                    .push(LostPicture { name: upload.filename.clone(), reason: say!("upload-one-for-an-entry") });
                continue;
            }
            match self.picture_or_reason(upload).await? {
                Ok(picture) => uploads.pictures.push((upload.id.get(), picture)),
                Err(lost) => uploads.lost.push(lost),
            }
        }
        Ok(uploads)
    }

    /// Keeps a message as a draft until its author has said what it is for.
    async fn keep_for_later(&self, message: &Message) -> Result<(), Error> {
        self.engine().users().save_draft(&self.request, serde_json::to_string(message)?).await
    }

    fn read(&self, message: &Message, via: Via) -> Said {
        let answered = message.referenced_message.as_deref().filter(|post| post.author.id == self.app.me);
        let contents = self.contents_of(message);
        let replies_to_answer = answered.is_some_and(|post| post.webhook_id.is_some());
        let if_blank = if contents.has_sticker {
            Blank::Sticker
        } else if self.engine().reads_messages() {
            Blank::Empty
        } else if replies_to_answer {
            Blank::RepliesToAnswer
        } else if message.mentions.iter().any(|user| user.id == self.app.me) {
            Blank::Empty
        } else {
            Blank::Unpinged
        };
        Said {
            id: MessageId(message.id.into()),
            via,
            text: contents.typed,
            sent_at: message.timestamp.unix_timestamp(),
            edited_at: message.edited_timestamp.map_or(0, milliseconds),
            has_file_of_words: !contents.files_of_words.is_empty(),
            uploads: contents.uploads.iter().map(|upload| upload.id.get()).collect(),
            if_blank,
            replies_to: message.replies_to().map(|id| MessageId(id.into())).or(contents.quoted),
            replies_to_bot: answered.is_some(),
            replies_to_answer,
            routes: answered.map(routes).unwrap_or_default(),
            proxy: is_proxied(message).then(|| message.author.name.clone()),
            avatar: message.author.avatar.clone().filter(|_| is_proxied(message)),
            other_author: None,
            newest: MessageId(message.id.into()),
        }
    }
}

/// Says whether a proxy bot posted the message for a player. A bot's answer to a command is a webhook's post too, and
/// does not count.
pub fn is_proxied(message: &Message) -> bool {
    message.webhook_id.is_some() && message.interaction_metadata.is_none()
}

fn routes(post: &Message) -> Vec<Route> {
    post.controls().filter(|control| control.is_button()).filter_map(Component::route).collect()
}

/// Takes a mentioned user's name from the message itself, for when their name in the server was not found.
fn name_in(message: &Message, mention: Mention) -> Option<String> {
    let Mention::User(id) = mention else { return None };
    let forwarded = message.message_snapshots.iter().flat_map(|snapshot| &snapshot.message.mentions);
    Some(message.mentions.iter().chain(forwarded).find(|user| user.id.get() == id.get())?.display_name().into())
}

fn milliseconds(time: Timestamp) -> i64 {
    time.to_string().parse().map_or(time.unix_timestamp() * 1000, jiff::Timestamp::as_millisecond)
}
