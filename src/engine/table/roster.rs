//! Which people are in which seats.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{Error, Person},
    ids::{Seat, UserId},
    language::{Language, phrase},
    posts::{Holder, Spans, say},
    referee::share_a_word,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MemberStatus {
    Seated,
    Left,
    /// Left before play began, having seen no card.
    Withdrew,
    /// Named when the table was opened.
    Invited,
    /// Asked by the host to take over a seat.
    Offered,
    /// Has asked for a seat at a closed table.
    Asking,
    Automa,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// `None` for the automa, and for someone who asked to be forgotten.
    pub user: Option<UserId>,
    pub name: String,
    pub seat: Option<Seat>,
    pub standing: MemberStatus,
}

/// A table's members in order of arrival, so the last to have sat in a seat gives it its name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster(pub Vec<Member>);

impl Roster {
    pub fn find(&self, user: UserId, standing: MemberStatus) -> Option<&Member> {
        self.0.iter().find(|member| member.user == Some(user) && member.standing == standing)
    }

    pub fn name_of(&self, user: UserId) -> Spans {
        let member = self.0.iter().rfind(|member| member.user == Some(user));
        member.map_or_else(|| say!("stand-in-former-player"), |member| Spans::player(&member.name, user))
    }

    pub fn offered_to(&self, user: UserId) -> Option<Seat> {
        self.find(user, MemberStatus::Offered)?.seat
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.find(user, MemberStatus::Seated)?.seat
    }

    pub fn user_in(&self, seat: Seat) -> Option<UserId> {
        self.seated().find(|(each, _)| *each == seat).map(|(_, user)| user)
    }

    /// The users in these seats, except one.
    pub fn others_in(&self, seats: &[Seat], except: UserId) -> Vec<UserId> {
        self.seated().filter(|(seat, user)| seats.contains(seat) && *user != except).map(|(_, user)| user).collect()
    }

    pub fn seated(&self) -> impl Iterator<Item = (Seat, UserId)> {
        self.with(MemberStatus::Seated).filter_map(|member| member.seat.zip(member.user))
    }

    /// Lists the users who have a seat in this roster, and none in `later`.
    pub fn unseated_in(&self, later: &Self) -> Vec<UserId> {
        self.seated().map(|(_, user)| user).filter(|&user| later.seat_of(user).is_none()).collect()
    }

    pub fn with(&self, standing: MemberStatus) -> impl Iterator<Item = &Member> {
        self.0.iter().filter(move |member| member.standing == standing)
    }

    pub fn is_automa(&self, seat: Seat) -> bool {
        self.with(MemberStatus::Automa).any(|member| member.seat == Some(seat))
    }

    pub fn holders(&self) -> Vec<Holder> {
        let holder = |member: &Member| {
            let user = if member.standing == MemberStatus::Seated { member.user } else { None };
            Some(Holder { seat: member.seat?, name: member.name.clone(), user })
        };
        let newest_first = self.0.iter().rev().filter(|member| member.standing != MemberStatus::Offered);
        let mut holders: Vec<Holder> = newest_first.filter_map(holder).collect();
        holders.sort_by_key(|holder| holder.seat);
        holders.dedup_by_key(|holder| holder.seat);
        holders
    }

    /// Who gives the seat its name.
    pub fn last_in(&self, seat: Seat) -> Option<&Member> {
        self.0.iter().rfind(|member| member.seat == Some(seat) && member.standing != MemberStatus::Offered)
    }

    pub fn invited(&self) -> Vec<UserId> {
        self.with(MemberStatus::Invited).filter_map(|member| member.user).collect()
    }

    pub fn add(&mut self, person: &Person, seat: Option<Seat>, standing: MemberStatus) {
        self.0.push(Member { user: Some(person.user), name: person.name.clone(), seat, standing });
    }

    /// Someone who has seen one seat's cards may never hold another.
    pub fn held_another(&self, user: UserId, seat: Seat) -> bool {
        let held = [MemberStatus::Seated, MemberStatus::Left].map(|standing| self.find(user, standing));
        held.into_iter().flatten().any(|member| member.seat != Some(seat))
    }

    pub fn sit(&mut self, person: &Person, seat: Seat) -> Result<(), Error> {
        if self.held_another(person.user, seat) {
            return Err(Error::refuse(match self.empty_seat_of(person.user) {
                Some(_) => say!("refused-own-seat-waits"),
                None => say!("refused-second-seat"),
            }));
        }
        self.vacate(seat);
        self.0
            .retain(|member| member.user != Some(person.user) && (member.user.is_some() || member.seat != Some(seat)));
        self.withdraw_offers(seat);
        self.add(person, Some(seat), MemberStatus::Seated);
        Ok(())
    }

    pub fn seat_automa(&mut self, seat: Seat, names: &[String], language: Language) {
        self.vacate(seat);
        self.withdraw_offers(seat);
        let is_free = |name: &&String| self.0.iter().all(|member| !share_a_word(name, &member.name, language));
        let numbered = || phrase!("stand-in-automa", seat = seat.index() + 1).in_language(language);
        let name = names.iter().find(is_free).cloned().unwrap_or_else(numbered);
        self.0.push(Member { user: None, name, seat: Some(seat), standing: MemberStatus::Automa });
    }

    /// An automa that never played leaves no name behind.
    pub fn withdraw_automa(&mut self, seat: Seat) {
        self.0.retain(|member| member.standing != MemberStatus::Automa || member.seat != Some(seat));
    }

    pub fn vacate(&mut self, seat: Seat) {
        for member in self.0.iter_mut().filter(|member| member.seat == Some(seat)) {
            if matches!(member.standing, MemberStatus::Seated | MemberStatus::Automa) {
                member.standing = MemberStatus::Left;
            }
        }
    }

    pub fn former_seat_of(&self, user: UserId) -> Option<Seat> {
        self.find(user, MemberStatus::Left)?.seat
    }

    /// The seat that a user left, if nobody has it now.
    pub fn empty_seat_of(&self, user: UserId) -> Option<Seat> {
        let seat = self.former_seat_of(user)?;
        (self.user_in(seat).is_none() && !self.is_automa(seat)).then_some(seat)
    }

    pub fn withdraw(&mut self, user: UserId) {
        for member in self.0.iter_mut().filter(|member| member.user == Some(user)) {
            member.standing = MemberStatus::Withdrew;
        }
    }

    pub fn withdraw_offers(&mut self, seat: Seat) {
        self.0.retain(|member| member.standing != MemberStatus::Offered || member.seat != Some(seat));
    }

    /// Follows a change of nickname.
    pub fn rename(&mut self, person: &Person) {
        for member in self.0.iter_mut().filter(|member| member.user == Some(person.user)) {
            member.name.clone_from(&person.name);
        }
    }
}
