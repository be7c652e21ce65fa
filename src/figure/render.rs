//! Turns a figure's layout and rasters into PNG, SVG or PDF. No system font is ever read.

use std::io::{self, Write};
use std::sync::Arc;

use image::{GenericImageView, Rgba, RgbaImage, imageops};
use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::{self, ImageKind, Tree};

use super::layout::Layout;
use super::sketch::escape;
use super::{Figure, Raster, colors, text};
use crate::files::Format;
use crate::files::png::{self, Pixels};

impl Figure<'_> {
    /// Writes the figure with a raster for each panel. A PNG keeps the `command`.
    pub(crate) fn write(
        &self,
        rasters: &[Raster],
        format: Format,
        command: &str,
        mut out: impl Write,
    ) -> io::Result<()> {
        let layout: Layout = self.layout();
        match format {
            Format::Svg => {
                out.write_all(svg(&vector_tree(&layout, rasters)?, self.shown_title()).as_bytes())
            }
            Format::Pdf => {
                out.write_all(&pdf(&vector_tree(&layout, rasters)?, self.shown_title())?)
            }
            _ => write_png(&paint(&layout, rasters)?, Some(command), out),
        }
    }
}

fn parse(svg: &str, images: Vec<Arc<Vec<u8>>>) -> io::Result<Tree> {
    let mut options: usvg::Options = usvg::Options::default();
    for font in text::FONTS {
        options.fontdb_mut().load_font_data(font.to_vec());
    }
    options.image_href_resolver.resolve_string = Box::new(move |index, _| {
        Some(ImageKind::PNG(images.get(index.parse::<usize>().ok()?)?.clone()))
    });
    Tree::from_str(svg, &options).map_err(io::Error::other)
}

/// The rasters are copied rather than rendered, so that no cell is resampled.
fn paint(layout: &Layout, rasters: &[Raster]) -> io::Result<RgbaImage> {
    let [width, height]: [u32; 2] = layout.size.map(|side| side as u32);
    let paper: Rgba<u8> =
        Rgba([colors::WHITE.red, colors::WHITE.green, colors::WHITE.blue, u8::MAX]);
    let mut canvas: RgbaImage = RgbaImage::from_pixel(width, height, paper);
    for (raster, map) in rasters.iter().zip(&layout.maps) {
        imageops::replace(&mut canvas, raster, map.x as i64, map.y as i64);
    }
    let labels: Tree = parse(&layout.sketch.to_svg(layout.size, &[]), Vec::new())?;
    let mut pixmap: PixmapMut =
        PixmapMut::from_bytes(&mut canvas, width, height).ok_or(io::ErrorKind::InvalidInput)?;
    resvg::render(&labels, Transform::identity(), &mut pixmap);
    Ok(canvas)
}

fn write_png(
    image: &(impl GenericImageView<Pixel = Rgba<u8>> + Sync),
    command: Option<&str>,
    out: impl Write,
) -> io::Result<()> {
    let size: [usize; 2] = [image.width() as usize, image.height() as usize];
    png::write_image(out, size, Pixels::Rgb, command, |y, row| {
        (0..image.width())
            .for_each(|x| row.extend_from_slice(&image.get_pixel(x, y as u32).0[..3]));
    })
}

/// The rasters go in enlarged, so cells stay crisp even in viewers that smooth every image.
fn vector_tree(layout: &Layout, rasters: &[Raster]) -> io::Result<Tree> {
    let encode = |raster: &Raster| -> io::Result<Arc<Vec<u8>>> {
        let mut bytes: Vec<u8> = Vec::new();
        write_png(raster, None, &mut bytes)?;
        Ok(Arc::new(bytes))
    };
    parse(
        &layout.sketch.to_svg(layout.size, &layout.maps),
        rasters.iter().map(encode).collect::<io::Result<_>>()?,
    )
}

/// With its text outlined, on white paper, and with the view box that lets a page scale it.
fn svg(tree: &Tree, title: &str) -> String {
    let options: usvg::WriteOptions =
        usvg::WriteOptions { coordinates_precision: 2, ..Default::default() };
    let (width, height): (f32, f32) = (tree.size().width(), tree.size().height());
    let title: String = escape(&title.split_whitespace().collect::<Vec<&str>>().join(" "));
    let opening: String = format!(
        r#" viewBox="0 0 {width} {height}"><title>{title}</title><rect width="{width}" height="{height}" fill="white"/>"#
    );
    tree.to_string(&options).replacen('>', &opening, 1)
}

/// With its text selectable and the font embedded, at 96 pixels to the inch like SVG.
fn pdf(tree: &Tree, title: &str) -> io::Result<Vec<u8>> {
    let size: Option<Size> = Size::from_wh(0.75 * tree.size().width(), 0.75 * tree.size().height());
    let size: Size = size.ok_or(io::ErrorKind::InvalidInput)?;
    let mut document: krilla::Document = krilla::Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("pebbleplot".to_owned()));
    let mut page: krilla::page::Page = document.start_page_with(PageSettings::new(size));
    page.surface()
        .draw_svg(tree, size, SvgSettings::default())
        .ok_or(io::ErrorKind::InvalidData)?;
    page.finish();
    document.finish().map_err(|error| io::Error::other(format!("{error:?}")))
}
