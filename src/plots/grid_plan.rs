//! A checked request for a picture of a two-pile game.

use std::io::Write;

use super::bitmap::Bitmap;
use super::command::Command;
use super::greys::block_size;
use super::grid_figure::GridFigure;
use super::grid_picture::{GridPicture, Resize};
use crate::error::{Result, refuse};
use crate::files::{Format, Kind, Target, pbm};
use crate::limits;
use crate::setting::Remedy::{Use, Without};
use crate::setting::Setting;
use crate::two_pile::Field;
use crate::watch::Job;

const BITMAP: Kind = Kind {
    name: "a bare bitmap",
    formats: &[Format::Png, Format::Pbm],
    remedies: &[Use(Setting::Axes)],
};
const GREYS: Kind = Kind {
    name: "greys",
    formats: &[Format::Png],
    remedies: &[Without(Setting::Shrink), Use(Setting::Axes)],
};

pub(crate) struct GridPlan {
    pub(crate) picture: GridPicture,
    /// The cells on a side of each grey, if there are any, and the bytes of what is held whole.
    pub(crate) block: Option<usize>,
    held: u128,
    pub(crate) kind: Kind,
}

impl GridPlan {
    pub(crate) fn new(picture: GridPicture) -> Result<Self> {
        picture.fields(None)?;
        let (kind, block, held) = match (&picture.axes, picture.resize) {
            (_, Some(Resize::Scale(0) | Resize::Shrink(0))) => {
                refuse!("a picture can be scaled or shrunk by 1 or more, not '0'")
            }
            (Some(style), _) => {
                style.check()?;
                let figure = GridFigure::new(&picture, style);
                (Kind::FIGURE, Some(figure.block), figure.check()?)
            }
            (None, Some(Resize::Shrink(block))) => (
                GREYS,
                Some(block_size(block)),
                check_bitmap(&picture)? * u128::from(picture.contrast),
            ),
            (None, _) if picture.contrast => {
                refuse!(
                    [Use(Setting::Shrink), Use(Setting::Axes)],
                    "a bitmap has no greys to give contrast"
                )
            }
            (None, _) => (BITMAP, None, check_bitmap(&picture).map(|_| 0)?),
        };
        let plan = Self { picture, block, held, kind };
        plan.fields(None).map(|_| plan)
    }

    fn fields(&self, job: Option<&Job>) -> Result<Vec<Field>> {
        let mut fields: Vec<Field> = self.picture.fields(job)?;
        fields.iter_mut().try_for_each(|field| field.share_memory(self.held, self.block))?;
        Ok(fields)
    }

    pub(crate) fn command(&self) -> Command {
        self.picture.command()
    }

    /// [`write`](Self::write), whole or not at all.
    pub(crate) fn save(&self, target: &Target, format: Format, job: &Job) -> Result<Vec<u64>> {
        target.write(|draft| {
            if format == Format::Pbm {
                draft.reserve(pbm::length(self.picture.pixels().map(|side| side as usize)))?;
            }
            self.write(format, draft, job)
        })
    }

    /// Writes the picture, and returns the losing positions of each window.
    pub(crate) fn write(
        &self,
        format: Format,
        out: impl Write + Send,
        job: &Job,
    ) -> Result<Vec<u64>> {
        self.kind.check(format)?;
        let (picture, command) = (&self.picture, &self.command().line());
        let fields: Vec<Field> = self.fields(Some(job))?;
        match &picture.axes {
            Some(style) => {
                GridFigure::new(picture, style).write(&fields, format, command, out, job)
            }
            None => {
                Ok(vec![Bitmap { picture, field: &fields[0], command, job }.write(format, out)?])
            }
        }
    }
}

/// The pixels of the bare bitmap, or an error if there can be none.
fn check_bitmap(picture: &GridPicture) -> Result<u128> {
    if picture.origins.len() > 1 {
        refuse!(
            [Use(Setting::Axes)],
            "a bare bitmap has one origin, and only a figure has several"
        );
    }
    let [width, height] = picture.pixels();
    if width.max(height) > limits::BITMAP_SIDE.into() {
        refuse!(
            [Use(Setting::Shrink), Smaller(Setting::Size), Smaller(Setting::Scale)],
            "the bitmap would be {width} × {height} pixels, and the limit is {} a side",
            limits::BITMAP_SIDE
        );
    }
    Ok(width * height)
}
