//! The drawings of the HTML book. Shapes are SVG, which prints; labels are HTML, which stays legible on a phone.

use itertools::Itertools;
use maud::{Markup, html};

use super::book::{Bar, Series};
use crate::{language::Language, posts::say};

/// A sun among its orbits.
pub fn emblem() -> Markup {
    html! {
        svg.emblem viewBox="-50 -50 100 100" aria-hidden="true" {
            @for radius in [26, 36, 47] { circle r=(radius) {} }
            @for ray in 0..12 { path d="M0-13V-20" transform={ "rotate(" (ray * 30) ")" } {} }
            circle.body r="9" {}
            @for (radius, angle) in [(26, 205), (36, 320), (47, 70)] {
                circle.body r="2.5" cx=(radius) transform={ "rotate(" (angle) ")" } {}
            }
        }
    }
}

pub fn bar(bar: &Bar, language: Language) -> Markup {
    html! {
        li.(bar.tone) {
            p.label { b { bdi { (bar.title.html(language)) } } span { (bar.figure.html(language)) } }
            @if bar.length > 0.0 {
                svg aria-hidden="true" { rect width=(format!("{:.1}%", bar.length * 100.0)) height="100%" rx="4" {} }
            }
            p.line { (bar.note.html(language)) }
        }
    }
}

/// One stepped area for each series, all to the same scale, so that equal counts never hide each other.
pub fn chart(all: &[Series], language: Language) -> Markup {
    let top = all.iter().flat_map(|series| &series.counts).copied().fold(1, usize::max);
    let steps = all.iter().map(|series| series.counts.len()).fold(1, usize::max);
    let ticks = (0..steps).step_by(steps.div_ceil(10)).collect_vec();
    html! {
        figure.chart {
            @for Series { name, counts, tone } in all {
                @let [first, peak, last] = [counts.first(), counts.iter().max(), counts.last()].map(|n| n.unwrap_or(&0));
                @let course = say!("book-chart-course", first = *first, last = *last, peak = *peak);
                div.(tone) {
                    p.label { b { bdi { (name.html(language)) } } span { (course.html(language)) } }
                    svg viewBox={ "0 0 " (steps) " " (top) } preserveAspectRatio="none" role="img"
                        aria-label={ (name.plain(language)) ": " (course.plain(language)) } {
                        @let outline = counts.iter().map(|count| format!("V{}h1", top - count)).join("");
                        path.grid d=((0..=top).step_by(top.div_ceil(10)).map(|y| format!("M0 {}H{steps}", top - y)).join("")) {}
                        path.area d={ "M0 " (top) (outline) "V" (top) "Z" } {}
                        path.edge d={ "M0 " (top - first) (outline) } {}
                    }
                }
            }
            svg.axis aria-hidden="true" {
                @for tick in ticks {
                    text x=(format!("{:.1}%", (tick as f64 + 0.5) * 100.0 / steps as f64)) y="14" { (tick) }
                }
            }
            figcaption.line { (say!("book-chart-turn").html(language)) }
        }
    }
}
