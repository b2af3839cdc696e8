//! Taking spans out, so that what is left closes up.

use std::mem;

use super::{Span, Spans};

/// The blank between two words. The wider is the greater.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Gap {
    breaks: usize,
    has_space: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    First,
    Last,
}

impl Spans {
    /// Keeps only the spans that `stays` accepts, however deep. Where one goes, the wider of its two gaps is left.
    pub fn retain(&mut self, stays: &mut impl FnMut(&mut Span) -> bool) {
        let mut runs = vec![Self::NONE];
        for mut span in mem::take(&mut self.0) {
            match runs.last_mut() {
                Some(run) if stays(&mut span) && span.retain_within(stays) => run.0.push(span),
                _ => runs.push(Self::NONE),
            }
        }
        let last = runs.len() - 1;
        let mut gap = Gap::default();
        for (place, mut run) in runs.into_iter().enumerate() {
            if place > 0 {
                gap = gap.max(run.take_gap(End::First));
            }
            if run.is_empty() {
                continue;
            }
            if !self.is_empty() {
                self.0.extend(gap.spans());
            }
            if place < last {
                gap = run.take_gap(End::Last);
            }
            self.push(run);
        }
    }

    fn take_gap(&mut self, end: End) -> Gap {
        let mut gap = Gap::default();
        while let Some(last) = self.0.len().checked_sub(1) {
            let place = if end == End::First { 0 } else { last };
            match &mut self.0[place] {
                Span::Break => gap.breaks += 1,
                Span::Words(words) => {
                    let rest =
                        if end == End::First { words.trim_start_matches(' ') } else { words.trim_end_matches(' ') };
                    gap.has_space |= rest.len() < words.len();
                    if !rest.is_empty() {
                        *words = rest.to_owned().into();
                        break;
                    }
                }
                _ => break,
            }
            self.0.remove(place);
        }
        gap
    }
}

impl Span {
    /// Says if the span is still wanted, which a style with nothing left in it is not.
    fn retain_within(&mut self, stays: &mut impl FnMut(&mut Self) -> bool) -> bool {
        self.inner_mut().iter_mut().for_each(|inner| inner.retain(stays));
        !matches!(self, Self::Styled(_, inner) | Self::Named(_, inner) if inner.is_empty())
    }
}

impl Gap {
    fn spans(self) -> Vec<Span> {
        match self {
            Self { breaks: 0, has_space: true } => vec![Span::Words(" ".into())],
            Self { breaks, .. } => vec![Span::Break; breaks],
        }
    }
}
