//! Turns a figure's layout and maps into PNG, SVG or PDF. No system font is ever read.

use std::io::{self, Write};
use std::ops::Range;
use std::sync::Arc;

use image::{RgbImage, Rgba, RgbaImage};
use rayon::prelude::*;
use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::{self, ImageKind, Tree};

use super::cells::Cells;
use super::layout::{Figure, Layout};
use super::map::{MAX_EMBEDDED, PlacedCells};
use super::mark::{Mark, Point};
use super::pdf::{self, Image};
use super::sketch::{Rect, escape};
use super::style::{SMALL, Style};
use super::text;
use crate::error::{Result, refuse};
use crate::files::png::{self, Header, Pixels};
use crate::files::{Format, Output};
use crate::limits;
use crate::watch::Job;

/// Between images. libxml2 lets go of what it has read only in text, and gives up at 10 MB as well.
const SPACES: usize = 8192;

/// What is on one map.
#[derive(Default)]
pub(crate) struct Content<'a> {
    pub(crate) cells: Option<Cells<'a>>,
    /// Over the cells.
    pub(crate) marks: Vec<Mark>,
}

impl Content<'_> {
    /// With each pixel in the colour of one cell, however many lie under it.
    pub(crate) fn unmixed(mut self) -> Self {
        self.cells.iter_mut().for_each(|cells| cells.is_unmixed = true);
        self
    }
}

impl<'a> From<Cells<'a>> for Content<'a> {
    fn from(cells: Cells<'a>) -> Self {
        Self { cells: Some(cells), marks: Vec::new() }
    }
}

/// A layout with its maps, ready to write.
pub(super) struct Page<'a> {
    layout: Layout,
    maps: Vec<PlacedCells<'a>>,
    title: String,
    style: &'a Style,
    job: &'a Job<'a>,
}

impl Figure<'_> {
    /// Writes the figure with the content of each panel.
    pub(crate) fn write(&self, contents: &[Content], output: Output) -> Result<()> {
        self.page(contents, output.job)?.write(output)
    }

    pub(crate) fn pixels(&self, contents: &[Content], job: &Job) -> Result<RgbaImage> {
        let page: Page = self.page(contents, job)?;
        page.rasterize(&page.tree(Vec::new())?, 0..page.layout.size[1])
    }

    fn page<'a>(&'a self, contents: &'a [Content], job: &'a Job) -> Result<Page<'a>> {
        let (mut layout, font): (Layout, f64) = (self.layout()?, SMALL * self.style.em());
        let mut maps: Vec<PlacedCells> = Vec::new();
        for ((content, panel), &frame) in contents.iter().zip(&self.panels).zip(&layout.maps) {
            let pixel = |[x, y]: Point| {
                let y: f64 = if panel.upward { 1.0 - y } else { y };
                [frame.x + x * frame.width, frame.y + y * frame.height]
            };
            if let Some(cells) = &content.cells {
                let [from, to] = [0, 1].map(|end| pixel(cells.span.map(|ends| ends[end])));
                let [width, height] =
                    [0, 1].map(|axis| (to[axis] - from[axis]).abs().round().max(1.0));
                let x: f64 = from[0].min(frame.x + frame.width - width);
                let y: f64 = from[1].min(to[1]).min(frame.y + frame.height - height);
                let area = Rect { x, y, width, height }.rounded();
                cells.draw(&mut layout.sketch, area, panel.upward, font);
                maps.push(PlacedCells { cells, area, upward: panel.upward });
            }
            content.marks.iter().for_each(|mark| mark.draw(&mut layout.sketch, font, pixel));
        }
        Ok(Page { maps, ..Page::new(layout, self.shown_title(), self.style, job) })
    }
}

impl<'a> Page<'a> {
    /// With no maps.
    pub(super) fn new(layout: Layout, title: &str, style: &'a Style, job: &'a Job) -> Self {
        Self { layout, maps: Vec::new(), title: text::plain(title), style, job }
    }

    pub(super) fn write(&self, Output { format, command, writer, .. }: Output) -> Result<()> {
        match format {
            Format::Svg => Ok(writer.write_all(self.svg()?.as_bytes())?),
            Format::Pdf => Ok(writer.write_all(&self.pdf()?)?),
            _ => self.png(command, writer),
        }
    }

    /// The sketch over these PNG `images`.
    fn tree(&self, images: Vec<(Rect, Vec<u8>)>) -> Result<Tree> {
        let (areas, images): (Vec<Rect>, Vec<Arc<Vec<u8>>>) =
            images.into_iter().map(|(area, bytes)| (area, Arc::new(bytes))).unzip();
        let mut options = usvg::Options::default();
        for font in text::FONTS {
            options.fontdb_mut().load_font_data(font.to_vec());
        }
        options.image_href_resolver.resolve_string = Box::new(move |index, _| {
            Some(ImageKind::PNG(images.get(index.parse::<usize>().ok()?)?.clone()))
        });
        let svg: String = self.layout.sketch.to_svg(self.layout.size, &areas);
        let tree = Tree::from_str(&svg, &options).map_err(io::Error::other)?;
        self.job.check().map(|()| tree)
    }

    /// A band at a time.
    fn png(&self, command: &str, out: &mut dyn Write) -> Result<()> {
        let (tree, size) = (self.tree(Vec::new())?, self.layout.size);
        let header = Header {
            size,
            pixels: Pixels::Rgb,
            command: Some(command),
            dpi: self.style.resolution(),
        };
        png::write_image(out, header, self.job, |rows, bytes| {
            self.rasterize(&tree, rows)?
                .pixels()
                .for_each(|pixel| bytes.extend_from_slice(&pixel.0[..3]));
            Ok(())
        })
    }

    /// These `rows` of the figure. The cells are copied rather than rendered, so that none is smoothed.
    fn rasterize(&self, tree: &Tree, rows: Range<usize>) -> Result<RgbaImage> {
        let size: [usize; 2] = self.layout.size;
        let [width, height] = [size[0], rows.len()].map(|side| side as u32);
        let mut band = RgbaImage::from_pixel(width, height, Rgba([u8::MAX; 4]));
        band.par_chunks_mut(4 * size[0]).zip(rows.clone()).try_for_each(|(line, y)| {
            for map in &self.maps {
                let [left, top, width, height] = map.area.pixels();
                if (top..top + height).contains(&y) {
                    map.paint_row([width, height], y - top, line.chunks_mut(4).skip(left));
                }
            }
            self.job.check()
        })?;
        let pixmap = PixmapMut::from_bytes(&mut band, width, height);
        let shift = Transform::from_translate(0.0, -(rows.start as f32));
        resvg::render(tree, shift, &mut pixmap.expect("a band has pixels"));
        Ok(band)
    }

    /// The strips of all maps, each in its place and as `encode` makes it.
    fn embedded<T: Send>(
        &self,
        encode: impl Fn(RgbImage) -> Result<T> + Sync,
    ) -> Result<Vec<(Rect, T)>> {
        let strips = self.maps.iter().flat_map(|map| map.strips().map(move |strip| (map, strip)));
        let strips: Vec<(&PlacedCells, (Range<usize>, Rect))> = strips.collect();
        self.job.watch.stage(Some(strips.len() as u64));
        let embed = |(map, (rows, area)): (&PlacedCells, _)| {
            let encoded: T = encode(map.strip(rows, self.job)?)?;
            self.job.watch.advance(1);
            Ok((area, encoded))
        };
        strips.into_par_iter().map(embed).collect()
    }

    fn as_png(&self, image: RgbImage) -> Result<Vec<u8>> {
        let size: [usize; 2] = [image.width(), image.height()].map(|side| side as usize);
        let header =
            Header { size, pixels: Pixels::Rgb, command: None, dpi: self.style.resolution() };
        let mut file: Vec<u8> = Vec::new();
        png::write_image(&mut file, header, &Job::new(&()), |rows, bytes| {
            bytes.extend_from_slice(
                &image.as_raw()[3 * size[0] * rows.start..3 * size[0] * rows.end],
            );
            Ok(())
        })?;
        Ok(file)
    }

    fn size_in_points(&self) -> [f64; 2] {
        self.layout.size.map(|pixels| pixels as f64 * self.style.points_per_pixel())
    }

    /// With its text outlined, on white paper, and with the view box that lets a page scale it.
    fn svg(&self) -> Result<String> {
        let options = usvg::WriteOptions { coordinates_precision: 3, ..Default::default() };
        let whole: String =
            self.tree(self.embedded(|image| self.as_png(image))?)?.to_string(&options);
        let (_, body) = whole.split_once('>').expect("there is a root element");
        let spaces: usize = if body.len() > MAX_EMBEDDED { SPACES } else { 0 };
        let body: String = body.replace("<image", &(" ".repeat(spaces) + "<image"));
        let ([width, height], [across, down]) = (self.layout.size, self.size_in_points());
        let title: String = escape(&self.title);
        Ok(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{across:.2}pt" height="{down:.2}pt" viewBox="0 0 {width} {height}"><title>{title}</title><rect width="{width}" height="{height}" fill="white"/>{body}"#
        ))
    }

    /// With its text selectable and the font embedded.
    fn pdf(&self) -> Result<Vec<u8>> {
        let points: [f64; 2] = self.size_in_points();
        let excess: f64 = (points[0].max(points[1]) / limits::PDF_POINTS).max(1.0);
        if excess > 1.0 + 1e-9 && self.style.print_width.is_some() {
            refuse!(
                "the page would be higher than the {} pt that PDF allows; try a smaller --print-width",
                limits::PDF_POINTS
            );
        }
        let images = self.embedded(|image| {
            Ok(Image { size: image.dimensions().into(), bytes: png::zlib(&image) })
        })?;
        let points: [f32; 2] = points.map(|side| (side / excess) as f32);
        Ok(pdf::write(&self.tree(Vec::new())?, &images, points, &self.title))
    }
}
