//! The table of languages.

use std::path::Path;

/// Patterns are regular expressions. In `definition`, `NAME` and `PARAMETERS` stand for those
/// parts, and a group `owner` is a type that the definition itself names.
pub(super) struct Language {
    pub(super) name: &'static str,
    pub(super) extensions: &'static [&'static str],
    /// What to install.
    pub(super) tools: &'static str,
    /// Comments and literals, in which nothing is code.
    pub(super) prose: &'static [&'static str],
    pub(super) definition: &'static str,
    /// The number of parameters of `exist` and of `findWords`.
    pub(super) parameters: [usize; 2],
    /// Errors for want of a library or a newer version, each with what is needed. `$1` stands for
    /// the pattern's first group.
    pub(super) lacking: &'static [(&'static str, &'static str)],
}

const SLASHES: &str = r"//.*|/\*(?s:.*?)\*/";
const HASH: &str = "#.*";
const STRING: &str = r#""(?:\\.|[^"\\\n])*""#;
const SINGLE_QUOTED: &str = r"'(?:\\.|[^'\\\n])*'";
const CHARACTER: &str = r"'(?:\\.[^'\n]{0,8}|[^'\\\n])'";
const TRIPLE_QUOTED: &str = r#""""(?s:.*?)"""|'''(?s:.*?)'''"#;
const BACKTICKED: &str = "`[^`]*`";

/// What rows share, unless they say otherwise.
const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    tools: "a C++ compiler that runs as c++",
    prose: &[SLASHES, STRING, CHARACTER],
    definition: r"(?:(?<owner>\w+)::)?NAME\s*PARAMETERS[\w\s,.&<>:-]*\{",
    parameters: [2, 2],
    lacking: &[
        ("expected identifier before .this.", "C++23's explicit `this` (GCC 14 or Clang 18)"),
        (
            r"\b(format|print\w*|to|zip|enumerate|pairwise|generator|mdspan|flat_\w+|fold_\w+|contains)\W+is not a member of \Wstd",
            "`$1` of a newer C++ library",
        ),
    ],
};
const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    tools: "Node.js",
    prose: &[SLASHES, STRING, SINGLE_QUOTED, BACKTICKED],
    definition: r"NAME\s*(?:(?::[^;\n]+?)?[=:]\s*(?:function\s*[\w$]*\s*)?)?PARAMETERS\s*(?::[\w\s<>\[\]|]+)?(?:\{|=>)",
    lacking: &[
        ("Cannot find module '(.*?)'", "the package $1"),
        (
            concat!(
                r"structuredClone is not defined|((keys|values|entries)\(\.\.\.\)\.\w+|\.(at|with",
                r"|to(Sorted|Reversed|Spliced)|findLast\w*|groupBy|hasOwn|replaceAll|union|intersection",
                r"|\w*[dD]ifference|is(SubsetOf|SupersetOf|DisjointFrom))) is not a function"
            ),
            "Node.js 22",
        ),
    ],
    ..CPP
};

pub(super) static LANGUAGES: [Language; 9] = [
    Language {
        name: "C",
        extensions: &["c"],
        tools: "a C compiler that runs as cc",
        parameters: [4, 6],
        lacking: &[("UT_hash_handle", "the header uthash.h")],
        ..CPP
    },
    CPP,
    Language {
        name: "Go",
        extensions: &["go"],
        tools: "Go 1.18 or later",
        prose: &[SLASHES, STRING, CHARACTER, BACKTICKED],
        definition: r"\bfunc\s*(?:\([\w\s*]*?(?<owner>\w+)\s*\)\s*)?NAME\s*PARAMETERS",
        lacking: &[
            ("github.com/emirpasic/gods", "the module gods"),
            ("package (cmp|maps|slices) is not in|undefined: clear", "Go 1.21"),
            ("loop variable", "Go 1.22"),
        ],
        ..CPP
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: "a JDK, for javac and java",
        prose: &[SLASHES, TRIPLE_QUOTED, STRING, CHARACTER],
        lacking: &[(
            r"symbol: +(method ((get|add|remove)(First|Last)|reversed|clamp)\(|class Sequenced)|'_' is a keyword",
            "Java 21",
        )],
        ..CPP
    },
    JAVASCRIPT,
    Language {
        name: "Python",
        extensions: &["py", "py3"],
        tools: "Python 3, to run as python3",
        prose: &[HASH, TRIPLE_QUOTED, STRING, SINGLE_QUOTED],
        definition: r"\bdef\s+NAME\s*PARAMETERS",
        lacking: &[
            ("it is Python 2", "Python 2"),
            (r"No module named '(.*?)'", "the module $1"),
            (r"name 'Sorted\w+'", "the module sortedcontainers"),
            (r"SyntaxError.*(f-string|`(type \w+.*=|(def|class) \w+\[))", "Python 3.12"),
            ("(name|attribute) 'batched'", "Python 3.12"),
            (r"SyntaxError.*`match .*:`|TypeError.*(zip|bisect|insort).*keyword", "Python 3.10"),
            (
                r"(name|attribute) '(pairwise|cache|bit_count|lcm|total|remove\w+fix)'",
                "Python 3.10",
            ),
            (r"ImportError.*name '(\w+)'", "a module that has $1"),
        ],
        ..CPP
    },
    Language {
        name: "Ruby",
        extensions: &["rb"],
        tools: "Ruby",
        prose: &[HASH, "(?ms:^=begin.*?^=end)", STRING, SINGLE_QUOTED],
        definition: r"\bdef\s+(?:self\.)?NAME\s*PARAMETERS",
        lacking: &[
            (r"LoadError.* -- (\S+)", "the library $1"),
            (r"uninitialized constant (\w+::)*(Containers|Algorithms)\b", "the gem algorithms"),
            (r"constant (\w+::)*Data\b", "Ruby 3.2"),
            (r"method .(tally|filter_map|intersect\?|ceildiv|except)'", "Ruby 3.2"),
        ],
        ..CPP
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: "Rust, for rustc",
        definition: r"\bfn\s+NAME\s*(?:<[^()]*>)?PARAMETERS[^;{]*\{",
        lacking: &[
            (r"E04(?:32|33|63).*`(itertools|rand|regex)\b", "the crate $1"),
            ("E0658", "a newer Rust"),
        ],
        ..CPP
    },
    Language {
        name: "TypeScript",
        extensions: &["ts", "mts", "cts"],
        tools: "Node.js, and tsc with `npm install --global typescript`",
        ..JAVASCRIPT
    },
];

/// The judge's other languages, by extension, so that a file in one gets a true message.
const WITHOUT_ADAPTER: [(&str, &str); 9] = [
    ("cs", "C#"),
    ("dart", "Dart"),
    ("erl", "Erlang"),
    ("ex", "Elixir"),
    ("kt", "Kotlin"),
    ("php", "PHP"),
    ("rkt", "Racket"),
    ("scala", "Scala"),
    ("swift", "Swift"),
];

/// The language of the file at `path`, or the name of one that has no adapter.
pub(super) fn language_of(path: &Path) -> Option<Result<&'static Language, &'static str>> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    let known = LANGUAGES.iter().find(|known| known.extensions.contains(&extension.as_str()));
    let other = WITHOUT_ADAPTER.iter().find(|row| row.0 == extension);
    known.map(Ok).or(other.map(|row| Err(row.1)))
}
