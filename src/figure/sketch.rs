//! Builds the SVG of a figure, one shape at a time. Units are pixels, and y runs down.

use std::fmt::Write;

use super::colors::{Color, INK};
use super::text::{self, FAMILY};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rect {
    pub(crate) x: f64,
    pub(crate) y: f64,
    pub(crate) width: f64,
    pub(crate) height: f64,
}

impl Rect {
    fn attributes(self) -> String {
        format!(r#"x="{}" y="{}" width="{}" height="{}""#, self.x, self.y, self.width, self.height)
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }

    #[cfg(test)]
    pub(crate) fn lies_within(self, other: Self) -> bool {
        self.x >= other.x
            && self.y >= other.y
            && self.x + self.width <= other.x + other.width
            && self.y + self.height <= other.y + other.height
    }

    /// Left, top, width and height, once it is [`rounded`](Self::rounded).
    pub(super) fn pixels(self) -> [usize; 4] {
        [self.x, self.y, self.width, self.height].map(|length| length as usize)
    }

    /// Moved to whole pixels, so that its edges are crisp.
    pub(super) fn rounded(self) -> Self {
        Self {
            x: self.x.round(),
            y: self.y.round(),
            width: self.width.round(),
            height: self.height.round(),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Align {
    Start,
    Middle,
    End,
    /// Centred, and read from bottom to top.
    Upward,
}

pub(crate) struct Sketch {
    /// The shapes on the maps, which lie under all else.
    marks: String,
    body: String,
    /// The room that each line of text takes.
    pub(crate) texts: Vec<Rect>,
    /// The width of rules, in whole pixels.
    pub(super) rule: f64,
}

impl Sketch {
    pub(super) fn new(font_size: f64) -> Self {
        let rule: f64 = (font_size / 18.0).round().max(1.0);
        Self { marks: String::new(), body: String::new(), texts: Vec::new(), rule }
    }

    /// One line of text whose digits are centred on the height `y`.
    pub(super) fn text(&mut self, text: &str, place: [f64; 2], size: f64, align: Align) {
        self.text_in(INK, text, place, size, align);
    }

    pub(super) fn text_in(
        &mut self,
        color: Color,
        text: &str,
        [x, y]: [f64; 2],
        size: f64,
        align: Align,
    ) {
        let width: f64 = text::width(text, size);
        let line = |left: f64| Rect { x: left, y: y - size / 2.0, width, height: size };
        let (anchor, angle, room) = match align {
            _ if text.is_empty() => return,
            Align::Start => ("start", 0, line(x)),
            Align::Middle => ("middle", 0, line(x - width / 2.0)),
            Align::End => ("end", 0, line(x - width)),
            Align::Upward => (
                "middle",
                -90,
                Rect { x: x - size / 2.0, y: y - width / 2.0, width: size, height: width },
            ),
        };
        self.texts.push(room);
        self.body += &format!(
            r##"<text transform="translate({x} {y}) rotate({angle})" y="{}" font-size="{size}" text-anchor="{anchor}" fill="#{color:x}">{}</text>"##,
            0.36 * size,
            slant_variables(&escape(text)),
        );
    }

    pub(super) fn has_text_in(&self, area: Rect) -> bool {
        self.texts.iter().any(|text| text.meets(area))
    }

    pub(super) fn area(&mut self, polygons: impl Iterator<Item = Vec<[f64; 2]>>, color: Color) {
        self.marks += &format!(r##"<path d="{}" fill="#{color:x}"/>"##, path(polygons, "Z"));
    }

    /// So many `rules` thick.
    pub(super) fn lines(
        &mut self,
        lines: impl Iterator<Item = Vec<[f64; 2]>>,
        color: Color,
        rules: f64,
    ) {
        self.marks += &format!(
            r##"<path d="{}" fill="none" stroke="#{color:x}" stroke-width="{}" stroke-linejoin="round"/>"##,
            path(lines, ""),
            rules * self.rule,
        );
    }

    /// So many pixels thick, with each pixel either in its colour or untouched.
    pub(super) fn crisp_line(&mut self, ends: [[f64; 2]; 2], color: Color, pixels: f64) {
        self.marks += &format!(
            r##"<path d="{}" stroke="#{color:x}" stroke-width="{pixels}" stroke-linecap="square" shape-rendering="crispEdges"/>"##,
            path([ends.to_vec()].into_iter(), ""),
        );
    }

    pub(super) fn dashes(&mut self, ends: [[f64; 2]; 2], color: Color) {
        self.marks += &format!(
            r##"<path d="{}" fill="none" stroke="#{color:x}" stroke-width="{}" stroke-dasharray="{}"/>"##,
            path([ends.to_vec()].into_iter(), ""),
            self.rule,
            5.0 * self.rule,
        );
    }

    /// So many `rules` across.
    pub(super) fn dots(&mut self, centres: Vec<[f64; 2]>, color: Color, rules: f64) {
        let radius: f64 = rules * self.rule / 2.0;
        for [x, y] in centres {
            self.marks +=
                &format!(r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#{color:x}"/>"##);
        }
    }

    /// A rule, or any other area of ink.
    pub(super) fn ink(&mut self, area: Rect) {
        self.body += &format!("<rect {}/>", area.rounded().attributes());
    }

    /// A rule around the outside of `area`, which hides none of it.
    pub(super) fn frame(&mut self, area: Rect, rule: f64) {
        self.frame_in(INK, area, rule);
    }

    pub(super) fn frame_in(&mut self, color: Color, Rect { x, y, width, height }: Rect, rule: f64) {
        let outline = |margin: f64| -> Vec<[f64; 2]> {
            let (left, right) = (x - margin, x + width + margin);
            let (top, bottom) = (y - margin, y + height + margin);
            vec![[left, top], [right, top], [right, bottom], [left, bottom]]
        };
        // Filled, since a stroke of one pixel comes out paler at its corners and its middle.
        self.body += &format!(
            r##"<path d="{}" fill="#{color:x}" fill-rule="evenodd"/>"##,
            path([rule, 0.0].map(outline).into_iter(), "Z")
        );
    }

    pub(super) fn fill(&mut self, area: Rect, color: Color) {
        self.body += &format!(r##"<rect {} fill="#{color:x}"/>"##, area.attributes());
    }

    /// Two short lines within a square `area`, along a `direction` of length 1.
    pub(super) fn hatch(&mut self, area: Rect, [dx, dy]: [f64; 2], color: Color) {
        let half: f64 = area.width / 2.0;
        let point = |along: f64, aside: f64| {
            [
                area.x + half * (1.0 + along * dx - aside * dy),
                area.y + half * (1.0 + along * dy + aside * dx),
            ]
        };
        let lines = [-0.4, 0.4].map(|aside| vec![point(-0.9, aside), point(0.9, aside)]);
        self.body += &format!(
            r##"<path d="{}" fill="none" stroke="#{color:x}" stroke-width="{}"/>"##,
            path(lines.into_iter(), ""),
            half / 3.0,
        );
    }

    /// Fills `area` with two or more `colors`, evenly spaced from left to right.
    pub(super) fn gradient(&mut self, area: Rect, colors: &[Color]) {
        let id = self.body.len();
        self.body += &format!(r#"<linearGradient id="g{id}">"#);
        for (index, color) in colors.iter().enumerate() {
            let offset = index as f64 / (colors.len() - 1) as f64;
            self.body += &format!(r##"<stop offset="{offset}" stop-color="#{color:x}"/>"##);
        }
        self.body +=
            &format!(r#"</linearGradient><rect {} fill="url(#g{id})"/>"#, area.attributes());
    }

    /// The whole document, over `images` that are named by their indices.
    pub(super) fn to_svg(&self, [width, height]: [usize; 2], images: &[Rect]) -> String {
        let images = images.iter().enumerate().map(|(index, area)| {
            format!(
                r#"<image href="{index}" {} preserveAspectRatio="none" style="image-rendering:pixelated"/>"#,
                area.attributes()
            )
        });
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="{FAMILY}" fill="#{INK:x}">{}{}{}</svg>"##,
            images.collect::<String>(),
            self.marks,
            self.body,
        )
    }
}

pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Path data for the `lines`, each followed by `end`.
fn path(lines: impl Iterator<Item = Vec<[f64; 2]>>, end: &str) -> String {
    let mut data = String::new();
    for line in lines {
        for (index, [x, y]) in line.into_iter().enumerate() {
            let _ = write!(data, "{}{x:.3} {y:.3}", if index == 0 { 'M' } else { 'L' });
        }
        data += end;
    }
    data
}

fn slant_variables(text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    let spelt = letters.iter().enumerate().map(|(index, &letter)| {
        let has_subscript: bool = letter.is_ascii_lowercase()
            && letters.get(index + 1).is_some_and(|next| ('₀'..='₉').contains(next))
            && (index == 0 || !letters[index - 1].is_alphabetic());
        if has_subscript || text::upright(letter) != letter {
            return format!(r#"<tspan font-style="italic">{}</tspan>"#, text::upright(letter));
        }
        letter.to_string()
    });
    spelt.collect()
}
