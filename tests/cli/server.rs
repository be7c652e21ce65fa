//! Starts `explore`, and asks it as a browser would.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::Value;

use crate::harness::Folder;

pub struct Server {
    pub folder: Folder,
    pub host: String,
    process: Child,
}

pub struct Response {
    pub status: u16,
    pub head: String,
    pub body: Vec<u8>,
}

impl Response {
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }
}

impl Server {
    pub fn new() -> Self {
        Self::with("--no-open")
    }

    /// Its browser has spaces in its path, and writes the address to the file `opened`.
    pub fn with(options: &str) -> Self {
        let folder = Folder::new();
        let mut command = folder.command(&format!("explore --json {options}"));
        #[cfg(unix)]
        if !options.contains("--no-open") {
            let (shell, root) = (folder.path("my own/sh"), env!("CARGO_MANIFEST_DIR"));
            std::fs::create_dir(folder.path("my own")).unwrap();
            std::os::unix::fs::symlink("/bin/sh", &shell).unwrap();
            command.env("BROWSER", format!("{} {root}/tests/data/browser.sh %s", shell.display()));
        }
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let report: Value = serde_json::from_str(&line).unwrap();
        let url = report["url"].as_str().unwrap();
        let host = url.strip_prefix("http://").unwrap().trim_end_matches('/').to_owned();
        Self { folder, host, process }
    }

    /// Sends a request, such as `GET /`, and does not wait for its answer.
    pub fn send(&self, request: &str, headers: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(stream, "{request} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").unwrap();
        stream
    }

    pub fn ask(&self, request: &str, headers: &str) -> Response {
        let mut bytes = Vec::new();
        self.send(request, headers).read_to_end(&mut bytes).unwrap();
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").unwrap();
        let head = String::from_utf8(bytes[..end].to_vec()).unwrap();
        Response { status: head[9..12].parse().unwrap(), head, body: bytes[end + 4..].to_vec() }
    }

    pub fn get(&self, address: &str) -> Response {
        self.ask(&format!("GET {address}"), &format!("Host: {}", self.host))
    }

    #[track_caller]
    pub fn json(&self, address: &str) -> Value {
        let response = self.get(address);
        assert_eq!(response.status, 200, "{address}: {}", String::from_utf8_lossy(&response.body));
        response.json()
    }

    /// The value of each cell.
    #[track_caller]
    pub fn tile(&self, query: &str) -> Vec<String> {
        let tile = self.json(&format!("/v1/tile?{query}"));
        let value = |cell: &Value| {
            tile["values"][cell.as_u64().unwrap() as usize].as_str().unwrap().to_owned()
        };
        tile["cells"].as_array().unwrap().iter().map(value).collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}
