//! What a button, a menu or a form asks for.

use itertools::Itertools;

use crate::{
    cards::Card,
    discord::interaction::{Answer, ControlInput, Handled, Illustration, Interaction, unknown_control},
    engine::Error,
    games::beginning::{
        posts::{Act, FormAct, MoveAct, PageAct, Picked, SeatAct, View, forms, lists},
        rules,
        rules::{Beginning, CATEGORIES, Move, PastLimit, Refusal, Sheet, Wordsmith, parse_traits, worth_keeping},
    },
    ids::Seat,
    posts::{Form, Input, Post, Present, Route, limits},
};

/// What a press turns out to mean, once the table has been looked at.
enum Intent {
    Play(Move),
    Open(Form),
    Show(Post),
}

pub async fn press(interaction: &Interaction, route: &Route, act: Act, input: &ControlInput) -> Handled {
    match act {
        Act::Move(act) => interaction.play::<Beginning>(route, plain_move(&act, input)?).await,
        Act::Form(act) if input.is_form() => submit_form(interaction, route, act, input).await,
        Act::Form(act) => carry_out(interaction, route, |view| open_form(&act, view)).await,
        Act::Seat(act) => {
            let seed = interaction.request.id.0.cast_unsigned();
            carry_out(interaction, route, |view| seat_intent(&act, input, seed, view)).await
        }
        Act::Page(act) => carry_out(interaction, route, |view| page(&act, view).map(Intent::Show)).await,
    }
}

async fn carry_out(
    interaction: &Interaction,
    route: &Route,
    intent: impl Fn(&View) -> Result<Intent, Refusal> + Send + Sync,
) -> Handled {
    let read = |view: &View| intent(view).map_err(|why| Beginning::explain(&why, view).into());
    match interaction.look::<Beginning, _>(route, read).await? {
        Intent::Play(chosen) => interaction.play::<Beginning>(route, chosen).await,
        Intent::Open(form) => Ok(Answer::Form(form)),
        Intent::Show(post) => Ok(Answer::private(post)),
    }
}

fn plain_move(act: &MoveAct, input: &ControlInput) -> Result<Move, Error> {
    let pick = || input.picks().first().ok_or_else(unknown_control);
    Ok(match *act {
        MoveAct::Join => Move::Join,
        MoveAct::Automa(seat) => Move::SeatAutoma { seat: Some(seat) },
        MoveAct::FillSeats => Move::FillSeats,
        MoveAct::PlayAlone => Move::PlayAlone,
        MoveAct::Brisk(brisk) => Move::SetBrisk(brisk.into()),
        MoveAct::HandOverScenes(handed) => Move::HandOverScenes(handed.into()),
        MoveAct::Confirm => Move::Confirm,
        MoveAct::Bank => Move::Bank,
        MoveAct::Draw => Move::Draw,
        MoveAct::LockBest => Move::Lock { cards: Vec::new() },
        MoveAct::KeepNone => Move::Keep { cards: Vec::new() },
        MoveAct::Skip => Move::Skip,
        MoveAct::Give(to) => Move::Give { to },
        MoveAct::OfferDraw => Move::Exchange(rules::Exchange::Draw),
        MoveAct::OfferBank => Move::Exchange(rules::Exchange::Bank),
        MoveAct::OfferDecline => Move::Exchange(rules::Exchange::Decline),
        MoveAct::OfferSwap => Move::Exchange(rules::Exchange::Swap(pick()?.parse().map_err(Error::refuse)?)),
        MoveAct::Forfeit => Move::Fold { forfeit: Some(pick()?.parse().map_err(Error::refuse)?) },
        MoveAct::Twilight => Move::CallTwilight,
        MoveAct::JoinAsNarrator => Move::JoinAsNarrator,
        MoveAct::DismissNarrator => Move::DismissNarrator,
        MoveAct::PlayOut => Move::PlayOut,
        MoveAct::WithdrawAnswer => Move::WithdrawAnswer,
    })
}

async fn submit_form(interaction: &Interaction, route: &Route, act: FormAct, input: &ControlInput) -> Handled {
    // An entry's picture is part of its move. Any other picture goes with a story.
    let (picture, illustration) = match (&act, input.upload(Input::PICTURE)) {
        (FormAct::Entry, Some(upload)) => (Some(interaction.picture(upload).await?), Illustration::None),
        _ => (None, interaction.illustration(input).await?),
    };
    let story = illustration.story(input.field(forms::STORY));
    let field = |name: &str| input.field(name).unwrap_or_default();
    let chosen = match act {
        FormAct::Entry => Move::Inspire { text: input.field(forms::TEXT), picture },
        FormAct::Sheet => {
            let lists = CATEGORIES.map(|suit| field(forms::list_name(suit)));
            Move::WriteSheet(Sheet::from_lists(&field(forms::NAME), lists.each_ref().map(String::as_str)))
        }
        FormAct::Expand(suit) => Move::Expand { suit, text: field(forms::TEXT), story },
        FormAct::Scene(_) => {
            let first = input.picked(forms::FIRST).and_then(|picked| picked.first()?.parse().ok());
            Move::SetScene { first: Seat(first.ok_or_else(unknown_control)?), story }
        }
        FormAct::Bid { size, picked } => {
            let traits = match input.picked(forms::TRAITS) {
                Some(ticked) => parse_traits(&ticked.join(" ")).map_err(Error::refuse)?,
                None => picked.0,
            };
            Move::Bid { raise: size.into(), traits, story }
        }
        FormAct::Answer => {
            let limit = input.picked(forms::LIMIT).and_then(|picked| picked.first()?.parse().ok());
            let folds = input.picked(forms::PAST_LIMIT).is_some_and(|picked| picked.iter().any(|it| it == forms::FOLD));
            let past_limit = if folds { PastLimit::Fold } else { PastLimit::Ask };
            Move::AnswerAhead { limit: limit.ok_or_else(unknown_control)?, past_limit, story }
        }
        FormAct::Tell => Move::Narrate { story },
        FormAct::AddTo { turn, about } => Move::AddTo { turn, about, story: field(forms::STORY) },
    };
    interaction.play_illustrated::<Beginning>(route, chosen, &illustration).await
}

/// A player who has already told the story of a scene or a bid needs no form for it.
fn open_form(act: &FormAct, view: &View) -> Result<Intent, Refusal> {
    let (seat, _) = view.mine.ok_or(Refusal::NotSeated)?;
    let has_told = view.table.has_told(seat);
    Ok(match *act {
        FormAct::Entry => Intent::Open(forms::entry(view, seat)?),
        FormAct::Sheet => Intent::Open(forms::sheet(view, seat)?),
        FormAct::Expand(suit) => Intent::Open(forms::expand(view, seat, suit)?),
        FormAct::Scene(first) if has_told => Intent::Play(Move::SetScene { first, story: None }),
        FormAct::Scene(first) => Intent::Open(forms::setting(view, seat, first)?),
        FormAct::Bid { size, ref picked } if has_told => {
            Intent::Play(Move::Bid { raise: size.into(), traits: picked.0.clone(), story: None })
        }
        FormAct::Bid { size, ref picked } => Intent::Open(forms::bid(view, seat, size.into(), picked.clone())?),
        FormAct::Answer => Intent::Open(forms::answer(view, seat)?),
        FormAct::Tell => Intent::Open(forms::tell(view, seat)?),
        FormAct::AddTo { turn, about } => Intent::Open(forms::add_to(view, seat, turn, about)?),
    })
}

/// `seed` differs from press to press.
fn seat_intent(act: &SeatAct, input: &ControlInput, seed: u64, view: &View) -> Result<Intent, Refusal> {
    let (seat, secrets) = view.mine.ok_or(Refusal::NotSeated)?;
    Ok(match *act {
        SeatAct::Lock => Intent::Play(Move::Lock { cards: cards_at(&secrets.hand, input)? }),
        SeatAct::Keep => Intent::Play(Move::Keep { cards: cards_at(&secrets.hand, input)? }),
        SeatAct::KeepBest => Intent::Play(Move::Keep { cards: worth_keeping(&secrets.hand) }),
        SeatAct::Surprise => {
            let read = &|text| view.names.raw(text).into();
            let draft = Wordsmith { board: view.table, language: view.names.language, read }.draft(seat, seed);
            Intent::Open(forms::sheet_from(view, seat, &draft)?)
        }
        SeatAct::Pay { size, page, picked: ref earlier } => {
            let raise = size.into();
            let terms = view.table.terms(seat)?;
            let latest = parse_traits(&input.picks().join(" "))?;
            let picked = Picked(earlier.0.iter().copied().chain(latest).unique().collect());
            let may_go_on = terms.reserve.len() > limits::CHOICES && picked.0.len() < Picked::MAX;
            match forms::bid(view, seat, raise, picked.clone()) {
                Err(Refusal::WrongPayment { .. }) if may_go_on => {
                    Intent::Show(lists::payments(view, &terms, page, &picked))
                }
                Ok(_) if view.table.has_told(seat) => Intent::Play(Move::Bid { raise, traits: picked.0, story: None }),
                form => Intent::Open(form?),
            }
        }
        SeatAct::Forfeits(page) => {
            let terms = view.table.terms(seat)?;
            match terms.forfeits()? {
                [only] => Intent::Play(Move::Fold { forfeit: Some(only.id) }),
                _ => Intent::Show(lists::forfeits(view, &terms, page)?),
            }
        }
    })
}

fn page(act: &PageAct, view: &View) -> Result<Post, Refusal> {
    let seat = view.mine.map(|(seat, _)| seat).ok_or(Refusal::NotSeated);
    match *act {
        PageAct::Icons(page) => Ok(lists::icons(view, page)),
        PageAct::Hand => seat.map(|_| Beginning::hand(view)),
        PageAct::Payments { page, ref picked } => Ok(lists::payments(view, &view.table.terms(seat?)?, page, picked)),
    }
}

/// A menu of cards gives their positions in the hand.
fn cards_at(hand: &[Card], input: &ControlInput) -> Result<Vec<Card>, Refusal> {
    let card = |position: &String| hand.get(position.parse::<usize>().ok()?).copied();
    input.picks().iter().map(card).collect::<Option<_>>().ok_or(Refusal::NotNow)
}
