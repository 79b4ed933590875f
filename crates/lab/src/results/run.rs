//! The conditions of one run.

use std::env::consts::{ARCH, OS};
use std::process::Command;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunFacts {
    /// Ties measurements to their run when files are joined.
    pub(crate) run: String,
    /// Seconds since 1970.
    pub(crate) started: u64,
    pub(crate) cpu: String,
    pub(crate) system: String,
    pub(crate) compiler: String,
    pub(crate) profile: String,
    pub(crate) release: String,
    pub(crate) commit: String,
    pub(crate) seed: u64,
    pub(crate) timeout: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) max_steps: Option<u64>,
    pub(crate) orientations: usize,
    /// Whether the clock starts at the text.
    #[serde(default)]
    pub(crate) from_text: bool,
    /// Where the cases came from, if the caller said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) source: Option<CaseSource>,
    /// The program that ran the race, and then its options whose effect no other field records.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) command: Vec<String>,
}

/// Where the cases of a race came from, so that a page can say how to run one again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CaseSource {
    /// From [`workloads`](crate::workloads), with the race's seed.
    BuiltIn,
    /// From the file with this path.
    File(String),
}

impl RunFacts {
    /// These rules, on this machine and at this moment.
    pub(crate) fn starting_now(self) -> Self {
        Self {
            run: format!("{:012x}", fastrand::u64(..1 << 48)),
            started: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
            cpu: cpu_name().unwrap_or_else(|| "unknown CPU".into()),
            system: format!("{OS} {ARCH}"),
            compiler: env!("WORDSEARCH_COMPILER").into(),
            profile: env!("WORDSEARCH_PROFILE").into(),
            release: env!("CARGO_PKG_VERSION").into(),
            commit: env!("WORDSEARCH_COMMIT").into(),
            ..self
        }
    }

    /// Whether the two had the same CPU, limits and orientations.
    pub(crate) fn is_comparable_with(&self, other: &Self) -> bool {
        (&self.cpu, self.timeout, self.max_steps, self.orientations)
            == (&other.cpu, other.timeout, other.max_steps, other.orientations)
    }
}

fn cpu_name() -> Option<String> {
    let output = |program: &str, arguments: &[&str]| {
        String::from_utf8(Command::new(program).args(arguments).output().ok()?.stdout).ok()
    };
    let (text, before_name) = match OS {
        "macos" => (output("sysctl", &["machdep.cpu.brand_string"])?, "brand_string:"),
        "windows" => {
            let key = r"HKLM\HARDWARE\DESCRIPTION\System\CentralProcessor\0";
            (output("reg", &["query", key, "/v", "ProcessorNameString"])?, "REG_SZ")
        }
        // On Arm, only `lscpu` has a name.
        _ if ARCH == "aarch64" => (output("lscpu", &[])?, "Model name:"),
        _ => (std::fs::read_to_string("/proc/cpuinfo").ok()?, "model name\t:"),
    };
    Some(text.split_once(before_name)?.1.lines().next()?.trim().to_owned())
}
