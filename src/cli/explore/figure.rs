//! `/v1/figure`: the command that draws a view, or what that command would write.

use std::path::Path;

use axum::http::header;
use axum::response::IntoResponse;
use serde::Serialize;

use super::query::Query;
use super::reply::{self, Reply};
use super::subject::{self, at_most};
use super::work::Workshop;
use crate::cli::notation;
use crate::error::{Result, refuse};
use crate::figure::Style;
use crate::files::{Format, Kind};
use crate::plots::{Command, GridPicture, GridPlan, Resize};
use crate::two_pile::Region;
use crate::watch::Job;

/// Of all maps in a file: more than a large screen shows, and some hundreds of megabytes to draw.
const MOST_PIXELS: u64 = 1 << 25;

#[derive(Serialize)]
struct Report {
    command: String,
    /// The name that the command gives its file, without the extension.
    name: String,
}

fn format(text: &str) -> Result<Format> {
    match Kind::FIGURE.formats.iter().find(|format| format.extension() == text) {
        Some(&format) => Ok(format),
        None => refuse!("'{text}' is not a format of figures; type png, svg or pdf"),
    }
}

pub(super) fn figure(mut query: Query, workshop: &Workshop, job: &Job) -> Reply {
    let format: Option<Format> = query.optional("format", format)?;
    if query.has("moves") {
        let plan = GridPlan::new(grid(&mut query)?)?;
        query.finish()?;
        let picture: &GridPicture = &plan.picture;
        return answer(&plan.command(), "", format, |format, out| {
            check_pixels(picture.pixels().into_iter().fold(1, u128::saturating_mul))?;
            workshop
                .ledges
                .check(&picture.moves, Region::new(picture.origins[0], picture.size)?)?;
            plan.write(format, out, job).map(drop)
        });
    }
    let plan = subject::labelled_fractal(&mut query)?.plan()?;
    query.finish()?;
    // Without a name, the command would draw each map by itself.
    let output: &str = if plan.lattices().len() > 1 { " -o both.png" } else { "" };
    answer(&plan.command(), output, format, |format, out| {
        check_pixels(
            plan.lattices().iter().map(|map| (map.a1.len() * map.a2.len()) as u128).sum(),
        )?;
        plan.run(format, out, job).map(drop)
    })
}

fn check_pixels(pixels: u128) -> Result<()> {
    at_most(pixels, MOST_PIXELS, "the pixels of the maps")
}

fn grid(query: &mut Query) -> Reply<GridPicture> {
    let picture: GridPicture = subject::grid(query)?;
    let scale = |text: &str| match picture.resize {
        Some(_) => refuse!("a picture is either scaled or shrunk; leave out one"),
        None => notation::integer(text).map(Resize::Scale),
    };
    Ok(GridPicture {
        resize: query.optional("scale", scale)?.or(picture.resize),
        contrast: query.switch("contrast")?,
        axes: Some(Style::default()),
        ..picture
    })
}

fn answer(
    command: &Command,
    output: &str,
    format: Option<Format>,
    write: impl FnOnce(Format, &mut Vec<u8>) -> Result<()>,
) -> Reply {
    let Some(format) = format else {
        let name =
            Path::file_stem(&command.default_path()).unwrap_or_default().display().to_string();
        return Ok(reply::json(&Report { command: command.line() + output, name }));
    };
    let mut bytes: Vec<u8> = Vec::new();
    write(format, &mut bytes)?;
    let media: &str = match format {
        Format::Svg => "image/svg+xml",
        Format::Pdf => "application/pdf",
        _ => "image/png",
    };
    Ok(([(header::CONTENT_TYPE, media)], bytes).into_response())
}
