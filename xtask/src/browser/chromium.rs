//! Driving headless Chromium through the DevTools protocol, over a pipe.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(60);
/// Chromium reads commands on descriptor 3 and answers on 4. It has no sandbox for root.
const LAUNCH: &str = r#"[ "$(id -u)" = 0 ] && set -- "$@" --no-sandbox
exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#;
const FLAGS: &str = "--headless --remote-debugging-pipe --disable-gpu --disable-quic \
    --no-first-run --disable-background-networking --disable-component-update --disable-sync";

pub(super) struct Chromium {
    process: Child,
    commands: ChildStdin,
    messages: Receiver<Value>,
    session: Option<String>,
    commands_sent: u64,
    has_loaded: bool,
    /// Console messages, exceptions and requests for other files.
    pub(super) complaints: Vec<String>,
    _profile: TempDir,
}

impl Chromium {
    pub(super) fn start(program: &Path) -> Result<Self> {
        let profile = tempfile::tempdir()?;
        let mut command = Command::new("sh");
        command.args(["-c", LAUNCH, "sh"]).arg(program).args(FLAGS.split_whitespace());
        command.arg(format!("--user-data-dir={}", profile.path().display()));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (commands, output) =
            process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        let (sender, messages) = mpsc::channel();
        std::thread::spawn(move || {
            let texts = BufReader::new(output).split(0).map_while(Result::ok);
            texts.flat_map(|text| serde_json::from_slice(&text)).try_for_each(|it| sender.send(it))
        });
        let mut browser = Self {
            process,
            commands,
            messages,
            session: None,
            commands_sent: 0,
            has_loaded: false,
            complaints: Vec::new(),
            _profile: profile,
        };
        let advice =
            || format!("cannot drive {}; name a browser with --chromium", program.display());
        browser.attach().with_context(advice)?;
        Ok(browser)
    }

    fn attach(&mut self) -> Result<()> {
        let tab = self.call("Target.createTarget", json!({ "url": "about:blank" }))?;
        let request = json!({ "targetId": tab["targetId"], "flatten": true });
        let attached = self.call("Target.attachToTarget", request)?;
        self.session = attached["sessionId"].as_str().map(String::from);
        for domain in ["Page", "Runtime", "Log", "Network"] {
            self.call(&format!("{domain}.enable"), json!({}))?;
        }
        Ok(())
    }

    pub(super) fn open(&mut self, page: &Path, width: u32, scheme: &str) -> Result<()> {
        let screen =
            json!({ "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": width < 600 });
        self.call("Emulation.setDeviceMetricsOverride", screen)?;
        let features = json!([{ "name": "prefers-color-scheme", "value": scheme }]);
        self.call("Emulation.setEmulatedMedia", json!({ "features": features }))?;
        self.has_loaded = false;
        self.call("Page.navigate", json!({ "url": format!("file://{}", page.display()) }))?;
        while !self.has_loaded {
            self.receive()?;
        }
        Ok(())
    }

    /// The value of a JavaScript expression, once any promise has settled.
    pub(super) fn evaluate(&mut self, expression: &str) -> Result<Value> {
        let request =
            json!({ "expression": expression, "returnByValue": true, "awaitPromise": true });
        let mut reply = self.call("Runtime.evaluate", request)?;
        ensure!(reply["exceptionDetails"].is_null(), "{expression}: {}", reply["exceptionDetails"]);
        Ok(reply["result"]["value"].take())
    }

    /// Clicks with the mouse, `share` of the way across the element.
    pub(super) fn click(&mut self, selector: &str, share: f64) -> Result<()> {
        let place = self.evaluate(&format!(
            "(it => [it.x + it.width * {share}, it.y + it.height / 2])\
             (document.querySelector('{selector}').getBoundingClientRect())"
        ))?;
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({ "type": kind, "x": place[0], "y": place[1], "button": "left", "clickCount": 1 });
            self.call("Input.dispatchMouseEvent", event)?;
        }
        Ok(())
    }

    pub(super) fn screenshot(&mut self, path: &Path) -> Result<()> {
        let picture =
            self.call("Page.captureScreenshot", json!({ "captureBeyondViewport": true }))?;
        let png = BASE64_STANDARD.decode(picture["data"].as_str().context("no picture")?)?;
        Ok(std::fs::write(path, png)?)
    }

    fn call(&mut self, method: &str, parameters: Value) -> Result<Value> {
        self.commands_sent += 1;
        let mut command =
            json!({ "id": self.commands_sent, "method": method, "params": parameters });
        if let Some(session) = &self.session {
            command["sessionId"] = json!(session);
        }
        self.commands.write_all(format!("{command}\0").as_bytes())?;
        loop {
            let mut message = self.receive()?;
            match (message["id"] == self.commands_sent, &message["error"]) {
                (false, _) => {}
                (true, Value::Null) => return Ok(message["result"].take()),
                (true, error) => bail!("{method}: {error}"),
            }
        }
    }

    fn receive(&mut self) -> Result<Value> {
        let message = self.messages.recv_timeout(PATIENCE).context("the browser went silent")?;
        let details = &message["params"];
        match message["method"].as_str().unwrap_or_default() {
            "Page.loadEventFired" => self.has_loaded = true,
            "Network.requestWillBeSent" if details["type"] == "Document" => {}
            "Network.requestWillBeSent"
            | "Runtime.exceptionThrown"
            | "Runtime.consoleAPICalled"
            | "Log.entryAdded" => self.complaints.push(details.to_string()),
            _ => {}
        }
        Ok(message)
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        self.session = None;
        if self.call("Browser.close", json!({})).is_err() {
            _ = self.process.kill();
        }
        _ = self.process.wait();
    }
}
