//! Which rule takes each move.

use super::{Attempt, Campaign, Move, Outcome, Owner, Play};
use crate::referee::TextSource;

impl Campaign {
    pub(super) fn dispatch(&mut self, chosen: Move, turn: &mut Play) -> Outcome {
        use Move::*;
        if let Session(_)
        | NameSession(_)
        | Request { .. }
        | Award { .. }
        | Injure { .. }
        | Heal { .. }
        | Npc { .. }
        | Show { .. }
        | Edit { .. } = chosen
        {
            self.check_gm(turn)?;
        }
        if let Session(_) | Injure { .. } | Heal { .. } = chosen {
            self.screen = turn.new_prompt();
        }
        if let Flip { .. } | FlipAs { .. } | Answer { .. } | Repeat { .. } = chosen {
            turn.leave_words_in_place();
        }
        match chosen {
            Claim => self.claim(turn),
            Found { name } => turn.writing_from(TextSource::Shared, |turn| self.found(&name, turn)),
            NameAfterWorld { name } => turn.writing_from(TextSource::Shared, |turn| self.name_if_nameless(&name, turn)),
            Title { name } => {
                self.check_gm(turn).and_then(|()| turn.writing_from(TextSource::Shared, |turn| self.title(&name, turn)))
            }
            Inherit { pool } => self.inherit(pool, turn),
            Create { name, cards } => {
                let owner = Owner::Player(self.seat(turn)?);
                self.create(&name, owner, cards, turn).map(drop)
            }
            Keep { who, cards } => self.keep(&who, cards.as_deref(), turn),
            Fill { who, cards } => self.fill(&who, &cards, turn),
            Portray { who, change } => self.portray(&who, change, turn),
            Notes { who, notes } => self.write_notes(&who, &notes, turn),
            Equip { who, items } => self.equip(&who, &items, turn),
            Track { scene, chosen } => self.track(scene, chosen, turn),
            Show { who } => self.introduce(&who, turn),
            Use { who } => self.play_as(&who, turn),
            Rename { who, name } => self.rename(&who, &name, turn),
            Retire { who } => self.retire(&who, turn),
            Note { who, card, text } => self.note(&who, card, &text, turn),
            Upgrade { who, from, to, story } => self.upgrade(&who, from, to, &story, turn),
            Import { records, how } => turn.writing_from(TextSource::File, |turn| self.import(&records, how, turn)),
            Flip { who, attempt, secret, newcomer } => self.flip_for(&who, &attempt, secret, &newcomer, turn),
            Proceed { how, newcomer } => self.proceed(how, &newcomer, turn),
            FlipAs { name, attempt, secret } => self.flip_as(&name, &attempt, secret, turn),
            FlipAsAgain { name, attempt, secret } => self.flip_as_again(name, &attempt, secret, turn),
            Repeat { who, attempt, secret } => self.repeat(&who, &attempt, secret, turn),
            Reroll { who, using } => self.reroll(&who, using, turn),
            Extra { who, story } => self.extra(&who, story.as_deref(), turn),
            Judge { who, allow } => self.judge(&who, allow, turn),
            Contest { who, opponent, attempt } => self.challenge(&who, &opponent, &attempt, turn),
            Answer { call, suit, cards } => {
                let suit = suit.unwrap_or(self.open_call(call)?.terms.suit);
                self.answer(call, &Attempt { suit, cards, purpose: None }, turn)
            }
            Duel(chosen) => self.duel(chosen, turn),
            Tend { who, how, reason } => self.tend(who, how, reason.as_deref(), turn),
            Decline { call } => self.decline(call, turn),
            AnswerGroup { group, flips } => self.answer_group(group, flips, turn),
            AskGods { question, numbered } => self.ask_gods(&question, numbered, turn),
            Council(chosen) => self.move_in_council(chosen, turn),
            Narrate { story } => self.narrate(&story, turn),
            OpenScene { title, text } => self.open_scene(&title, text.as_deref(), turn),
            Tell { stories, voice } => self.add_passages(stories, voice, turn),
            SetRecording { scene, recording } => self.open_scene_mut(scene).map(|scene| scene.recording = recording),
            EndScene { scene } => self.end_scene(scene, turn),
            Stand { who } => self.stand(&who, turn),
            Accept { who } => self.accept(who, turn),
            Session(words) => self.call_session(&words, turn),
            NameSession(words) => self.name_session(&words, turn),
            Request { whom, attempt, secret } => self.request(&whom, &attempt, secret, turn),
            Award { whom, suit, amount, reason } => self.award(&whom, suit, amount, reason.as_deref(), turn),
            Injure { whom, cards, reason } => self.injure_all(&whom, cards, reason.as_deref(), turn),
            Heal { whom, cards, reason } => self.heal_all(&whom, cards, reason.as_deref(), turn),
            Npc { name, cards } => self.create(&name, Owner::Npc, cards, turn).map(drop),
            Edit { who, edit } => self.edit(self.find(&who, turn)?, edit, turn),
        }
    }
}
