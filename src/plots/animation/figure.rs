//! One frame: the figure of its fractal, on the axes and with the key that all frames share.

use super::plan::AnimationPlan;
use crate::error::{Result, refuse};
use crate::figure::colors::{self, Color};
use crate::figure::{Content, Extent, Figure, Panel, Sizing, Style};
use crate::one_pile::Class;
use crate::plots::FractalPlan;
use crate::plots::fractal::FractalData;
use crate::plots::shared::{classes, pair_map};
use crate::sweep::Lattice;
use crate::watch::Job;
use crate::zones::WHOLE;

impl AnimationPlan {
    /// Counts would make the key flicker, so it has none.
    pub(super) fn figure<'a>(&self, frame: &'a FractalPlan) -> Figure<'a> {
        let extents: [Extent; 2] = self.shares.map(|shares| {
            let ends: [u64; 2] = shares.map(|share| (share * WHOLE as f64).round() as u64);
            let below: f64 = (-shares[0]).max(0.0) * WHOLE as f64;
            Extent { ends, margins: [below, 0.0] }
        });
        let longer: f64 = extents[0].length().max(extents[1].length());
        let shape: [usize; 2] =
            extents.map(|extent| (1e6 * extent.length() / longer).ceil() as usize);
        let mut figure: Figure = frame.figure(&FractalData::default());
        for panel in &mut figure.panels {
            panel.key.hides_counts = true;
            let (heading, key) = (std::mem::take(&mut panel.heading), panel.key.clone());
            *panel = Panel { heading, key, ..pair_map::plane(extents, Some(WHOLE), shape, 0.0) };
        }
        let sample = self.is_sampled.then_some("Large maps are sampled.");
        let captions = sample.map(str::to_owned).into_iter().chain(frame.notes(&[]));
        Figure { sizing: Sizing::Steady, caption: Vec::from_iter(captions).join("\n"), ..figure }
    }

    /// No pixel of a map mixes two classes.
    pub(super) fn pixels(
        &self,
        frame: &FractalPlan,
        data: &FractalData,
        size: [usize; 2],
        job: &Job,
    ) -> Result<Vec<u8>> {
        let extents = |lattice: &Lattice| -> [Extent; 2] {
            [0, 1].map(|axis| {
                let ends: [u64; 2] = lattice.ends()[axis];
                let [low, high] = self.shares[axis].map(|share| share * lattice.a3() as f64);
                Extent { ends, margins: [ends[0] as f64 - low, high - ends[1] as f64] }
            })
        };
        let contents: Vec<Content> =
            frame.contents(data, extents).into_iter().map(Content::unmixed).collect();
        let (drawn, bytes) = self.figure(frame).pixels(&contents, job)?;
        if drawn != size {
            refuse!([NoRoom], "the maps are narrower than the heading '{}'", self.longest_heading);
        }
        Ok(bytes)
    }

    /// The colours of the maps exactly, and then shades for the edges of text and outlines.
    pub(super) fn palette(style: &Style) -> Vec<[u8; 3]> {
        let plain: [Color; 8] = Class::ALL.map(|class| classes::color(class, style.palette));
        let by_sum =
            (0..3).flat_map(|sum| Class::ALL.map(classes::color_by_sum(sum, style.palette)));
        let tints = (1..8_u8)
            .flat_map(|eighths| plain.map(|color| colors::tint(color, f32::from(eighths) / 8.0)));
        let greys = (0..=u8::MAX).step_by(15).map(colors::grey).chain([colors::INK]);
        let mut palette: Vec<[u8; 3]> =
            plain.into_iter().chain(by_sum).chain(tints).chain(greys).map(Color::into).collect();
        palette.sort_unstable();
        palette.dedup();
        palette
    }
}
