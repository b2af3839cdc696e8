use rand::{SeedableRng, rngs::ChaCha20Rng};

use crate::{
    games::mortals::{
        posts::{View, tests::show},
        rules::{
            Campaign, Event,
            tests::{ANN, BO, GM, campaign, council::random_move},
        },
    },
    language::Language,
    posts::{Post, Present, Reply},
    referee::seen_by,
};

/// All that one reader is shown of a move, and of the table after it.
fn shown(events: &[&Event], view: &View) -> Vec<Post> {
    let mut posts = Campaign::open_posts(view);
    posts.extend(Campaign::keyed_posts(view));
    posts.extend(events.iter().filter_map(|event| Campaign::recount(event, view)).map(Post::text));
    if view.mine.is_none() {
        posts.extend(Campaign::announce(events, view).into_iter().chain([Campaign::status(view)]));
    } else {
        posts.extend(Campaign::whisper(events, view).into_iter().chain([Campaign::hand(view)]));
        if let Reply::Private(post) | Reply::Public(post) = Campaign::reply(events, view) {
            posts.push(post);
        }
    }
    posts
}

#[test]
fn redealing_the_fresh_hands_and_bids_changes_nothing_that_others_see_and_all_fits_a_phone() {
    let mut bench = campaign(3);
    let mut rng = ChaCha20Rng::seed_from_u64(3);
    let mut hidden = 0;
    for _ in 0..150 {
        let (mover, chosen) = random_move(&bench.game, &mut rng);
        let Ok(notices) = bench.play(mover, chosen) else { continue };
        for reader in [None, Some(GM), Some(ANN), Some(BO)] {
            let twin = bench.game.redealt_for(reader);
            hidden += usize::from(twin != bench.game);
            let see = |game| show(game, &bench.texts, reader, |view| shown(&seen_by(&notices, reader), view));
            let posts = see(&bench.game);
            assert_eq!(see(&twin), posts);
            assert_eq!(posts.iter().find(|post| !post.fits(Language::ENGLISH)), None);
        }
    }
    assert!(hidden > 200, "too little was hidden for this to show anything");
}
