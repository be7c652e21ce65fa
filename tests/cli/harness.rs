//! Runs the program in an empty folder, and reads back what it wrote.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_pebbleplot");

/// Gives up after two minutes or more.
#[track_caller]
pub fn wait_until(mut is_ready: impl FnMut() -> bool) {
    assert!((0..24_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(5));
        is_ready()
    }));
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The `line` is split as a shell would split it.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(shlex::split(line).unwrap()).current_dir(self.0.path());
        command
    }

    /// Runs the program from a shell, after a `setup` command.
    #[cfg(unix)]
    pub fn in_shell(&self, setup: &str, line: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{setup}; exec \"$0\" {line}"), PROGRAM]);
        command.current_dir(self.0.path());
        command
    }

    pub fn output(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    /// The stdout of a run that must succeed.
    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        let output = self.output(line);
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Vec<Value> {
        self.run(&format!("{line} --json"))
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn png(&self, name: &str) -> Png {
        Png::open(&self.path(name))
    }

    /// The picture that a `line` draws.
    #[track_caller]
    pub fn draw(&self, line: &str) -> Png {
        self.run(&format!("{line} -o drawn.png"));
        self.png("drawn.png")
    }

    /// The names in a subfolder, hidden ones included.
    pub fn names(&self, subfolder: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(subfolder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

/// A PNG as it is stored, with no palette or bit expanded.
#[derive(PartialEq)]
pub struct Png {
    pub size: [usize; 2],
    pub kind: (png::ColorType, png::BitDepth),
    pub rows: Vec<Vec<u8>>,
    pub command: String,
    pub palette: Vec<u8>,
    /// 0 if it states none.
    pub dpi: u32,
}

impl Png {
    pub fn open(path: &Path) -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(std::fs::read(path).unwrap()));
        decoder.ignore_checksums(false);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        reader.finish().unwrap();
        let info = reader.info();
        let latin =
            info.uncompressed_latin1_text.iter().map(|chunk| (&chunk.keyword, chunk.text.clone()));
        let mut texts = latin
            .chain(info.utf8_text.iter().map(|chunk| (&chunk.keyword, chunk.get_text().unwrap())));
        Self {
            size: [frame.width as usize, frame.height as usize],
            palette: info.palette.as_deref().unwrap_or_default().to_vec(),
            dpi: info.pixel_dims.map_or(0, |dims| (f64::from(dims.xppu) * 0.0254).round() as u32),
            kind: (frame.color_type, frame.bit_depth),
            rows: bytes.chunks(frame.line_size).map(<[u8]>::to_vec).collect(),
            command: texts.find(|(keyword, _)| *keyword == "pebbleplot").unwrap().1,
        }
    }

    /// For each row of a 1-bit image, whether each pixel is black.
    pub fn black(&self) -> impl Iterator<Item = Vec<bool>> {
        assert_eq!(self.kind, (png::ColorType::Grayscale, png::BitDepth::One));
        self.rows
            .iter()
            .map(|row| (0..self.size[0]).map(|x| row[x / 8] << (x % 8) < 0x80).collect())
    }

    pub fn pixels(&self) -> impl Iterator<Item = [u8; 3]> {
        assert_eq!(self.kind.0, png::ColorType::Rgb);
        self.rows.iter().flat_map(|row| row.as_chunks().0).copied()
    }

    /// The arguments that draw it again.
    pub fn arguments(&self) -> &str {
        self.command.strip_prefix("pebbleplot ").unwrap()
    }
}
