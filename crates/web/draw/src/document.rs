//! Packing a page's markup, style, scripts and data into one file.

use serde::Serialize;
use serde_json::{Value, json};
use wordsearch_formats::escape_html;

use crate::marks::{HEAD, PAGE_MARK};

/// The name of a file in a `pages` folder, and its text.
pub type Asset = (&'static str, &'static str);

/// An array of [`Asset`](crate::Asset)s from the calling package's `pages` folder.
#[macro_export]
macro_rules! assets {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/pages/", $name)))),*]
    };
}

const SHARED: [Asset; 3] = assets!["shared/base.css", "shared/dom.js", "shared/format.js"];

/// The browser itself refuses to load anything from outside the page.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; \
    script-src 'unsafe-inline' 'wasm-unsafe-eval' data:";

/// A whole page. The first script among `assets` starts it, and finds `data` in the element `#data`.
pub fn document(title: &str, assets: &[(&str, &str)], data: &impl Serialize) -> String {
    let all = SHARED.iter().chain(assets);
    let of_kind = |ending| all.clone().filter(move |(name, _)| name.ends_with(ending));
    let style = String::from_iter(of_kind(".css").map(|file| file.1));
    let body = String::from_iter(of_kind(".html").map(|file| file.1));
    // An import map lets the scripts be ordinary modules, with no bundler and no other file.
    let imports = of_kind(".js").map(|(name, text)| (format!("pages/{name}"), data_url(text)));
    let (main, _) = assets.iter().find(|one| one.0.ends_with(".js")).expect("a page has a script");
    format!(
        r#"{HEAD}{PAGE_MARK}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<h1>{title}</h1>
<noscript><p>This page needs JavaScript.</p></noscript>
{body}<script type="application/json" id="data">{data}</script>
<script type="importmap">{imports}</script>
<script type="module">import "pages/{main}";</script>
</body>
</html>
"#,
        title = escape_html(title),
        data = script_json(data),
        imports = script_json(&json!({ "imports": Value::from_iter(imports) })),
    )
}

/// With no `<`, nothing in the data can end the script element or open a comment.
fn script_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a page's data is plain").replace('<', "\\u003c")
}

fn data_url(script: &str) -> String {
    let escaped = script.replace('%', "%25").replace('#', "%23").replace('\n', "%0A");
    format!("data:text/javascript;charset=utf-8,{escaped}")
}
