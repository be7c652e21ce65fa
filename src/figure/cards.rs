//! Rows of labelled cards, with brackets under them and arrows over them.

use std::ops::Range;

use super::colors::{self, Color};
use super::key::Key;
use super::layout::{Layout, paragraph};
use super::render::Page;
use super::sketch::{Align, Rect, Sketch};
use super::style::{PAPER_FONT, SMALL, Style};
use super::text;
use crate::error::{Result, refuse};
use crate::files::Output;

pub(crate) struct Card {
    /// One or two, with the first on top.
    pub(crate) lines: Vec<String>,
    pub(crate) color: Color,
}

/// An arrow from the last card of a row back to an earlier one.
pub(crate) struct Arrow {
    pub(crate) to: usize,
    pub(crate) label: String,
    pub(crate) is_bold: bool,
}

pub(crate) struct CardFigure<'a> {
    pub(crate) style: &'a Style,
    pub(crate) title: String,
    /// They are wrapped into rows, which hold a multiple of `stride` if one fits.
    pub(crate) cards: Vec<Card>,
    pub(crate) stride: usize,
    /// Ranges of those cards that do not overlap, each with its name.
    pub(crate) brackets: Vec<(Range<usize>, String)>,
    /// Rows by themselves, each with its arrows from the nearest to the furthest.
    pub(crate) details: Vec<(Vec<Card>, Vec<Arrow>)>,
    pub(crate) key: Key,
    pub(crate) caption: String,
}

/// The size of cards that hold the text of each of these.
fn card_size(cards: &[Card], em: f64) -> [f64; 2] {
    let widest: f64 = text::widest(cards.iter().flat_map(|card| &card.lines), em);
    let lines: usize = cards.iter().map(|card| card.lines.len()).max().unwrap_or(1);
    [(widest + 0.7 * em).max(2.0 * em).round(), ((0.8 + 1.2 * lines as f64) * em).round()]
}

/// An arrow's label stands over the card that it points at.
fn detail_size(cards: &[Card], arrows: &[Arrow], em: f64) -> [f64; 2] {
    let ([width, height], labels) = (card_size(cards, em), arrows.iter().map(|arrow| &arrow.label));
    [width.max((text::widest(labels, SMALL * em) + 0.3 * em).round()), height]
}

fn draw_card(sketch: &mut Sketch, card: &Card, area: Rect, em: f64) {
    sketch.fill(area, card.color);
    sketch.frame_in(
        colors::grey(130),
        Rect { width: area.width - sketch.rule, ..area },
        sketch.rule,
    );
    for (index, line) in card.lines.iter().enumerate() {
        let size: f64 = if index == 0 { em } else { SMALL * em };
        sketch.text_in(
            colors::ink_on(card.color),
            line,
            [area.x + area.width / 2.0, area.y + (1.0 + 1.2 * index as f64) * em],
            size,
            Align::Middle,
        );
    }
}

impl CardFigure<'_> {
    pub(crate) fn write(self, output: Output) -> Result<()> {
        let (style, title) = (self.style, self.style.title.as_ref().unwrap_or(&self.title).clone());
        Page::new(self.layout()?, &title, style, output.job).write(output)
    }

    /// Long numbers may need all of a wide page, so type that would grow with the page stays small for them.
    pub(crate) fn layout(self) -> Result<Layout> {
        let Style { print_width, font_size, font_scale, .. } = self.style;
        match self.layout_as_styled() {
            Err(_) if print_width.is_some() && font_size.is_none() && font_scale.is_none() => {
                let style: &Style = &self.style.clone().font_size(PAPER_FONT);
                CardFigure { style, ..self }.layout_as_styled()
            }
            layout => layout,
        }
    }

    fn layout_as_styled(&self) -> Result<Layout> {
        let (style, em) = (self.style, self.style.em());
        let margin: f64 = (0.7 * em).round();
        let details = self
            .details
            .iter()
            .map(|(cards, arrows)| cards.len() as f64 * detail_size(cards, arrows, em)[0]);
        let wanted: f64 =
            style.page_width().map_or(style.map_width(1) as f64 * 1.4, |page| page - 2.0 * margin);
        let title = text::wrap(
            style.title.as_deref().unwrap_or(style.say(&self.title, "")),
            1.1 * em,
            wanted,
        );
        let caption = text::wrap(style.say(&self.caption, ""), em, wanted);
        let key = (!style.no_legend).then(|| self.key.clone().spread(SMALL * em, wanted));
        let names: f64 = text::widest(self.brackets.iter().map(|(_, name)| name), SMALL * em);
        let widths = [
            text::widest(&title, 1.1 * em),
            text::widest(&caption, em),
            card_size(&self.cards, em)[0],
            names,
        ];
        let room: f64 =
            details.chain(widths).chain(key.iter().map(|key| key.size[0])).fold(wanted, f64::max);
        if room > wanted && style.print_width.is_some() {
            refuse!("the cells or words are wider than the figure; {}", style.way_to_more_room());
        }

        let mut sketch = Sketch::new(em);
        let middle: f64 = margin + room / 2.0;
        let mut y: f64 = paragraph(&mut sketch, &title, |_| middle, margin, 1.1 * em) + 0.3 * em;
        y = self.draw_rows(&mut sketch, middle, room, y);
        if let Some(key) = key {
            key.draw(&mut sketch, [middle - key.size[0] / 2.0, y]);
            y += key.size[1] + 0.5 * em;
        }
        for (cards, arrows) in &self.details {
            y = self.draw_detail(&mut sketch, cards, arrows, middle, y);
        }
        let bottom: f64 = paragraph(&mut sketch, &caption, |_| middle, y, em);
        let layout = Layout::new([room + 2.0 * margin, bottom + margin], sketch, Vec::new());
        layout.check_size(&format!("{}, or fewer --terms", style.way_to_shrink()))?;
        Ok(layout)
    }

    /// Returns where they end.
    fn draw_rows(&self, sketch: &mut Sketch, middle: f64, room: f64, mut y: f64) -> f64 {
        let em: f64 = self.style.em();
        let [width, height] = card_size(&self.cards, em);
        let most = (room / width) as usize;
        let per_row: usize = if self.stride <= most { most - most % self.stride } else { most };
        let left: f64 = (middle - per_row.min(self.cards.len()) as f64 * width / 2.0).round();
        for (row, cards) in self.cards.chunks(per_row).enumerate() {
            let (first, top) = (row * per_row, y.round());
            for (column, card) in cards.iter().enumerate() {
                draw_card(
                    sketch,
                    card,
                    Rect { x: left + column as f64 * width, y: top, width, height },
                    em,
                );
            }
            y = top + height + 0.6 * em;
            let (line, mut free_from) = (y - 0.1 * em, middle - room / 2.0);
            for (range, name) in &self.brackets {
                let (start, end) = (range.start.max(first), range.end.min(first + cards.len()));
                if start >= end {
                    continue;
                }
                let [from, to] = [(start, 0.15), (end, -0.15)]
                    .map(|(card, inset)| left + (card - first) as f64 * width + inset * em);
                let tip = |is_end: bool| line - if is_end { 0.3 * em } else { 0.0 };
                let bracket = vec![
                    [from, tip(start == range.start)],
                    [from, line],
                    [to, line],
                    [to, tip(end == range.end)],
                ];
                sketch.lines([bracket].into_iter(), colors::INK, 1.0);
                y = y.max(line + 0.6 * em);
                if start == range.start {
                    // A name that has no room beside the one before goes under it.
                    let length: f64 = text::width(name, SMALL * em);
                    let x: f64 = ((from + to - length) / 2.0)
                        .min(middle + room / 2.0 - length)
                        .max(middle - room / 2.0);
                    let below: f64 = if x < free_from { 1.8 } else { 0.7 } * em;
                    sketch.text(name, [x, line + below], SMALL * em, Align::Start);
                    (free_from, y) = (x + length + 0.5 * em, y.max(line + below + em));
                }
            }
        }
        y
    }

    /// Each arrow runs a level above the one before, so that none crosses another. Returns where it ends.
    fn draw_detail(
        &self,
        sketch: &mut Sketch,
        cards: &[Card],
        arrows: &[Arrow],
        middle: f64,
        y: f64,
    ) -> f64 {
        let em: f64 = self.style.em();
        let [width, height] = detail_size(cards, arrows, em);
        let left: f64 = (middle - cards.len() as f64 * width / 2.0).round();
        let top: f64 = (y + (1.0 + 1.35 * arrows.len() as f64) * em).round();
        for (index, card) in cards.iter().enumerate() {
            draw_card(
                sketch,
                card,
                Rect { x: left + index as f64 * width, y: top, width, height },
                em,
            );
        }
        for (level, arrow) in (1..).zip(arrows) {
            let from: f64 = left
                + (cards.len() as f64 - 1.0 + f64::from(level) / (arrows.len() + 1) as f64) * width;
            let (to, line) = (
                left + (arrow.to as f64 + 0.5) * width,
                top - (1.35 * f64::from(level) - 0.3) * em,
            );
            let (color, rules) = if arrow.is_bold {
                (self.style.palette.pick(colors::VERMILION, 0), 2.0)
            } else {
                (colors::grey(110), 1.0)
            };
            sketch.lines(
                [vec![[from, top], [from, line], [to, line], [to, top - 0.4 * em]]].into_iter(),
                color,
                rules,
            );
            sketch.area(
                [vec![
                    [to, top],
                    [to - 0.25 * em, top - 0.55 * em],
                    [to + 0.25 * em, top - 0.55 * em],
                ]]
                .into_iter(),
                color,
            );
            sketch.text(&arrow.label, [to, line - 0.6 * em], SMALL * em, Align::Middle);
        }
        top + height + 0.6 * em
    }
}
