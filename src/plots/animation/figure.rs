//! One frame: the figure of its fractal, on the axes and with the key that all frames share.

use image::RgbaImage;

use crate::error::{Result, refuse};
use crate::figure::colors::{self, Color};
use crate::figure::{Content, Extent, Figure, Panel, Sizing, Style};
use crate::one_pile::Class;
use crate::plots::fractal::Fractal;
use crate::plots::fractal::maps::Maps;
use crate::plots::shared::ring::MARKED;
use crate::plots::shared::{classes, pair_map};
use crate::sweep::Lattice;
use crate::watch::Job;
use crate::zones::WHOLE;

/// What all frames have in common, so that nothing but the map moves.
pub(super) struct Framing {
    /// The shares of a₃ at the ends of each axis, which take in every frame.
    shares: [[f64; 2]; 2],
    is_sampled: bool,
    /// Of any one frame.
    pub(super) most_pairs: u64,
}

impl Framing {
    pub(super) fn new(frames: &[Fractal]) -> Result<Self> {
        let mut framing = Self { shares: [[1.0, 0.0]; 2], is_sampled: false, most_pairs: 0 };
        for frame in frames {
            let lattice: Lattice = frame.lattices()?.remove(0);
            for (shares, extent) in framing.shares.iter_mut().zip(pair_map::extents(&lattice, true))
            {
                let [low, high] = extent.reach().map(|pebbles| pebbles / lattice.a3() as f64);
                if high - low < 1e-9 {
                    refuse!("the window of an animation must be at least 10^-9 of A3 on each side");
                }
                *shares = [shares[0].min(low), shares[1].max(high)];
            }
            framing.is_sampled |= lattice.is_sampled();
            framing.most_pairs = framing.most_pairs.max(lattice.pairs());
        }
        Ok(framing)
    }

    /// Counts would make the key flicker, so it has none.
    pub(super) fn figure<'a>(&self, frame: &'a Fractal) -> Result<Figure<'a>> {
        let extents: [Extent; 2] = self.shares.map(|shares| {
            let ends: [u64; 2] = shares.map(|share| (share * WHOLE as f64).round() as u64);
            let below: f64 = (-shares[0]).max(0.0) * WHOLE as f64;
            Extent { ends, margins: [below, 0.0] }
        });
        let longer: f64 = extents[0].length().max(extents[1].length());
        let shape: [usize; 2] =
            extents.map(|extent| (1e6 * extent.length() / longer).ceil() as usize);
        let mut figure: Figure = frame.figure(&frame.lattices()?, &Maps::default());
        for panel in &mut figure.panels {
            panel.key.hides_counts = true;
            let (heading, key) = (std::mem::take(&mut panel.heading), panel.key.clone());
            *panel = Panel { heading, key, ..pair_map::plane(extents, Some(WHOLE), shape, 0.0) };
        }
        let sample = self.is_sampled.then_some("Large maps are sampled.");
        let captions = sample.map(str::to_owned).into_iter().chain(frame.notes(&[]));
        Ok(Figure {
            sizing: Sizing::Steady,
            caption: Vec::from_iter(captions).join("\n"),
            ..figure
        })
    }

    /// No pixel of a map mixes two classes.
    pub(super) fn pixels(
        &self,
        frame: &Fractal,
        maps: &Maps,
        size: [usize; 2],
        job: &Job,
    ) -> Result<RgbaImage> {
        let extents = |lattice: &Lattice| -> [Extent; 2] {
            [0, 1].map(|axis| {
                let ends: [u64; 2] = lattice.ends()[axis];
                let [low, high] = self.shares[axis].map(|share| share * lattice.a3() as f64);
                Extent { ends, margins: [ends[0] as f64 - low, high - ends[1] as f64] }
            })
        };
        let contents: Vec<Content> =
            frame.contents(maps, extents).into_iter().map(Content::unmixed).collect();
        let pixels: RgbaImage = self.figure(frame)?.pixels(&contents, job)?;
        if [pixels.width(), pixels.height()] != size.map(|side| side as u32) {
            let heading: String = pair_map::heading(&maps.swept[0].map.lattice);
            refuse!(
                "the maps are narrower than the heading '{heading}'; {}",
                frame.style.way_to_more_room()
            );
        }
        Ok(pixels)
    }
}

/// The colours of the maps exactly, and then shades for the edges of text and outlines.
pub(super) fn palette(fractal: &Fractal) -> Vec<[u8; 3]> {
    let style: &Style = &fractal.style;
    let plain: [Color; 8] = Class::ALL.map(|class| classes::color(class, style.palette));
    let by_sum = (0..3).flat_map(|sum| Class::ALL.map(classes::color_by_sum(sum, style.palette)));
    let tints = (1..8_u8)
        .flat_map(|eighths| plain.map(|color| colors::tint(color, f32::from(eighths) / 8.0)));
    let greys = (0..=u8::MAX).step_by(15).map(colors::grey).chain([colors::INK]);
    let others = greys.chain(fractal.mark.map(|_| MARKED));
    let mut palette: Vec<[u8; 3]> =
        plain.into_iter().chain(by_sum).chain(tints).chain(others).map(Color::into).collect();
    palette.sort_unstable();
    palette.dedup();
    palette
}
