//! What may be seen of a campaign.

use super::{
    Call, Campaign, CharacterId, Contest, Duel, Face, Flip, Group, Named, OpenScene, Owner, SessionHeading, Sheet,
    Tracker,
};
use crate::{
    cards::Card,
    games::gods::rules as gods,
    ids::{PromptId, Seat, TextId},
    referee::Scene,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableView {
    pub name: Option<TextId>,
    pub gm: Option<Seat>,
    /// The GM and the assistants.
    pub staff: Vec<Seat>,
    pub heading: SessionHeading,
    pub session: u32,
    /// When the session ends by itself, in Unix seconds. It is `None` if a GM ends the sessions.
    pub session_ends_at: Option<i64>,
    /// Every character but the NPCs, oldest first.
    pub party: Vec<Sheet>,
    /// The NPCs that have appeared.
    pub npcs: Vec<Named>,
    /// The face of each character that has any, including those NPCs.
    pub faces: Vec<(CharacterId, Face)>,
    /// When each character was made, if that is known.
    pub births: Vec<(CharacterId, Option<u64>)>,
    /// By seat, the character that each player is playing.
    pub playing: Vec<Option<CharacterId>>,
    /// Each character's latest flip. This and the next three fields hold nothing that is secret, or from another closed
    /// scene.
    pub flips: Vec<Flip>,
    pub calls: Vec<Call>,
    pub contests: Vec<OpenContest>,
    pub groups: Vec<Group>,
    /// What the gods are being asked.
    pub question: Option<gods::QuestionView>,
    /// The scenes that are open, but for those of other closed places.
    pub scenes: Vec<OpenScene>,
    pub duels: Vec<Duel>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenContest {
    pub contest: Contest,
    /// The characters who may yet turn the contest.
    pub contenders: Vec<CharacterId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatView {
    pub playing: Option<CharacterId>,
    /// Inherited from a God phase, and not yet made into a character.
    pub pool: Vec<Card>,
    /// The pools of the seat's characters whose decks can still be chosen again.
    pub pools: Vec<(CharacterId, Vec<Card>)>,
    /// This and the next two fields hold what concerns the seat's own characters, where not everyone can see it.
    pub secret_flips: Vec<Flip>,
    pub secret_calls: Vec<Call>,
    pub secret_contests: Vec<OpenContest>,
    /// The occasion of the seat's last flip.
    pub flipped_at: Option<u64>,
    /// Empty for all but the GM.
    pub npcs: Vec<Sheet>,
    /// The faces of the NPCs that have not appeared in the open, even if they are blank. This too is the GM's.
    pub unshown: Vec<(CharacterId, Face)>,
    /// For the GM, each scene's tracker with what is hidden.
    pub trackers: Vec<(PromptId, Tracker)>,
    /// The prompt of the GM's buttons, for the GM.
    pub screen: Option<PromptId>,
    /// The hand for a question to the gods, while it takes bids.
    pub fresh: gods::SeatView,
}

impl Campaign {
    pub(super) fn public_view(&self, scene: Option<Scene>) -> TableView {
        let sheets = || self.characters.iter().map(|character| &character.sheet);
        let known = || self.characters.iter().filter(|character| character.is_known_in(scene));
        let is_seen = |prompt| self.is_seen_from(prompt, scene);
        let flips = self.flips();
        TableView {
            name: self.name,
            gm: self.gm(),
            staff: self.staff().collect(),
            heading: self.heading,
            question: self.council.as_ref().and_then(|council| council.question()),
            session: self.session(),
            session_ends_at: self.session_ends_at(),
            party: sheets().filter(|sheet| sheet.owner != Owner::Npc).cloned().collect(),
            npcs: known().map(|each| &each.sheet).filter(|sheet| sheet.owner == Owner::Npc).map(Sheet::named).collect(),
            faces: known().filter(|each| !each.face.is_blank()).map(|each| (each.sheet.id, each.face)).collect(),
            births: self.characters.iter().map(|each| (each.sheet.id, each.birth)).collect(),
            playing: self.players.iter().map(|player| player.playing).collect(),
            flips: flips.filter(|flip| !flip.secret && is_seen(flip.prompt)).cloned().collect(),
            calls: self.calls.iter().filter(|call| !call.secret && is_seen(call.prompt)).cloned().collect(),
            contests: self
                .contests
                .iter()
                .filter(|contest| is_seen(contest.id))
                .map(|contest| self.open(contest))
                .collect(),
            scenes: self
                .open_scenes
                .iter()
                .filter(|scene| is_seen(scene.id))
                .map(|scene| OpenScene { tracker: scene.tracker.in_public(), ..scene.clone() })
                .collect(),
            duels: self.duels.clone(),
            groups: self.groups.iter().filter(|group| is_seen(group.id)).cloned().collect(),
        }
    }

    fn open(&self, contest: &Contest) -> OpenContest {
        OpenContest { contest: contest.clone(), contenders: self.contenders(contest).map(|flip| flip.who.id).collect() }
    }

    pub(super) fn private_view(&self, seat: Seat) -> SeatView {
        let Some(player) = self.players.get(seat.index()) else { return SeatView::default() };
        let is_staff = self.is_staff(Some(seat));
        let controlled =
            || self.characters.iter().filter(move |each| is_staff || each.sheet.owner == Owner::Player(seat));
        let plays = |id| self.character(id).is_ok_and(|character| self.plays(Some(seat), &character.sheet));
        let is_hidden = |prompt| !self.is_seen_from(prompt, None);
        let calls = self.calls.iter().filter(|call| (call.secret || is_hidden(call.prompt)) && plays(call.to.id));
        let contests =
            self.contests.iter().filter(|it| is_hidden(it.id) && it.flips.iter().any(|flip| plays(flip.who.id)));
        // The GM has to judge an extra card wherever it was drawn.
        let is_known = |flip: &&Flip| flip.secret || (flip.closed && (plays(flip.who.id) || flip.at_stake().is_some()));
        let unfixed = controlled().filter(|character| !character.pool.is_empty());
        SeatView {
            playing: player.playing,
            screen: is_staff.then_some(self.screen),
            pool: player.pool.clone(),
            fresh: self.council.as_ref().map(|council| council.hand(seat)).unwrap_or_default(),
            pools: unfixed.map(|character| (character.sheet.id, character.pool.clone())).collect(),
            secret_flips: controlled().filter_map(|character| character.flip()).filter(is_known).cloned().collect(),
            secret_calls: calls.cloned().collect(),
            secret_contests: contests.map(|contest| self.open(contest)).collect(),
            unshown: controlled()
                .filter(|each| each.unshown.is_some())
                .map(|each| (each.sheet.id, each.face))
                .collect(),
            trackers: self.trackers().filter(|_| is_staff).map(|(scene, tracker)| (scene, tracker.clone())).collect(),
            flipped_at: player.flipped.map(|(_, occasion)| occasion),
            npcs: controlled().map(|each| &each.sheet).filter(|sheet| sheet.owner == Owner::Npc).cloned().collect(),
        }
    }
}
