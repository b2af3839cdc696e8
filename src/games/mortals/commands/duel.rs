//! Contests between personal characters. All of one is said in answers to its two players, so the bot need not be there.

use super::whose;
use crate::{
    discord::interaction::{Answer, ControlInput, Handled, Interaction},
    engine::{Error, Kind, Target},
    games::mortals::{
        posts::{
            DuelAct,
            duel::{self, Side},
        },
        rules::{Attempt, Campaign, DuelKey, DuelMove, DuelResult, Move, Who},
    },
    ids::{TableId, UserId},
    posts::{Post, Reply, Route, Spans, say},
};

/// A contest as it stands, with the players whom it waits for.
struct Shown {
    post: Post,
    awaited: Vec<UserId>,
    is_over: bool,
}

/// Whether a move at this target is a personal character's, be it one that is yet to be dealt.
pub async fn is_personal(interaction: &Interaction, target: &Target) -> Result<bool, Error> {
    let tables = interaction.engine().tables();
    match tables.meant_by(&interaction.request, Kind::of::<Campaign>(), target).await? {
        Some(table) => Ok(tables.place_of(table).await?.is_none()),
        None => Ok(true),
    }
}

/// `mention` names the `rival`. A contest that the two have open is shown again, since its cards have been seen.
pub async fn challenge(
    interaction: &Interaction,
    rival: UserId,
    mention: String,
    who: Who,
    attempt: Attempt,
) -> Handled {
    let request = &interaction.request;
    if rival == request.person.user {
        return Err(Error::refuse(say!("mortals-refused-own-opponent")));
    } else if request.origin.guild.is_none() && request.origin.bot_is_here {
        return Err(Error::refuse(say!("mortals-refused-duel-unseen")));
    }
    if let Some(side) = sides_of(interaction, request.person.user).await?.iter().find(|side| side.rival == Some(rival))
    {
        let Shown { post, is_over, .. } = show(interaction, side).await?;
        let lead = if is_over { say!("mortals-duel-earlier-over") } else { say!("mortals-duel-earlier-open") };
        return Ok(public(Post::text(lead).followed_by(post)));
    }
    flip(interaction, None, mention, who, attempt).await
}

pub async fn press(interaction: &Interaction, route: &Route, act: DuelAct, input: &ControlInput) -> Handled {
    match act {
        DuelAct::Duel(key) => {
            let side = side_at(interaction, route.table, key).await?.ok_or_else(over)?;
            Ok(Answer::Apart(show(interaction, &side).await?.post))
        }
        DuelAct::Meet(key, suit) => {
            let challenge = unanswered(interaction, route.table, key).await?;
            let cards = input.pick().unwrap_or(challenge.cards());
            let attempt = Attempt { suit: suit.unwrap_or(challenge.duel.flip.suit), cards: Some(cards), purpose: None };
            flip(interaction, Some(key), challenge.mention.ok_or_else(over)?, Who::Mine, attempt).await
        }
        DuelAct::Refuse(key) => {
            let challenge = unanswered(interaction, route.table, key).await?;
            end(interaction, &[(&challenge, DuelResult::Void)]).await?;
            Ok(public(duel::declined(&challenge, interaction.request.person.user)))
        }
        DuelAct::LetStand(key) => interaction.play::<Campaign>(route, Move::Duel(DuelMove::Stand(key))).await,
    }
}

/// Adds to the answer of any move how each contest that it changed now stands.
pub async fn follow_up(interaction: &Interaction, mut answer: Answer) -> Answer {
    let Answer::Reply(Reply::Public(post), backup) = &mut answer else { return answer };
    if !post.routes().any(|route| matches!(route.action(), Some(DuelAct::Duel(_)))) {
        return answer;
    }
    // The move is made, so its answer must go out. Should this fail, the answer keeps its buttons to the contests.
    let completing = async {
        let (whole, awaited) = complete(interaction, post.clone()).await?;
        *post = whole;
        let others = awaited.into_iter().filter(|&user| user != interaction.request.person.user).collect();
        match backup {
            Some(backup) => interaction.engine().redirect_pings(backup, others, interaction.request.now).await,
            None => Ok(()),
        }
    };
    Box::pin(completing).await.inspect_err(Error::log).ok();
    answer
}

async fn complete(interaction: &Interaction, mut post: Post) -> Result<(Post, Vec<UserId>), Error> {
    let occasion = interaction.request.id.0.cast_unsigned();
    let mut awaited = Vec::new();
    for (table, key) in duel::take_ways_on(&mut post) {
        let Some(side) = side_at(interaction, table, key).await? else { continue };
        let shown = show(interaction, &side).await?;
        // A flip for something else is no news of a contest, unless it ends it.
        if shown.is_over || side.is_open || side.duel.stood_at == Some(occasion) {
            post = post.followed_by(shown.post);
            awaited.extend(shown.awaited);
        }
    }
    Ok((post, awaited))
}

/// Reads the other side, and ends the contest if it waits for nobody.
async fn show(interaction: &Interaction, own: &Side) -> Result<Shown, Error> {
    let other = match own.rival {
        Some(rival) => sides_of(interaction, rival).await?.into_iter().find(|side| side.duel.key == own.duel.key),
        None => None,
    };
    let Some(other) = &other else {
        if let Some(rival) = own.rival.filter(|_| own.duel.is_challenge) {
            return Ok(Shown { post: duel::challenge(own, rival), awaited: vec![rival], is_over: false });
        }
        end(interaction, &[(own, DuelResult::Void)]).await?;
        return Ok(Shown { post: Post::text(say!("mortals-duel-lapsed")), awaited: Vec::new(), is_over: true });
    };
    let pairs = if own.duel.is_challenge { [(own, other), (other, own)] } else { [(other, own), (own, other)] };
    let contenders = pairs.iter().filter(|(side, rival)| side.duel.contends_with(&rival.duel));
    let contenders: Vec<&Side> = contenders.map(|&(side, _)| side).collect();
    if contenders.is_empty() {
        end(interaction, &pairs.map(|(side, rival)| (side, side.duel.result_against(&rival.duel)))).await?;
    }
    Ok(Shown {
        post: duel::standing(pairs.map(|(side, _)| side), &contenders),
        awaited: contenders.iter().filter_map(|side| side.player).collect(),
        is_over: contenders.is_empty(),
    })
}

async fn flip(
    interaction: &Interaction,
    answers: Option<DuelKey>,
    rival: String,
    who: Who,
    attempt: Attempt,
) -> Handled {
    let newcomer = interaction.request.person.name.clone();
    let chosen = Move::Duel(DuelMove::Flip { answers, rival, who, attempt, newcomer });
    interaction.play::<Campaign>(whose::personal(), chosen).await
}

async fn end(interaction: &Interaction, results: &[(&Side, DuelResult)]) -> Result<(), Error> {
    let ends = results.iter().map(|&(side, result)| (side.table, Move::Duel(DuelMove::End(side.duel.key, result))));
    interaction.engine().play_unasked::<Campaign>(ends.collect(), interaction.request.now).await
}

/// A challenge that waits for the caller.
async fn unanswered(interaction: &Interaction, table: TableId, key: DuelKey) -> Result<Side, Error> {
    let user = interaction.request.person.user;
    let challenge = side_at(interaction, table, key).await?.ok_or_else(over)?;
    let rival = challenge.rival.ok_or_else(over)?;
    if rival != user {
        return Err(Error::refuse(say!("mortals-refused-duel-not-yours", player = Spans::from(rival))));
    } else if sides_of(interaction, user).await?.iter().any(|side| side.duel.key == key) {
        return Err(Error::refuse(say!("mortals-refused-no-call")));
    }
    Ok(challenge)
}

async fn sides_of(interaction: &Interaction, user: UserId) -> Result<Vec<Side>, Error> {
    match interaction.engine().tables().personal_of(user).await? {
        Some(table) => sides_at(interaction, table).await,
        None => Ok(Vec::new()),
    }
}

async fn side_at(interaction: &Interaction, table: TableId, key: DuelKey) -> Result<Option<Side>, Error> {
    Ok(sides_at(interaction, table).await?.into_iter().find(|side| side.duel.key == key))
}

async fn sides_at(interaction: &Interaction, table: TableId) -> Result<Vec<Side>, Error> {
    let target = Target::Table(table);
    interaction.engine().look::<Campaign, _>(&interaction.request, &target, |view| Ok(Side::all(view))).await
}

fn public(post: Post) -> Answer {
    Answer::Reply(Reply::Public(post), None)
}

fn over() -> Error {
    Error::refuse(say!("mortals-refused-no-duel"))
}
