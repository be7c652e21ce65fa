//! `/v1/figure`: the command that draws a view, or what that command would write.

use std::path::Path;

use serde::Serialize;

use super::piles::Piles;
use super::query::Query;
use super::reply::{Outcome, Reply};
use super::subject::{self, at_most};
use crate::error::{Result, refuse};
use crate::figure::Style;
use crate::files::{Format, Formats};
use crate::notation;
use crate::plots::Picture;
use crate::plots::command::Command;
use crate::plots::compare::Compare;
use crate::plots::fractal::{Fractal, View};
use crate::plots::grid::{Grid, Resize};
use crate::plots::sectors::Sectors;
use crate::watch::Job;

/// Of all maps in a file: more than a large screen shows, and some hundreds of megabytes to draw.
const MOST_PIXELS: u64 = 1 << 25;

#[derive(Serialize)]
struct CommandReport {
    command: String,
    /// The name that the command gives its file, without the extension.
    name: String,
}

fn format(text: &str) -> Result<Format> {
    match Formats::FIGURE.list.iter().find(|format| format.extension() == text) {
        Some(&format) => Ok(format),
        None => refuse!("'{text}' is not a format of figures; type png, svg or pdf"),
    }
}

pub(super) fn figure(mut query: Query, piles: &Piles, job: &Job) -> Outcome {
    let named: Option<Format> = query.optional("as", format)?;
    let format: Option<Format> = query.optional("format", format)?;
    if query.has("moves") && query.has("color-by") {
        let sectors: Sectors = sectors(&mut query)?;
        let command: Command = checked_command(&sectors)?;
        query.finish()?;
        let Some(format) = format else { return Ok(describe(&command, false, named)) };
        return draw(&sectors, format, job);
    }
    if query.has("moves") {
        let grid: Grid = grid(&mut query)?;
        let command: Command = checked_command(&grid)?;
        query.finish()?;
        let Some(format) = format else { return Ok(describe(&command, false, named)) };
        piles.check(&grid.moves, grid.origins[0], grid.size, job)?;
        check_pixels(grid.pixels().into_iter().fold(1, u128::saturating_mul))?;
        return draw(&grid, format, job);
    }
    let fractal: Fractal = subject::labelled_fractal(&mut query)?;
    let has_two: bool = fractal.sweeps.len() > 1;
    let has_differences: bool =
        has_two && fractal.view == View::Classes && query.switch("differences")?;
    let compare = has_differences.then(|| Compare::of(fractal.clone()).only_differences());
    let command: Command =
        compare.as_ref().map_or_else(|| checked_command(&fractal), checked_command)?;
    query.finish()?;
    // Without a name, `fractal` would draw each map by itself.
    let Some(format) = format else {
        return Ok(describe(&command, has_two && !has_differences, named));
    };
    let pixels = fractal.lattices()?.into_iter().map(|map| (map.a1.len() * map.a2.len()) as u128);
    check_pixels(pixels.sum())?;
    match compare {
        Some(compare) => draw(&compare, format, job),
        None => draw(&fractal, format, job),
    }
}

fn checked_command(picture: &impl Picture) -> Result<Command> {
    picture.check()?;
    picture.check_drawable()?;
    picture.command()
}

fn grid(query: &mut Query) -> Outcome<Grid> {
    let grid: Grid = subject::grid(query)?;
    let scale = |text: &str| subject::one_resize(grid.resize, text).map(Resize::Scale);
    Ok(Grid {
        resize: query.optional("scale", scale)?.or(grid.resize),
        contrast: query.switch("no-contrast")?.then_some(false).or(grid.contrast),
        mark: query.optional("mark", notation::position)?,
        axes: Some(Style::default()),
        ..grid
    })
}

fn sectors(query: &mut Query) -> Outcome<Sectors> {
    query.required("color-by", |text| match text {
        "sector" => Ok(()),
        _ => refuse!("'{text}' is nothing to colour two piles by; type sector, or leave it out"),
    })?;
    let moves = query.required("moves", subject::moves)?;
    let size: Option<u64> = query.optional("size", notation::integer)?;
    Ok(Sectors { size, ..Sectors::new(moves.as_slice().to_vec())? })
}

/// The command names its file if it `needs_name`, or another `format` than PNG.
fn describe(command: &Command, needs_name: bool, format: Option<Format>) -> Reply {
    let name = Path::file_stem(&command.default_path()).unwrap_or_default().display().to_string();
    let output: String = match (needs_name, format) {
        (false, None | Some(Format::Png)) => String::new(),
        // The reply that earlier releases gave to this query.
        (true, None) => " -o both.png".into(),
        (_, Some(format)) => format!(" -o {name}.{}", format.extension()),
    };
    Reply::json(&CommandReport { command: command.line() + &output, name })
}

fn check_pixels(pixels: u128) -> Result<()> {
    at_most(pixels, MOST_PIXELS, "the pixels of the maps")
}

fn draw(picture: &impl Picture, format: Format, job: &Job) -> Outcome {
    let mut body: Vec<u8> = Vec::new();
    picture.to_writer(format, &mut body, job.watch)?;
    let media_type: &str = match format {
        Format::Svg => "image/svg+xml",
        Format::Pdf => "application/pdf",
        _ => "image/png",
    };
    Ok(Reply { media_type, body })
}
