//! Keeping each call, contest and flip in the scene where it was made.

use std::{collections::HashSet, mem};

use itertools::Itertools;

use super::{Call, Campaign, CharacterId, Contest, Event, Flip, Outcome, Owner, Play, TableView};
use crate::{
    ids::{PromptId, Seat},
    referee::{HasScenes, Scene},
};

pub(super) fn is_closed(scene: Option<Scene>) -> bool {
    scene.is_some_and(|scene| scene.is_closed)
}

impl HasScenes<TableView> for Campaign {
    fn scene_view(&self, scene: Scene) -> TableView {
        self.public_view(Some(scene))
    }

    fn scene_of(&self, prompt: PromptId) -> Option<Scene> {
        self.scenes.get(&prompt).copied()
    }
}

impl Campaign {
    /// Notes that a prompt is in this move's scene.
    pub(super) fn place(&mut self, prompt: PromptId, turn: &Play) {
        self.scenes.extend(turn.scene.map(|scene| (prompt, scene)));
    }

    /// Whether the people in `scene` may know of the prompt.
    pub(super) fn is_seen_from(&self, prompt: PromptId, scene: Option<Scene>) -> bool {
        let own = self.scene_of(prompt);
        !is_closed(own) || own == scene
    }

    /// Reports a change to a sheet where it was made. Anyone can look at a player's deck, so its cards stay checkable.
    pub(super) fn tell_in_scene(&self, id: CharacterId, event: Event, turn: &mut Play) -> Outcome {
        let sheet = &self.character(id)?.sheet;
        if sheet.owner == Owner::Npc {
            turn.whisper(self.staff(), event);
            return Ok(());
        }
        let changes_cards = !matches!(event, Event::Noted { .. } | Event::Equipped { .. });
        turn.announce_in(turn.scene, event);
        if changes_cards && is_closed(turn.scene) {
            turn.announce(Event::DeckChanged { id, cards: sheet.cards() });
        }
        Ok(())
    }

    /// Whoever takes a seat was not in its closed scenes, so nothing that is open there may come with it.
    pub(super) fn admit_successor(&mut self, seat: Seat, turn: &mut Play) {
        if let Ok(player) = self.player_mut(seat) {
            player.intent = None;
        }
        let sheets = self.characters.iter().map(|character| &character.sheet);
        let inherited = sheets.filter(|sheet| self.controls(Some(seat), sheet)).map(|sheet| sheet.id).collect_vec();
        self.leave_closed_scenes(&inherited, seat, turn);
        self.tally_groups(turn);
    }

    /// Ends the calls, contests and flips that these characters have in closed scenes, unheard by their new player.
    pub(super) fn leave_closed_scenes(&mut self, ids: &[CharacterId], newcomer: Seat, turn: &mut Play) {
        self.leave_closed_rounds(ids);
        let is_theirs = |flip: &Flip| ids.contains(&flip.who.id);
        let must_end = |call: &Call| {
            is_closed(self.scenes.get(&call.prompt).copied())
                && (ids.contains(&call.to.id) || call.challenge.as_ref().is_some_and(is_theirs))
        };
        let (withdrawn, open): (Vec<Call>, _) = mem::take(&mut self.calls).into_iter().partition(must_end);
        self.calls = open;
        for call in withdrawn {
            self.close_flips_of(call.prompt);
            if call.secret {
                turn.whisper(self.staff().filter(|&seat| seat != newcomer), Event::Withdrawn { call });
            } else {
                turn.announce_in(self.scene_of(call.prompt), Event::Withdrawn { call });
            }
        }

        let must_end =
            |contest: &Contest| is_closed(self.scenes.get(&contest.id).copied()) && contest.flips.iter().any(is_theirs);
        let (settled, open): (Vec<Contest>, _) = mem::take(&mut self.contests).into_iter().partition(must_end);
        self.contests = open;
        for contest in settled {
            self.settle(contest, turn);
        }

        let flippers = self.flips().filter(|flip| flip.closed && is_theirs(flip)).map(|flip| flip.who.id);
        for id in flippers.collect_vec() {
            if let Ok(character) = self.character_mut(id) {
                character.latest = None;
            }
        }
    }

    /// Before a move and not after it, since the posts of a move are drawn from the state that it leaves.
    pub(super) fn forget_what_is_closed(&mut self) {
        if self.scenes.is_empty() && self.groups.is_empty() {
            return;
        }
        let of_flips = self.flips().flat_map(|flip| [Some(flip.prompt), flip.group]);
        let of_calls = self.calls.iter().flat_map(|call| [Some(call.prompt), call.group]);
        let others = self.contests.iter().map(|it| it.id).chain(self.open_scenes.iter().map(|it| it.id));
        let open: HashSet<_> = of_flips.chain(of_calls).flatten().chain(others).collect();
        self.scenes.retain(|prompt, _| open.contains(prompt));
        self.groups.retain(|group| open.contains(&group.id));
    }
}
