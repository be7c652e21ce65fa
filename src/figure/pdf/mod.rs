//! A figure as one page of PDF: the maps as images, and over them the shapes and text of the sketch.

mod font;

use pdf_writer::types::{FunctionShadingType, LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect as Bounds, Ref, Str, TextStr};
use resvg::tiny_skia::{PathSegment, Transform};
use resvg::usvg::{self, FillRule, Group, LineCap, LineJoin, Node, Paint, Tree, fontdb};

use self::font::Font;
use super::sketch::Rect;
use super::text::FONTS;
use crate::files::png::zlib;

/// The red, green and blue of so many columns and rows, compressed by [`zlib`].
pub(super) struct Image {
    pub(super) size: [u32; 2],
    pub(super) bytes: Vec<u8>,
}

/// The file so far, and what its page will have to name.
struct Document {
    pdf: Pdf,
    next: Ref,
    content: Content,
    images: Vec<Ref>,
    gradients: Vec<Ref>,
    /// Upright and slanted.
    fonts: [Font; 2],
}

/// The page has this size in `points`, which the `sketch` fills. pdfLaTeX takes its version.
pub(super) fn write(
    sketch: &Tree,
    images: &[(Rect, Image)],
    points: [f32; 2],
    title: &str,
) -> Vec<u8> {
    let (pdf, next, content, fonts) =
        (Pdf::new(), Ref::new(1), Content::new(), FONTS.map(Font::new));
    let mut document =
        Document { pdf, next, content, images: Vec::new(), gradients: Vec::new(), fonts };
    document.pdf.set_version(1, 5);
    // The sketch is in pixels, and its y runs down.
    let scale: [f32; 2] = [points[0] / sketch.size().width(), points[1] / sketch.size().height()];
    document.content.transform([scale[0], 0.0, 0.0, -scale[1], 0.0, points[1]]);
    images.iter().for_each(|(area, image)| document.image(*area, image));
    document.group(sketch.root(), sketch.fontdb());
    document.finish(points, title)
}

fn matrix(Transform { sx, kx, ky, sy, tx, ty }: Transform) -> [f32; 6] {
    [sx, ky, kx, sy, tx, ty]
}

fn rgb(paint: &Paint) -> [f32; 3] {
    let Paint::Color(color) = paint else { unreachable!("only an area has a gradient") };
    [color.red, color.green, color.blue].map(|part| f32::from(part) / 255.0)
}

/// What the page calls the object with this number.
fn name(object: Ref) -> String {
    format!("o{}", object.get())
}

impl Document {
    fn image(&mut self, Rect { x, y, width, height }: Rect, image: &Image) {
        let id: Ref = self.next.bump();
        let mut object = self.pdf.image_xobject(id, &image.bytes);
        object.width(image.size[0] as i32).height(image.size[1] as i32).bits_per_component(8);
        object.filter(Filter::FlateDecode);
        object.color_space().device_rgb();
        let place: [f32; 6] = [width, 0.0, 0.0, -height, x, y + height].map(|entry| entry as f32);
        self.content
            .save_state()
            .transform(place)
            .x_object(Name(name(id).as_bytes()))
            .restore_state();
        self.images.push(id);
    }

    fn group(&mut self, group: &Group, faces: &fontdb::Database) {
        for node in group.children() {
            match node {
                Node::Group(inner) => {
                    self.content.save_state().transform(matrix(inner.transform()));
                    self.group(inner, faces);
                    self.content.restore_state();
                }
                Node::Path(path) => self.path(path),
                Node::Text(text) => self.text(text, faces),
                Node::Image(_) => unreachable!("the maps are not part of the sketch"),
            }
        }
    }

    fn path(&mut self, path: &usvg::Path) {
        match path.fill().map(|fill| (fill.paint(), fill.rule())) {
            None => {}
            Some((Paint::LinearGradient(gradient), _)) => {
                self.gradient(gradient, path.bounding_box())
            }
            Some((paint, rule)) => {
                let [red, green, blue] = rgb(paint);
                self.content.set_fill_rgb(red, green, blue);
                match rule {
                    FillRule::NonZero => self.outline(path).fill_nonzero(),
                    FillRule::EvenOdd => self.outline(path).fill_even_odd(),
                };
            }
        }
        if let Some(stroke) = path.stroke() {
            let [red, green, blue] = rgb(stroke.paint());
            let (is_square, is_round) =
                (stroke.linecap() == LineCap::Square, stroke.linejoin() == LineJoin::Round);
            self.content
                .set_stroke_rgb(red, green, blue)
                .set_line_width(stroke.width().get())
                .set_line_cap(if is_square {
                    LineCapStyle::ProjectingSquareCap
                } else {
                    LineCapStyle::ButtCap
                })
                .set_line_join(if is_round {
                    LineJoinStyle::RoundJoin
                } else {
                    LineJoinStyle::MiterJoin
                })
                .set_dash_pattern(stroke.dasharray().unwrap_or_default().iter().copied(), 0.0);
            self.outline(path).stroke();
        }
    }

    fn outline(&mut self, path: &usvg::Path) -> &mut Content {
        for segment in path.data().segments() {
            match segment {
                PathSegment::MoveTo(to) => self.content.move_to(to.x, to.y),
                PathSegment::LineTo(to) => self.content.line_to(to.x, to.y),
                PathSegment::CubicTo(one, other, to) => {
                    self.content.cubic_to(one.x, one.y, other.x, other.y, to.x, to.y)
                }
                PathSegment::Close => self.content.close_path(),
                PathSegment::QuadTo(..) => {
                    unreachable!("the only curves are circles, which are cubic")
                }
            };
        }
        &mut self.content
    }

    /// Its colours are evenly spaced across the `area`.
    fn gradient(&mut self, gradient: &usvg::LinearGradient, area: usvg::Rect) {
        let colors = gradient.stops().iter().map(|stop| stop.color());
        let samples: Vec<u8> =
            colors.flat_map(|color| [color.red, color.green, color.blue]).collect();
        let [function, id] = [self.next.bump(), self.next.bump()];
        self.pdf
            .sampled_function(function, &samples)
            .domain([0.0, 1.0])
            .range([[0.0, 1.0]; 3].concat())
            .size([gradient.stops().len() as i32])
            .bits_per_sample(8);
        let mut shading = self.pdf.function_shading(id);
        shading.shading_type(FunctionShadingType::Axial).function(function).extend([true; 2]);
        shading.coords([area.left(), 0.0, area.right(), 0.0]).color_space().device_rgb();
        self.content
            .save_state()
            .rect(area.x(), area.y(), area.width(), area.height())
            .clip_nonzero()
            .end_path();
        self.content.shading(Name(name(id).as_bytes())).restore_state();
        self.gradients.push(id);
    }

    /// Each glyph goes where the sketch has it, and stays text that can be selected.
    fn text(&mut self, text: &usvg::Text, faces: &fontdb::Database) {
        for span in text.layouted() {
            let [red, green, blue] = rgb(span.fill.as_ref().expect("text has a colour").paint());
            self.content.set_fill_rgb(red, green, blue).begin_text();
            for glyph in &span.positioned_glyphs {
                let is_slanted =
                    faces.face(glyph.font).is_some_and(|face| face.style != fontdb::Style::Normal);
                let font: &mut Font = &mut self.fonts[usize::from(is_slanted)];
                // The transform is for the font's own units, and the size scales them once more.
                let size: f32 = span.font_size.get();
                let unit: f32 = font.units_per_em() / size;
                self.content
                    .set_font(Name(font.name().as_bytes()), size)
                    .set_text_matrix(matrix(glyph.outline_transform().pre_scale(unit, unit)))
                    .show(Str(&font.code(glyph.id, &glyph.text).to_be_bytes()));
            }
            self.content.end_text();
        }
    }

    fn finish(self, [width, height]: [f32; 2], title: &str) -> Vec<u8> {
        let Self { mut pdf, mut next, content, images, gradients, fonts } = self;
        let [catalog, pages, page, stream, information] = [(); 5].map(|()| next.bump());
        let used = fonts.iter().filter(|font| font.is_used());
        let fonts: Vec<(String, Ref)> =
            used.map(|font| (font.name(), font.embed(&mut pdf, &mut next))).collect();
        pdf.catalog(catalog).pages(pages);
        pdf.pages(pages).kids([page]).count(1);
        pdf.document_info(information).title(TextStr(title)).creator(TextStr("pebbleplot"));
        pdf.stream(stream, &zlib(&content.finish())).filter(Filter::FlateDecode);
        let mut page = pdf.page(page);
        page.parent(pages).media_box(Bounds::new(0.0, 0.0, width, height)).contents(stream);
        let mut resources = page.resources();
        let named =
            |objects: Vec<Ref>| Vec::from_iter(objects.into_iter().map(|id| (name(id), id)));
        for (kind, objects) in
            [("Font", fonts), ("XObject", named(images)), ("Shading", named(gradients))]
        {
            let pairs = objects.iter().map(|(name, id)| (Name(name.as_bytes()), id));
            resources.insert(Name(kind.as_bytes())).dict().pairs(pairs);
        }
        resources.finish();
        page.finish();
        pdf.finish()
    }
}
