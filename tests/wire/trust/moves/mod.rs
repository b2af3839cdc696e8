//! What people do. Each move is made through the bot and noted in the model, and is skipped if nothing fits it.

mod lore;
mod play;
mod prep;
mod seats;
mod story;
mod world;

use demiurge::sandbox::Act;

pub use self::{lore::Entry, play::Character};
use super::{
    markers::Marker,
    model::{Actor, Audience, Fate, Kind, Name, Place, Table},
    stage::{Stage, offers},
};
use crate::{catalogue::said, mortals::says};

const SHARE: &str = "Share with the table";

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Answer,
    AnswerAndUndo,
    AskTheGods,

    AddEntry,
    AddSecretEntry,
    EditEntry,
    EditSecretEntry,
    WriteSecretPart,
    RevealEntry,
    RevealPart,
    RemoveEntry,
    AddAndRemoveEntry,
    Amend,

    Narrate,
    ReplyToScene,
    AddMessages,
    RecordScene,
    Flip,
    FlipInSecret,
    TellExtraCard,
    CallForFlip,
    AwardAndUpgrade,
    NoteCard,
    Portray,
    MakeNpc,
    PrepareNpcs,
    SetAmbush,

    HandOver,
    LeaveToHeir,
    LeaveToVote,
    RemovePlayer,
    ReplacePlayer,
    ShutOutPlayer,
    Import,
    ForgetPlayer,
    ErasePlayer,
    EraseGm,
}

impl Stage {
    pub async fn make(&mut self, chosen: Move) {
        match chosen {
            Move::Answer => self.ask_and_answer().await,
            Move::AnswerAndUndo => self.answer_and_undo().await,
            Move::AskTheGods => self.ask_the_gods().await,
            Move::AddEntry => self.add_open_entry().await,
            Move::AddSecretEntry => self.add_secret_entry().await,
            Move::EditEntry => self.edit_any_entry(Audience::Table).await,
            Move::EditSecretEntry => self.edit_any_entry(Audience::Gm).await,
            Move::WriteSecretPart => self.write_any_secret_part().await,
            Move::RevealEntry => self.reveal_entry().await,
            Move::RevealPart => self.reveal_part().await,
            Move::RemoveEntry => self.remove_any_entry().await,
            Move::AddAndRemoveEntry => self.add_and_remove_entry().await,
            Move::Amend => self.amend().await,
            Move::Narrate => self.narrate_in_any_scene().await,
            Move::ReplyToScene => self.reply_to_scene().await,
            Move::AddMessages => self.add_messages().await,
            Move::RecordScene => self.record_scene().await,
            Move::Flip => self.flip_anywhere().await,
            Move::FlipInSecret => self.flip_in_secret().await,
            Move::TellExtraCard => self.tell_extra_card().await,
            Move::CallForFlip => self.call_for_flip().await,
            Move::AwardAndUpgrade => self.award_and_upgrade().await,
            Move::NoteCard => self.note_card().await,
            Move::Portray => self.portray().await,
            Move::PrepareNpcs => self.prepare_npcs().await,
            Move::SetAmbush => self.set_ambush().await,
            Move::MakeNpc => self.make_npc().await,
            Move::HandOver => self.hand_over().await,
            Move::LeaveToHeir => self.leave_to_heir().await,
            Move::LeaveToVote => self.leave_to_vote().await,
            Move::RemovePlayer => self.remove_player().await,
            Move::ReplacePlayer => self.replace_player().await,
            Move::ShutOutPlayer => self.shut_out_player().await,
            Move::Import => self.import().await,
            Move::ForgetPlayer => self.forget_player().await,
            Move::ErasePlayer => self.erase_player().await,
            Move::EraseGm => self.erase_gm().await,
        }
        self.check_posts();
    }

    async fn amend(&mut self) {
        let name = self.anyone_seated();
        let editor = self.in_a_scene(name);
        let model = &self.model;
        // The command looks through the caller's own tables, and those of the channel itself.
        let finds_the_world = model.people[name].built_the_world || editor.place == Place::Home;
        let texts = model.markers(|it| {
            let is_correctable = it.stands && it.fate == Fate::Kept && matches!(it.kind, Kind::Lore | Kind::Story);
            is_correctable && (it.table == Table::Campaign || finds_the_world) && model.may_correct(editor, it.text)
        });
        let Some(old) = self.pick(texts) else { return };
        self.amend_wording(editor, old).await;
    }

    /// A correction of the lore, whose words may have been another's, is sometimes taken back.
    async fn amend_wording(&mut self, editor: Actor, old: Marker) {
        let before = self.model.wordings[&old].clone();
        let new = self.type_in(editor, before.kind);
        let act = self.run(editor, "/table amend", &[("what", &old), ("text", &new)]).await;
        let Some(done) = self.send(editor, act, &[new], before.audience).await else { return };
        says(&done, said("correction-made"));
        self.model.reword(before.text, new);
        if before.kind == Kind::Lore && self.one_in(2) {
            self.check_posts();
            self.press(editor, &done, said("correction-take-back-button")).await;
            self.model.reword(before.text, old);
        }
    }
}

/// Who moves, and where.
impl Stage {
    pub fn gm(&self) -> Name {
        self.model.gm.unwrap()
    }

    pub fn anyone_seated(&mut self) -> Name {
        self.pick(self.model.seated()).unwrap()
    }

    fn any_player(&mut self) -> Name {
        let mut players = self.model.seated();
        players.retain(|&name| Some(name) != self.model.gm);
        self.pick(players).unwrap()
    }

    pub fn in_a_scene(&mut self, name: Name) -> Actor {
        let mut places = self.places_of(name);
        places.retain(|place| place.is_scene());
        self.among(name, places)
    }

    pub fn anywhere(&mut self, name: Name) -> Actor {
        self.among(name, self.places_of(name))
    }

    /// The hidden places count twice, since that is where words go astray.
    fn among(&mut self, name: Name, places: Vec<Place>) -> Actor {
        let hidden = places.iter().filter(|place| place.is_hidden());
        Actor { name, place: *self.pick(places.iter().chain(hidden)).unwrap() }
    }
}

pub fn at_home(name: Name) -> Actor {
    Actor { name, place: Place::Home }
}

/// Writing.
impl Stage {
    /// A new marker, which nobody but its writer may get until it is sent.
    fn type_in(&mut self, writer: Actor, kind: Kind) -> Marker {
        let marker = Marker::new(&mut self.dice);
        self.model.type_in(marker, writer.name, kind, self.table);
        marker
    }

    /// Sees through an act whose words are for this audience. If they would leave a hidden place, the bot must ask, and
    /// the writer does not always agree. Returns the answer to the act that sent them.
    async fn send(&mut self, writer: Actor, mut act: Act, words: &[Marker], audience: Audience) -> Option<Act> {
        let is_asked = offers(&act, SHARE);
        assert_eq!(is_asked, audience.needs_consent_from(writer.place), "{writer:?} to {audience:?}: {}", act.text());
        if is_asked {
            assert!(act.is_private());
            self.check_posts();
            if self.one_in(4) {
                if self.one_in(2) {
                    self.press(writer, &act, said("share-decline-button")).await;
                }
                return None;
            }
            act = self.press(writer, &act, SHARE).await;
        }
        self.note_sent(writer, words, audience);
        Some(act)
    }

    fn note_sent(&mut self, writer: Actor, words: &[Marker], audience: Audience) {
        self.model.person(writer.name).moved_in.insert(writer.place);
        words.iter().for_each(|&marker| self.model.send(marker, audience));
    }

    /// Notes the value by which `/table amend` offers this wording, for others to try.
    async fn note_offer(&mut self, writer: Actor, marker: Marker) {
        let choices = self.user(writer).autocomplete("/table amend", &[("what", &marker)]).await.unwrap();
        self.offered.extend(choices.first().map(|choice| (marker, choice.value())));
    }
}
