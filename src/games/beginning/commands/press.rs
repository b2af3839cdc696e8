//! What a button, a menu or a form asks for.

use itertools::Itertools;

use super::unreadable;
use crate::{
    cards::Card,
    discord::interaction::{Answer, ControlInput, Handled, Illustration, Interaction, unknown_control},
    engine::Error,
    games::beginning::{
        posts::{Act, Payment, Picked, View, forms, lists},
        rules,
        rules::{Beginning, CATEGORIES, Move, Refusal, Sheet, parse_traits, worth_keeping},
    },
    ids::Seat,
    posts::{Form, Input, Post, Present, Route, limits},
    referee::Picture,
};

enum Intent {
    Play(Move),
    Open(Form),
    Show(Post),
}

pub async fn press(interaction: &Interaction, route: &Route, act: Act, input: &ControlInput) -> Handled {
    // An entry's picture is part of its move. Any other goes with a story.
    let (picture, illustration) = match (&act, input.upload(Input::PICTURE)) {
        (Act::Entry, Some(upload)) => (Some(interaction.picture(upload).await?), Illustration::None),
        _ => (None, interaction.illustration(input).await?),
    };
    let intent = match plain_move(&act, input, picture, illustration.story(input.field(forms::STORY)))? {
        Some(chosen) => Intent::Play(chosen),
        None => {
            let seed = interaction.request.id.0.cast_unsigned();
            let read =
                |view: &View| intent(&act, input, seed, view).map_err(|why| Beginning::explain(&why, view).into());
            interaction.look::<Beginning, _>(route, read).await?
        }
    };
    match intent {
        Intent::Play(chosen) => interaction.play_illustrated::<Beginning>(route, chosen, &illustration).await,
        Intent::Open(form) => Ok(Answer::Form(form)),
        Intent::Show(post) => Ok(Answer::private(post)),
    }
}

/// The move, where the press alone says what it is.
fn plain_move(
    act: &Act,
    input: &ControlInput,
    picture: Option<Picture>,
    story: Option<String>,
) -> Result<Option<Move>, Error> {
    let field = |name: &str| input.field(name).unwrap_or_default();
    let pick = || input.picks().first().ok_or_else(unknown_control);
    Ok(Some(match *act {
        Act::Join => Move::Join,
        Act::Automa(seat) => Move::SeatAutoma { seat: Some(seat) },
        Act::FillSeats => Move::FillSeats,
        Act::PlayAlone => Move::PlayAlone,
        Act::Brisk(brisk) => Move::SetBrisk(brisk),
        Act::HandOverScenes(handed) => Move::HandOverScenes(handed),
        Act::Confirm => Move::Confirm,
        Act::Bank => Move::Bank,
        Act::Draw => Move::Draw,
        Act::LockBest => Move::Lock { cards: Vec::new() },
        Act::KeepNone => Move::Keep { cards: Vec::new() },
        Act::Skip => Move::Skip,
        Act::Give(to) => Move::Give { to },
        Act::OfferDraw => Move::Exchange(rules::Exchange::Draw),
        Act::OfferBank => Move::Exchange(rules::Exchange::Bank),
        Act::OfferDecline => Move::Exchange(rules::Exchange::Decline),
        Act::OfferSwap => Move::Exchange(rules::Exchange::Swap(pick()?.parse().map_err(unreadable)?)),
        Act::Forfeit => Move::Fold { forfeit: Some(pick()?.parse().map_err(unreadable)?) },
        Act::Twilight => Move::CallTwilight,
        _ if !input.is_form() => return Ok(None),
        Act::Entry => Move::Inspire { text: input.field(forms::TEXT), picture },
        Act::Sheet => {
            let lists = CATEGORIES.map(|suit| field(&forms::list_name(suit)));
            Move::WriteSheet(Sheet::from_lists(&field(forms::NAME), lists.each_ref().map(String::as_str)))
        }
        Act::Expand(suit) => Move::Expand { suit, text: field(forms::TEXT), story },
        Act::Scene(first) => match input.picked(forms::FIRST) {
            Some([picked]) => Move::SetScene { first: Seat(picked.parse().map_err(|_| unknown_control())?), story },
            _ => Move::SetScene { first, story },
        },
        Act::Bid(raise, ref picked) => match input.picked(forms::TRAITS) {
            Some(ticked) => Move::Bid { raise, traits: parse_traits(&ticked.join(" ")).map_err(unreadable)?, story },
            None => Move::Bid { raise, traits: picked.0.clone(), story },
        },
        Act::Tell => Move::Narrate { story },
        Act::AddTo(turn, about) => Move::AddTo { turn, about, story: field(forms::STORY) },
        _ => return Err(unknown_control()),
    }))
}

/// `seed` differs from press to press.
fn intent(act: &Act, input: &ControlInput, seed: u64, view: &View) -> Result<Intent, Refusal> {
    if let Act::Icons(page) = *act {
        return Ok(Intent::Show(lists::icons(view, page)));
    }
    let (seat, secrets) = view.mine.ok_or(Refusal::NotSeated)?;
    let has_told = view.table.has_told(seat);
    Ok(match *act {
        Act::Scene(first) if has_told => Intent::Play(Move::SetScene { first, story: None }),
        Act::Bid(raise, ref picked) if has_told => {
            Intent::Play(Move::Bid { raise, traits: picked.0.clone(), story: None })
        }
        Act::Lock => Intent::Play(Move::Lock { cards: cards_at(&secrets.hand, input)? }),
        Act::Keep => Intent::Play(Move::Keep { cards: cards_at(&secrets.hand, input)? }),
        Act::KeepBest => Intent::Play(Move::Keep { cards: worth_keeping(&secrets.hand) }),
        Act::Entry => Intent::Open(forms::entry(view, seat)?),
        Act::Sheet => Intent::Open(forms::sheet(view, seat)?),
        Act::Surprise => Intent::Open(forms::sheet_from(view, seat, &Sheet::draft(seat, seed))?),
        Act::Expand(suit) => Intent::Open(forms::expand(view, seat, suit)?),
        Act::Scene(first) => Intent::Open(forms::setting(view, seat, first)?),
        Act::Bid(raise, ref picked) => Intent::Open(forms::bid(view, seat, raise, picked.clone())?),
        Act::Pay(Payment { raise, page, picked: ref earlier }) => {
            let (terms, latest) = (view.table.terms(seat)?, parse_traits(&input.picks().join(" "))?);
            let picked = Picked(earlier.0.iter().copied().chain(latest).unique().collect());
            let may_go_on = terms.reserve.len() > limits::CHOICES && picked.0.len() < Picked::MAX;
            match forms::bid(view, seat, raise, picked.clone()) {
                Err(Refusal::WrongPayment { .. }) if may_go_on => {
                    Intent::Show(lists::payments(view, &terms, page, &picked))
                }
                Ok(_) if has_told => Intent::Play(Move::Bid { raise, traits: picked.0, story: None }),
                form => Intent::Open(form?),
            }
        }
        Act::Tell => Intent::Open(forms::tell(view, seat)?),
        Act::AddTo(turn, about) => Intent::Open(forms::add_to(view, seat, turn, about)?),
        Act::Payments(page, ref picked) => Intent::Show(lists::payments(view, &view.table.terms(seat)?, page, picked)),
        Act::Forfeits(page) => {
            let terms = view.table.terms(seat)?;
            match terms.forfeits()? {
                [only] => Intent::Play(Move::Fold { forfeit: Some(only.id) }),
                _ => Intent::Show(lists::forfeits(view, &terms, page)?),
            }
        }
        _ => Intent::Show(Beginning::hand(view)),
    })
}

/// A menu of cards gives their positions in the hand.
fn cards_at(hand: &[Card], input: &ControlInput) -> Result<Vec<Card>, Refusal> {
    let card = |position: &String| hand.get(position.parse::<usize>().ok()?).copied();
    input.picks().iter().map(card).collect::<Option<_>>().ok_or(Refusal::NotNow)
}
