//! Builds the SVG of a figure, one shape at a time. Units are pixels, and y runs down.

use super::colors::Color;
use super::text::FAMILY;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rect {
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Rect {
    fn attributes(self) -> String {
        format!(r#"x="{}" y="{}" width="{}" height="{}""#, self.x, self.y, self.width, self.height)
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

const INK: &str = "#1a1a1a";

pub(super) struct Sketch {
    body: String,
    /// The width of rules, in whole pixels.
    pub(super) rule: f64,
}

impl Sketch {
    pub(super) fn new(font_size: f64) -> Self {
        Self { body: String::new(), rule: (font_size / 18.0).round().max(1.0) }
    }

    /// One line of text whose digits are centred on the height `y`.
    pub(super) fn text(&mut self, text: &str, [x, y]: [f64; 2], size: f64, align: Align) {
        let (anchor, angle): (&str, i32) = match align {
            Align::Start => ("start", 0),
            Align::Middle => ("middle", 0),
            Align::End => ("end", 0),
            Align::Upward => ("middle", -90),
        };
        self.body += &format!(
            r#"<text transform="translate({x} {y}) rotate({angle})" y="{}" font-size="{size}" text-anchor="{anchor}">{}</text>"#,
            0.36 * size,
            slant_variables(&escape(text)),
        );
    }

    /// A rule, or any other area of ink.
    pub(super) fn ink(&mut self, area: Rect) {
        self.body += &format!("<rect {}/>", area.rounded().attributes());
    }

    /// A rule around the outside of `area`, which hides none of it.
    pub(super) fn frame(&mut self, Rect { x, y, width, height }: Rect, rule: f64) {
        let line: Rect = Rect {
            x: x - rule / 2.0,
            y: y - rule / 2.0,
            width: width + rule,
            height: height + rule,
        };
        self.body += &format!(
            r#"<rect {} fill="none" stroke="{INK}" stroke-width="{rule}"/>"#,
            line.attributes()
        );
    }

    pub(super) fn fill(&mut self, area: Rect, color: Color) {
        self.body += &format!(r##"<rect {} fill="#{color:x}"/>"##, area.attributes());
    }

    /// Fills `area` with two or more `colors`, evenly spaced from bottom to top.
    pub(super) fn gradient(&mut self, area: Rect, colors: &[Color]) {
        let id: usize = self.body.len();
        self.body += &format!(r#"<linearGradient id="g{id}" x1="0" x2="0" y1="1" y2="0">"#);
        for (index, color) in colors.iter().enumerate() {
            let offset: f64 = index as f64 / (colors.len() - 1) as f64;
            self.body += &format!(r##"<stop offset="{offset}" stop-color="#{color:x}"/>"##);
        }
        self.body +=
            &format!(r#"</linearGradient><rect {} fill="url(#g{id})"/>"#, area.attributes());
    }

    /// The whole document, over `images` that are named by their indices.
    pub(super) fn to_svg(&self, [width, height]: [usize; 2], images: &[Rect]) -> String {
        let images = images.iter().enumerate().map(|(index, area)| {
            format!(
                r#"<image href="{index}" {} style="image-rendering:pixelated"/>"#,
                area.attributes()
            )
        });
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="{FAMILY}" fill="{INK}">{}{}</svg>"#,
            images.collect::<String>(),
            self.body,
        )
    }
}

pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn slant_variables(text: &str) -> String {
    ["a₁", "a₂", "a₃", "n₁", "n₂"].into_iter().fold(text.to_owned(), |text, variable| {
        let (letter, index): (&str, &str) = variable.split_at(1);
        text.replace(variable, &format!(r#"<tspan font-style="italic">{letter}</tspan>{index}"#))
    })
}
