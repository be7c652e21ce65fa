//! A font within a PDF, cut down to the glyphs that the page shows.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};

use crate::files::png::zlib;

/// Says that a code in the text is the number of its glyph.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct Font {
    bytes: &'static [u8],
    face: Face<'static>,
    /// Numbers the glyphs anew, in the order in which they are met.
    codes: GlyphRemapper,
    /// What each code stands for, for a reader who copies the text.
    letters: BTreeMap<u16, String>,
}

impl Font {
    pub(super) fn new(bytes: &'static [u8]) -> Self {
        let face = Face::parse(bytes, 0).expect("the embedded font is valid");
        Self { bytes, face, codes: GlyphRemapper::new(), letters: BTreeMap::new() }
    }

    pub(super) fn name(&self) -> String {
        format!("DejaVuSans{}", if self.face.italic_angle() == 0.0 { "" } else { "-Oblique" })
    }

    pub(super) fn units_per_em(&self) -> f32 {
        self.face.units_per_em().into()
    }

    pub(super) fn is_used(&self) -> bool {
        !self.letters.is_empty()
    }

    /// The code of a `glyph` that shows these `letters`.
    pub(super) fn code(&mut self, glyph: GlyphId, letters: &str) -> u16 {
        let code: u16 = self.codes.remap(glyph.0);
        self.letters.entry(code).or_insert_with(|| letters.to_owned());
        code
    }

    /// Writes its objects, with numbers from `next` on, and gives the one that a page names.
    pub(super) fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Ref {
        let [font, glyphs, descriptor, file, letters] = [(); 5].map(|()| next.bump());
        let subset: Vec<u8> =
            subsetter::subset(self.bytes, 0, &self.codes).expect("the embedded font is valid");
        // Six capitals tell one subset from another, where a paper has several figures.
        let checksum: u32 = zlib_rs::crc32::crc32(0, &subset);
        let tag: String = (0..6)
            .map(|place| char::from(b'A' + (checksum / 26_u32.pow(place) % 26) as u8))
            .collect();
        let name: String = format!("{tag}+{}", self.name());
        let (name, face) = (Name(name.as_bytes()), &self.face);
        let thousandths = |units: f32| 1000.0 * units / self.units_per_em();

        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(letters);
        let advance =
            |glyph: u16| thousandths(face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0).into());
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, self.codes.remapped_gids().map(advance));
        let all = face.global_bounding_box();
        let [left, bottom, right, top, ascent, descent] =
            [all.x_min, all.y_min, all.x_max, all.y_max, face.ascender(), face.descender()]
                .map(|units| thousandths(units.into()));
        // The last two are required, but matter only to a reader that has to find a font like it.
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .font_file2(file)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(face.italic_angle())
            .ascent(ascent)
            .descent(descent)
            .cap_height(ascent)
            .stem_v(90.0);
        pdf.stream(file, &zlib(&subset))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);
        let mut map: UnicodeCmap = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        for (&code, text) in self.letters.iter().filter(|(_, text)| !text.is_empty()) {
            map.pair_with_multiple(code, text.chars());
        }
        pdf.cmap(letters, &map.finish());
        font
    }
}
