//! A checked [`Animation`]. Its frames are swept only as they are written, a few at a time.

use rayon::prelude::*;

use super::Animation;
use crate::error::{Result, refuse};
use crate::files::gif::{self, GifWriter};
use crate::files::{Format, Kind, Output};
use crate::limits;
use crate::plots::fractal::FractalData;
use crate::plots::shared::pair_map;
use crate::plots::{Command, Found, Fractal, FractalPlan, Plan, View};
use crate::sweep::{Lattice, Sweep};
use crate::watch::{Job, Part};

pub(crate) struct AnimationPlan {
    fractal: Fractal,
    fps: f64,
    games: Command,
    /// The one that needs most room.
    pub(super) longest_heading: String,
    /// The shares of a₃ at the ends of each axis, which take in every frame.
    pub(super) shares: [[f64; 2]; 2],
    pub(super) is_sampled: bool,
    /// The bytes that one frame takes.
    bytes: u128,
}

impl Animation {
    pub(crate) fn plan(self) -> Result<AnimationPlan> {
        let Self { mut fractal, games, fps } = self;
        // Browsers slow down frames that are shorter than 1/50 s.
        if !(0.01..=50.0).contains(&fps) {
            refuse!([Value("fps")], "the frames a second must be from 0.01 to 50, not '{fps}'");
        }
        if fractal.sweeps.len() > limits::FRAMES {
            let count: usize = fractal.sweeps.len();
            refuse!("there are {count} frames, and the limit is {}; give fewer A3", limits::FRAMES);
        }
        if !matches!(fractal.view, View::Classes | View::BySum) {
            refuse!(
                "a GIF shows the classes, as a labelled figure; end the name with .png, or ask for classes"
            );
        }
        fractal.style.check()?;
        fractal.in_shares = true;
        let pixels = fractal.style.map_width(1) as u64;
        fractal.sweeps = fractal.sweeps.into_iter().map(|sweep| sweep.at_most(pixels)).collect();
        let (longest_heading, shares) = (String::new(), [[1.0, 0.0]; 2]);
        let mut plan = AnimationPlan {
            fractal,
            fps,
            games,
            longest_heading,
            shares,
            is_sampled: false,
            bytes: 0,
        };
        for index in 0..plan.frames() {
            let lattice: Lattice = plan.frame(index)?.lattices.remove(0);
            for (shares, extent) in plan.shares.iter_mut().zip(pair_map::extents(&lattice, true)) {
                let [low, high] = extent.reach().map(|pebbles| pebbles / lattice.a3() as f64);
                if high - low < 1e-9 {
                    refuse!("the window of an animation must be at least 10^-9 of A3 on each side");
                }
                *shares = [shares[0].min(low), shares[1].max(high)];
            }
            plan.is_sampled |= lattice.is_sampled();
            plan.bytes = plan.bytes.max(lattice.pairs().into());
            let heading: String = pair_map::heading(&lattice);
            if heading.chars().count() > plan.longest_heading.chars().count() {
                plan.longest_heading = heading;
            }
        }
        let first: FractalPlan = plan.frame(0)?;
        let bytes: u128 = plan.figure(&first).check()?;
        plan.bytes += 2 * bytes;
        Ok(plan)
    }
}

impl AnimationPlan {
    pub(crate) fn frames(&self) -> usize {
        self.fractal.sweeps.len()
    }

    /// A frame as a figure by itself.
    fn frame(&self, index: usize) -> Result<FractalPlan> {
        let Fractal { sweeps, view, in_shares, with_labels, outlines, style } = &self.fractal;
        let sweeps: Vec<Sweep> = vec![sweeps[index].clone()];
        let (view, in_shares, with_labels) = (*view, *in_shares, *with_labels);
        Fractal { sweeps, view, in_shares, with_labels, outlines: *outlines, style: style.clone() }
            .plan()
    }

    pub(crate) fn write_with(&self, output: Output, found: &mut dyn Found) -> Result<()> {
        let Output { command, writer, job, .. } = output;
        let palette: Vec<[u8; 3]> = Self::palette(&self.fractal.style);
        let size: [usize; 2] = self.figure(&self.frame(0)?).layout()?.size;
        let mut gif = GifWriter::new(writer, size, &palette, self.fps, command)?;
        job.watch.stage(Some(self.frames() as u64));
        let part = Part { whole: job.watch, weight: 0 };
        let (part, at_once): (Job, usize) = (Job::new(&part), limits::at_once(0, self.bytes));
        for first in (0..self.frames()).step_by(at_once) {
            let sweep = |index: usize| {
                let plan: FractalPlan = self.frame(index)?;
                plan.run_with(&part, found).map(|data| (plan, data))
            };
            let batch = (first..self.frames().min(first + at_once)).map(sweep);
            let batch: Vec<(FractalPlan, FractalData)> = batch.collect::<Result<_>>()?;
            let frames = batch.par_iter().map(|(plan, data)| {
                let bytes: Vec<u8> = self.pixels(plan, data, size, &part)?;
                Ok(gif::frame(size, &bytes, &palette))
            });
            for frame in frames.collect::<Result<Vec<_>>>()? {
                gif.write(frame)?;
                job.watch.advance(1);
            }
        }
        Ok(gif.finish()?)
    }
}

impl Plan for AnimationPlan {
    type Data = ();

    fn kind(&self) -> Kind {
        Kind { name: "an animation", formats: &[Format::Gif], cause: None }
    }

    fn command(&self) -> Command {
        let mut command: Command = self.games.clone();
        self.frame(0).expect("every frame was checked").add_look(&mut command);
        command.option("fps", Some(self.fps));
        command
    }

    fn run(&self, _job: &Job) -> Result<()> {
        Ok(())
    }

    fn write(&self, (): &mut (), output: Output) -> Result<()> {
        self.write_with(output, &mut ())
    }
}
