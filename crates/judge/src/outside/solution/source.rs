//! Finding the definitions in a source file, and editing it, without parsing its language.
//!
//! Patterns are matched against a copy in which comments and literals are blank. Edits keep every
//! line's number, so that a compiler's messages fit the user's file.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;
use itertools::Itertools;
use regex_lite::{Captures, Match, Regex};
use wordsearch_draw::prose::listed;

use super::languages::{LANGUAGES, Language, language_of};
use crate::Error;

const MOST_SOURCE_BYTES: u64 = 1 << 20;
/// A declaration at the margin, of a kind that no language lets a file repeat.
const DECLARED_ONCE: &str = r"(?m)^(?:export |public )?(?:(?:class|struct|type) (\w+)[\w ]*\s*\{|(?:const|let) (\w+) =|func (\w+)\()";

/// The judge's names for `exist` and `findWords`, and then those that people give them.
const ENTRY_NAMES: [[&str; 2]; 2] = [
    ["exist", r"\w*exist\w*|word_?search\w*"],
    ["find_?words", r"find\w*words\w*|word_?search\w*"],
];
/// A parameter that is a list of words, by its name or its type.
const LIST: &str = r"(?i)words|dict|list|vec|\[\]|\*\*";
/// A parameter that is a board, by its name or its type.
const BOARD: &str = r"(?i)board|grid|mat|\]\s*\[|\*\*|(vec|list)\w*[<\[].*(vec|list)";
/// What ends the code before a function's modifiers and type.
const BEFORE_FUNCTION: &str = r"[;{}]|#[ \t]*[a-z].*|\w:\s";

/// What LeetCode asks a solution to define.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Method {
    Exist,
    FindWords,
}

impl Method {
    pub(super) const BOTH: [Self; 2] = [Self::Exist, Self::FindWords];

    pub(crate) fn name(self) -> &'static str {
        ["exist", "findWords"][self as usize]
    }
}

#[derive(Clone)]
pub(super) struct Source {
    pub(super) path: PathBuf,
    pub(super) language: &'static Language,
    pub(super) text: String,
    /// `text`, with a space for each byte of a comment or of the inside of a literal.
    pub(super) code: String,
    /// Where `exist` and `findWords` are defined.
    entries: [Option<EntryPoint>; 2],
}

/// The definition of `exist` or `findWords`.
#[derive(Clone)]
pub(super) struct EntryPoint {
    /// As the file spells it.
    pub(super) name: String,
    pub(super) parameters: Vec<String>,
    /// Whether the parameters began with `self`.
    pub(super) takes_self: bool,
    /// What comes before each brace that encloses the definition, outermost first.
    pub(super) scopes: Vec<String>,
    /// A type that the definition itself names, as in `Solution::exist`.
    pub(super) owner: Option<String>,
    /// Whether it takes and returns what the judge's method does, as far as its text tells.
    fits: bool,
    has_judges_name: bool,
}

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is well formed")
}

/// The text of a small file. Bytes that are not UTF-8 are in comments, in practice, and do no harm.
pub(super) fn read_text(path: &Path) -> Result<String, Error> {
    let metadata = fs::metadata(path).map_err(Error::file(path))?;
    if !metadata.is_file() || metadata.len() > MOST_SOURCE_BYTES {
        return Err(Error::new(format!("{} is not a file of at most 1 MB", path.display())));
    }
    let (file, mut bytes) = (File::open(path).map_err(Error::file(path))?, Vec::new());
    DecodeReaderBytes::new(file).read_to_end(&mut bytes).map_err(Error::file(path))?;
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
}

impl Source {
    pub(super) fn read(path: &Path) -> Result<Self, Error> {
        let text = read_text(path)?;
        let language = language_of(path).unwrap_or(Err("its language")).map_err(|name| {
            Error::new(format!(
                "{}: there is no adapter for {name}, only for {}. Give the command of a program \
                 that calls it and answers case lines",
                path.display(),
                listed(&LANGUAGES.each_ref().map(|language| language.name))
            ))
        })?;
        Ok(Self::new(path.to_owned(), language, text).inside_fence().first_attempt())
    }

    /// Some people keep their notes in the file as Markdown, with the code in a fence.
    fn inside_fence(self) -> Self {
        let fence = pattern(r"(?m)^```[\w+]*$");
        let mut fences = fence.find_iter(&self.code);
        let (Some(opening), Some(closing)) = (fences.next(), fences.next()) else { return self };
        let notes = [0..opening.end(), closing.start()..self.text.len()];
        self.edited(notes.map(|place| (place, String::new())))
    }

    /// People keep several attempts in one file, which then declares a name twice and would not
    /// load. This keeps the first.
    fn first_attempt(self) -> Self {
        // Conditional compilation chooses between attempts by itself.
        if self.has(r"#\s*(if\s+0|else|elif)\b|#\[cfg\((not|feature|target)") {
            return self;
        }
        let mut seen = HashSet::new();
        let mut declarations = self.top_level(DECLARED_ONCE).into_iter();
        let repeat = declarations.find(|&(_, name)| name != "init" && !seen.insert(name));
        let Some((place, _)) = repeat else { return self };
        let parts = [&self.text[..place], &self.text[place..]];
        let [first, rest] = parts.map(|text| self.with_text(text.into()));
        if first.is_solution() && rest.is_solution() { first } else { self }
    }

    fn new(path: PathBuf, language: &'static Language, text: String) -> Self {
        let code = pattern(&language.prose.join("|")).replace_all(&text, |found: &Captures| {
            let is_quote = |at: usize| at == 0 || at + 1 == found[0].len();
            let blank = |(at, byte): (usize, u8)| match byte {
                b'"' | b'\'' if is_quote(at) && found[0].starts_with(['"', '\'']) => byte.into(),
                b'\n' => '\n',
                _ => ' ',
            };
            found[0].bytes().enumerate().map(blank).collect::<String>()
        });
        let code = code.into_owned();
        let mut source = Self { path, language, text, code, entries: [None, None] };
        source.entries = Method::BOTH.map(|method| source.find_entry(method));
        // Beside a likelier entry, a definition is a helper's that happens to have the name.
        if let [Some(exist), Some(find_words)] = &source.entries {
            let [one, list] = [exist, find_words].map(|entry| (entry.fits, entry.has_judges_name));
            if one < list {
                source.entries[Method::Exist as usize] = None;
            } else if list < one && (!find_words.has_judges_name || source.calls(Method::FindWords))
            {
                source.entries[Method::FindWords as usize] = None;
            }
        }
        source
    }

    fn with_text(&self, text: String) -> Self {
        Self::new(self.path.clone(), self.language, text)
    }

    /// Whether the file itself calls the entry for `method`.
    pub(super) fn calls(&self, method: Method) -> bool {
        self.entry(method).is_some_and(|entry| {
            let definition = self.definition(&entry.name);
            let rest = definition.replace_all(&self.code, "");
            pattern(&format!(r"\b{}\s*\(", entry.name)).is_match(&rest)
        })
    }

    pub(super) fn entry(&self, method: Method) -> Option<&EntryPoint> {
        self.entries[method as usize].as_ref()
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &EntryPoint> {
        self.entries.iter().flatten()
    }

    pub(super) fn is_solution(&self) -> bool {
        self.entries().next().is_some()
    }

    /// The folder that the file is in, as an absolute path.
    pub(super) fn folder(&self) -> PathBuf {
        self.absolute_path().parent().map(Path::to_owned).unwrap_or_default()
    }

    pub(super) fn absolute_path(&self) -> PathBuf {
        std::path::absolute(&self.path).unwrap_or_else(|_| self.path.clone())
    }

    pub(super) fn has(&self, wanted: &str) -> bool {
        pattern(wanted).is_match(&self.code)
    }

    /// The place of each match of `declaration` outside all braces, and the name that it captures.
    pub(super) fn top_level(&self, declaration: &str) -> Vec<(usize, &str)> {
        let declaration = pattern(declaration);
        let all = declaration.captures_iter(&self.code).filter_map(|found| {
            Some((found.get(0)?.start(), found.iter().skip(1).flatten().next()?.as_str()))
        });
        all.filter(|&(place, _)| self.scopes_at(place).is_empty()).collect()
    }

    /// The files in `folders` that are no solutions, and declare a name that this one needs.
    pub(super) fn helpers(&self, folders: &[PathBuf], declaration: &str) -> Vec<Self> {
        let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
        let paths = entries.map(|entry| entry.path()).sorted();
        let alike = paths.filter(|path| path.extension() == self.path.extension());
        let others = alike.flat_map(|path| Self::read(&path)).filter(|file| !file.is_solution());
        let (others, mut code, mut chosen) = (others.collect_vec(), self.code.clone(), Vec::new());
        let mut supplies =
            others.iter().map(|file| (file, file.top_level(declaration))).collect_vec();
        loop {
            let mut needed: HashSet<_> =
                code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect();
            pattern(declaration).captures_iter(&code).for_each(|own| _ = needed.remove(&own[1]));
            let is_needed = |(_, name): &(usize, &str)| needed.contains(name);
            let next = supplies.iter().position(|(_, names)| names.iter().any(is_needed));
            let Some((helper, _)) = next.map(|index| supplies.remove(index)) else { return chosen };
            code += &helper.code;
            chosen.push(helper.clone());
        }
    }

    /// Removes each match in the code.
    pub(super) fn without(&self, unwanted: &str) -> Self {
        self.replace(unwanted, |_, _| Some(String::new()))
    }

    /// Replaces each match in the code for which `edit` gives a new text. It is given the match as
    /// the file has it, and the place.
    pub(super) fn replace(
        &self,
        wanted: &str,
        mut edit: impl FnMut(&str, usize) -> Option<String>,
    ) -> Self {
        let wanted = pattern(wanted);
        let matches = wanted.find_iter(&self.code);
        let edit = |at: Match| Some((at.range(), edit(&self.text[at.range()], at.start())?));
        self.edited(matches.filter_map(edit))
    }

    /// Removes each block whose start, up to its opening brace, matches `header`.
    pub(super) fn without_blocks(&self, header: &str) -> Self {
        let block =
            |header: Match| Some((header.start()..self.block_end(header.end())?, "".into()));
        self.edited(pattern(header).find_iter(&self.code).filter_map(block))
    }

    /// Removes `main`, and each function that calls the solution and that nothing else needs. Such
    /// tests and trials often use parts of the author's project that are not here.
    pub(super) fn without_drivers(&self) -> Self {
        let names: Vec<_> = self.entries().map(|entry| entry.name.as_str()).collect();
        let call = pattern(&format!(r"(?:\b({0})\s*\(|::({0})\b)", names.join("|")));
        let mut drivers = self.functions();
        drivers.retain(|(name, place)| {
            let calls = self.is_solution() && call.is_match(&self.code[place.clone()]);
            *name == "main" || calls && !names.contains(name)
        });
        loop {
            let rest = self.edited(drivers.iter().map(|(_, place)| (place.clone(), "".into())));
            let count = drivers.len();
            drivers.retain(|(name, _)| *name == "main" || !rest.has(&format!(r"\b{name}\b")));
            if drivers.len() == count {
                return rest;
            }
        }
    }

    /// The name and the place of each function that is not inside another.
    fn functions(&self) -> Vec<(&str, Range<usize>)> {
        let (definition, before) = (self.definition(r"\w+"), pattern(BEFORE_FUNCTION));
        let (mut functions, mut done) = (Vec::new(), 0);
        while let Some(found) = definition.captures_at(&self.code, done)
            && let (Some(whole), Some(name)) = (found.get(0), found.name("name"))
            && let Some(end) = self.block_end(whole.end())
        {
            let marks = before.find_iter(&self.code[done..whole.start()]);
            let modifiers = done + marks.last().map_or(0, |mark| mark.end());
            let start = if whole.as_str().starts_with("func ") { whole.start() } else { modifiers };
            functions.push((name.as_str(), start..end));
            done = end;
        }
        functions
    }

    /// The end of the block whose opening brace is the byte before `place`, or else the next one.
    fn block_end(&self, place: usize) -> Option<usize> {
        let mut depth = 0;
        let length = self.code.as_bytes()[place - 1..].iter().position(|&byte| {
            depth += i32::from(byte == b'{') - i32::from(byte == b'}');
            byte == b'}' && depth == 0
        })?;
        Some(place + length)
    }

    /// Puts all that follows the last match of `preamble` between `opening` and `closing`.
    pub(super) fn wrapped(&self, preamble: &str, opening: &str, closing: &str) -> Self {
        let start = pattern(preamble).find_iter(&self.code).last().map_or(0, |found| found.end());
        let end = self.text.len();
        self.edited([(start..start, opening.into()), (end..end, format!("\n{closing}"))])
    }

    pub(super) fn scopes_at(&self, place: usize) -> Vec<String> {
        let (mut scopes, mut start) = (Vec::new(), 0);
        for (at, mark) in self.code[..place].match_indices(['{', '}', ';']) {
            match mark {
                "{" => scopes.push(&self.code[start..at]),
                "}" => _ = scopes.pop(),
                _ => {}
            }
            start = at + 1;
        }
        scopes.into_iter().map(str::to_owned).collect()
    }

    fn edited(&self, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> Self {
        let (mut text, mut done) = (String::new(), 0);
        for (old, new) in edits {
            if old.start >= done {
                text.extend([&self.text[done..old.start], &new]);
                let lost = self.text[old.clone()].matches('\n').skip(new.matches('\n').count());
                text.extend(lost);
                done = old.end;
            }
        }
        if done == 0 && text.is_empty() {
            return self.clone();
        }
        self.with_text(text + &self.text[done..])
    }

    fn definition(&self, name: &str) -> Regex {
        let named = self.language.definition.replace("NAME", &format!(r"\b(?<name>(?i:{name}))"));
        pattern(&named.replace("PARAMETERS", r"\((?<parameters>(?:[^()]|\([^()]*\))*)\)"))
    }

    /// The likeliest definition: by its name, then by what it takes and returns, then by being in
    /// a class named `Solution`, and then the first.
    fn find_entry(&self, method: Method) -> Option<EntryPoint> {
        let [judges_name, other_names] = ENTRY_NAMES[method as usize];
        let definition = self.definition(&format!("{judges_name}|{other_names}"));
        let judges_name = pattern(&format!("(?i)^{judges_name}$"));
        let receiver = pattern(r"^[&\s]*(mut )?(self|cls)\b");
        let wanted = self.language.parameters[method as usize];
        let is_list = method == Method::FindWords;
        let wrong =
            pattern(if is_list { r"\b(void|None|bool|boolean)\b" } else { r"\b(void|None)\b" });
        let entries = definition.captures_iter(&self.code).filter_map(|found| {
            let (name, list) = (found.name("name")?, found.name("parameters")?);
            let mut parameters = split_at_commas(list.as_str());
            let takes_self = parameters.first().is_some_and(|first| receiver.is_match(first));
            parameters.drain(..usize::from(takes_self));
            let required = parameters.iter().filter(|text| !text.contains('=')).count();
            (required..=parameters.len()).contains(&wanted).then_some(())?;
            // C passes the board's size before the words.
            let asked = &parameters[wanted.min(4) - 1];
            let before = self.code[..name.start()].rsplit(['\n', '{', '}', ';']).next()?;
            let after = self.code[list.end()..].split(['\n', '{']).next()?;
            let fits = pattern(BOARD).is_match(&parameters[0])
                && pattern(LIST).is_match(asked) == is_list
                && ![before, after].iter().any(|result| wrong.is_match(result));
            let has_judges_name = judges_name.is_match(name.as_str());
            (fits || has_judges_name).then(|| EntryPoint {
                name: name.as_str().to_owned(),
                parameters,
                takes_self,
                scopes: self.scopes_at(name.start()),
                owner: found.name("owner").map(|owner| owner.as_str().to_owned()),
                fits,
                has_judges_name,
            })
        });
        let usual = pattern(r"\b(class|struct|impl)\s+Solution\b");
        entries.min_by_key(|entry| {
            let is_usual = entry.scopes.last().is_some_and(|scope| usual.is_match(scope));
            (!entry.has_judges_name, !entry.fits, !is_usual)
        })
    }
}

impl EntryPoint {
    /// The name that the first group of `header` matches in each enclosing scope.
    pub(super) fn scope_names(&self, header: &str) -> Vec<String> {
        let header = pattern(header);
        let last_in = |scope: &String| Some(header.captures_iter(scope).last()?[1].to_owned());
        self.scopes.iter().filter_map(last_in).collect()
    }
}

fn split_at_commas(list: &str) -> Vec<String> {
    let mut depth = 0;
    let items = list.split(|letter| {
        depth += i32::from("<[({".contains(letter)) - i32::from(">])}".contains(letter));
        letter == ',' && depth <= 0
    });
    items.map(str::trim).filter(|item| !item.is_empty()).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(name: &str, text: &str) -> Source {
        Source::new(name.into(), language_of(Path::new(name)).unwrap().unwrap(), text.into())
    }

    #[test]
    fn a_definition_is_told_from_a_call_a_comment_and_a_helper() {
        for (file, text, name) in [
            ("a.js", "const exist = (board, word) => go(board);", Some("exist")),
            ("a.ts", "let exist: (a: A, b: B) => C = function (a, b): C {}", Some("exist")),
            ("a.js", "if (exist(board, word)) { print('function exist(a, b) {') }", None),
            ("a.cpp", "/* é bool exist(B b, W w) { */", None),
            ("a.py", "def exist(self, word):\n  pass", None),
            ("a.py", "def exist(self, b: Dict[a, b], w, depth=0):", Some("exist")),
            ("a.go", "func Exist2(b [][]byte, w string) bool {", Some("Exist2")),
            ("a.py", "def word_exists(board, word):", Some("word_exists")),
            ("a.py", "def wordSearch(board, word):", Some("wordSearch")),
            ("a.py", "def wordSearch(board, words):", None),
            ("a.py", "def exists(root, word):", None),
            ("a.py", "def exist(node, word):\ndef wordSearch(board, words):", None),
            ("a.cpp", "void exist(B board, W w) {} V findWords(B board, V words) {}", None),
            ("a.rb", "def exists(a, b)\nend\ndef find_words(a, b)\nend", None),
            ("a.rs", "trait Solution { fn exist(b: B, w: W) -> bool; }", None),
        ] {
            let source = source(file, text);
            assert_eq!(source.entry(Method::Exist).map(|entry| &*entry.name), name, "{text}");
        }
    }

    #[test]
    fn a_driver_is_told_from_a_function_that_the_solution_calls() {
        let kept = "#include <a>\nint go() { exist(a, b); } int exist(A a, B b) { go(); }";
        let drivers =
            " int test() { exist(a, b); } TEST(A, B) { exist(a, b); } int main() { test(); }";
        assert_eq!(source("a.cpp", &format!("{kept}{drivers}")).without_drivers().text, kept);
    }

    #[test]
    fn edits_keep_line_numbers() {
        let edited = source("a.java", "a\nmain() {\n{ '}' }\n}\nb").without_blocks(r"main\(\) \{");
        assert_eq!(edited.text, "a\n\n\n\nb");
    }
}
