//! The period fractal in motion. Its frames are swept only as they are written, a few at a time.

mod figure;

use std::io::Write;
use std::path::Path;

use rayon::prelude::*;

use self::figure::Framing;
use super::Picture;
use super::command::Command;
use super::fractal::maps::{Listener, Maps};
use super::fractal::{Fractal, View};
use crate::error::{Result, refuse};
use crate::files::gif::{self, GifWriter};
use crate::files::{Format, Formats, Output};
use crate::limits;
use crate::watch::Part;
use crate::watch::{Job, Watch};

/// The most pixels in the frames that all threads hold together.
const PIXELS_IN_HAND: u64 = 1 << 27;

/// A GIF with a frame for each sweep of a [`Fractal`], which must show classes.
///
/// ```
/// use pebbleplot::{Animation, Fractal, Style, Sweep};
///
/// let frames = Fractal::new(Sweep::new(29)).beside(Sweep::new(30)).style(Style::new().width(200));
/// let mut gif: Vec<u8> = Vec::new();
/// Animation::new(frames).fps(2.0).write(&mut gif, &())?;
/// assert!(gif.starts_with(b"GIF89a"));
/// # Ok::<(), pebbleplot::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Animation {
    fractal: Fractal,
    fps: f64,
    /// The start of the command, if the games were typed. That is far shorter than a list of all frames.
    pub(crate) command_start: Option<Command>,
}

impl Animation {
    /// Five frames a second. A map with more values than pixels is sampled.
    pub fn new(fractal: Fractal) -> Self {
        let pixels = fractal.style.map_width(1) as u64;
        let sweeps = fractal.sweeps.into_iter().map(|sweep| sweep.at_most(pixels)).collect();
        let fractal = Fractal { sweeps, in_shares: true, may_sample: false, ..fractal };
        Self { fractal, fps: 5.0, command_start: None }
    }

    /// The frames a second, from 0.01 to 50.
    pub fn fps(self, fps: f64) -> Self {
        Self { fps, ..self }
    }

    /// Writes it to a `.gif`, whole or not at all.
    ///
    /// # Errors
    /// As for [`Fractal::draw`], or if there are over 2,000 frames.
    pub fn draw(&self, path: impl AsRef<Path>) -> Result<()> {
        self.to_file(path.as_ref())
    }

    /// [`draw`](Self::draw), to any writer, which is then flushed.
    ///
    /// # Errors
    /// Also if it is cancelled.
    pub fn write(&self, mut out: impl Write + Send, watch: &dyn Watch) -> Result<()> {
        self.to_writer(Format::Gif, &mut out, watch)
    }

    /// Each as a fractal by itself.
    fn frames(&self) -> Vec<Fractal> {
        let look = Fractal { sweeps: Vec::new(), ..self.fractal.clone() };
        let sweeps = self.fractal.sweeps.iter().cloned();
        sweeps.map(|sweep| Fractal { sweeps: vec![sweep], ..look.clone() }).collect()
    }

    /// [`paint`](Picture::paint), with a `listener`.
    pub(crate) fn paint_with(&self, output: Output, listener: &mut dyn Listener) -> Result<()> {
        let Output { command, writer, job, .. } = output;
        let frames: Vec<Fractal> = self.frames();
        let framing = Framing::new(&frames)?;
        let palette: Vec<[u8; 3]> = figure::palette(&self.fractal);
        let size: [usize; 2] = framing.figure(&frames[0])?.layout()?.size;
        let mut gif = GifWriter::new(writer, size, &palette, self.fps, command)?;
        job.watch.stage(Some(frames.len() as u64));
        let part = Part { whole: job.watch, weight: 0 };
        let part = Job::new(&part);
        let largest: u64 = framing.most_pairs.max((size[0] * size[1]) as u64);
        for batch in frames.chunks(limits::threads(PIXELS_IN_HAND, largest)) {
            let maps = batch.iter().map(|frame| frame.compute_with(&part, listener));
            let maps: Vec<Maps> = maps.collect::<Result<_>>()?;
            let painted = batch.par_iter().zip(&maps).map(|(frame, maps)| {
                Ok(gif::frame(&framing.pixels(frame, maps, size, &part)?, &palette))
            });
            for frame in painted.collect::<Result<Vec<_>>>()? {
                gif.write(frame)?;
                job.watch.advance(1);
            }
        }
        Ok(gif.finish()?)
    }
}

impl Picture for Animation {
    type Data = ();

    fn check(&self) -> Result<()> {
        // Browsers slow down frames that are shorter than 1/50 s.
        if !(0.01..=50.0).contains(&self.fps) {
            refuse!("--fps must be from 0.01 to 50, not '{}'", self.fps);
        }
        if self.fractal.sweeps.len() > limits::FRAMES {
            let count: usize = self.fractal.sweeps.len();
            refuse!("there are {count} frames, and the limit is {}; give fewer A3", limits::FRAMES);
        }
        if !matches!(self.fractal.view, View::Classes | View::BySum) {
            refuse!(
                "a GIF shows the classes, as a labelled figure; end the name with .png, or ask for classes"
            );
        }
        self.frames().iter().try_for_each(Fractal::check)
    }

    fn check_drawable(&self) -> Result<Formats> {
        let frames: Vec<Fractal> = self.frames();
        Framing::new(&frames)?.figure(&frames[0])?.check()?;
        Ok(Formats { list: &[Format::Gif], picture: "an animation", way_out: "" })
    }

    fn command(&self) -> Result<Command> {
        let games: Command =
            self.command_start.clone().map_or_else(|| self.fractal.command_start(), Ok)?;
        let mut command: Command = self.fractal.with_look(games);
        command.option("fps", Some(self.fps));
        Ok(command)
    }

    fn compute(&self, _job: &Job) -> Result<()> {
        Ok(())
    }

    fn paint(&self, (): &mut (), output: Output) -> Result<()> {
        self.paint_with(output, &mut ())
    }
}
