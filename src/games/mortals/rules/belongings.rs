//! What a character carries: a short list that its player and the GM keep.

use super::{Campaign, Event, Outcome, Play, Refusal, Who};
use crate::{ids::TextId, referee::TextKind, typed::named};

pub const MAX_BELONGINGS: usize = 12;

/// Makes a list of these items, without the blank ones. An item that says what an `old` one does keeps its text.
pub(super) fn relist(old: &[TextId], items: &[String], turn: &mut Play) -> Result<Vec<TextId>, Refusal> {
    let mut unmatched = old.to_vec();
    let mut list = Vec::new();
    for item in items {
        let tidied = TextKind::Note.tidy(item);
        let is_same = |&old: &TextId| tidied.as_ref().is_ok_and(|new| named(new) == named(turn.read(old)));
        match unmatched.iter().position(is_same) {
            Some(at) => list.push(unmatched.remove(at)),
            None => list.extend(turn.write_optional(TextKind::Note, Some(item))?),
        }
        if list.len() > MAX_BELONGINGS {
            return Err(Refusal::TooManyBelongings);
        }
    }
    Ok(list)
}

impl Campaign {
    pub(super) fn equip(&mut self, who: &Who, items: &[String], turn: &mut Play) -> Outcome {
        let sheet = &mut self.character_mut(self.controlled(who, turn)?)?.sheet;
        let after = relist(&sheet.belongings, items, turn)?;
        if after == sheet.belongings {
            return Err(Refusal::NoChange);
        }
        let gained = after.iter().copied().filter(|item| !sheet.belongings.contains(item)).collect();
        let lost = sheet.belongings.iter().copied().filter(|item| !after.contains(item)).collect();
        sheet.belongings = after;
        let who = sheet.named();
        self.tell_in_scene(who.id, Event::Equipped { who, gained, lost }, turn)
    }
}
