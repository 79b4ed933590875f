//! What one cell of the matrix asks, and its seeded inputs.

use std::fmt;
use std::sync::LazyLock;

use fastrand::Rng;
use wordsearch::Adjacency;

/// So many boards are made that the processor cannot learn their branches.
const CELLS_AND_LETTERS_IN_ALL: usize = 300_000;
const MOST_INPUTS: usize = 3000;

static ENGLISH: LazyLock<Vec<&str>> = LazyLock::new(|| wordsearch_english::words().collect());

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Job {
    Find,
    Count,
    EveryPath,
    /// A list of this many words, used once.
    List(usize),
    /// One board that is built beforehand, and asked for one word after another.
    WordsOverTime,
    /// One dictionary of this many words that is built beforehand, and one board after another.
    Dictionary(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Script {
    Ascii,
    /// ASCII, with an accent on about one letter in twenty.
    Accented,
    Cyrillic,
    Cjk,
}

/// How the board reaches the solver.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    Strings,
    Chars,
    /// Strings in capitals, for words in small letters.
    CaseIgnored,
    /// Rows of tiles, in which each `q` is `qu`.
    QuTile,
    /// Case lines, on the standard input of a whole process.
    Program,
}

#[derive(Clone, Copy)]
pub(crate) struct Workload {
    pub(crate) job: Job,
    pub(crate) size: (usize, usize),
    /// With 26, they are as frequent as in English. Fewer are equally likely. More need `Cjk`.
    pub(crate) letters: u32,
    pub(crate) lengths: (usize, usize),
    pub(crate) script: Script,
    pub(crate) adjacency: Adjacency,
    pub(crate) form: Form,
}

pub(crate) struct Input {
    pub(crate) rows: Vec<String>,
    pub(crate) words: Vec<String>,
}

impl Workload {
    /// English in ASCII strings, with four neighbours.
    pub(crate) fn new(job: Job, side: usize) -> Self {
        let (script, adjacency, form) = (Script::Ascii, Adjacency::Orthogonal, Form::Strings);
        Self { job, size: (side, side), letters: 26, lengths: (4, 12), script, adjacency, form }
    }

    /// Half of the single words are planted, and a quarter of the words of a short list.
    pub(crate) fn inputs(&self, seed: u64) -> Vec<Input> {
        let words = match self.job {
            Job::List(words) => words,
            Job::WordsOverTime => 32,
            _ => 1,
        };
        let in_all = CELLS_AND_LETTERS_IN_ALL * if self.form == Form::Program { 8 } else { 1 };
        let count = (in_all / (self.size.0 * self.size.1 + 8 * words))
            .clamp(2, MOST_INPUTS * in_all / CELLS_AND_LETTERS_IN_ALL);
        let count = if words == 1 { count.max(24) } else { count };
        let planted_share = match self.job {
            Job::List(..=100) => 4,
            Job::List(_) | Job::Dictionary(_) => usize::MAX,
            _ => 2,
        };
        let random = &mut Rng::with_seed(seed);
        let input = |_| {
            let cells = Vec::from_iter((0..self.size.0 * self.size.1).map(|_| self.letter(random)));
            let word = |_| match random.usize(..planted_share) {
                0 => self.planted(&cells, random),
                _ => self.word(random),
            };
            let words = (0..words).map(word).collect();
            Input { rows: cells.chunks(self.size.1).map(String::from_iter).collect(), words }
        };
        (0..count).map(input).collect()
    }

    /// A word that takes no notice of the board. In English it is a real one, if those can be so long.
    pub(crate) fn word(&self, random: &mut Rng) -> String {
        if self.letters != 26 || self.lengths.0 > 12 {
            return (0..self.length(random)).map(|_| self.letter(random)).collect();
        }
        let mut words = std::iter::repeat_with(|| ENGLISH[random.usize(..ENGLISH.len())]);
        let word = words.find(|word| (self.lengths.0..=self.lengths.1).contains(&word.len()));
        let mut word = Vec::from_iter(word.into_iter().flat_map(str::bytes));
        // The list has only 64,000 words, so those of a longer one get a letter more.
        if matches!(self.job, Job::List(50_000..)) {
            word.push(random.u8(b'a'..=b'z'));
        }
        word.into_iter().map(|letter| self.written(u32::from(letter - b'a'))).collect()
    }

    fn length(&self, random: &mut Rng) -> usize {
        random.usize(self.lengths.0..=self.lengths.1).min(self.size.0 * self.size.1 * 2 / 3)
    }

    fn letter(&self, random: &mut Rng) -> char {
        if self.letters != 26 {
            return self.written(random.u32(..self.letters));
        }
        let word = ENGLISH[random.usize(..ENGLISH.len())].as_bytes();
        self.written(u32::from(word[random.usize(..word.len())] - b'a'))
    }

    fn written(&self, letter: u32) -> char {
        let code = match self.script {
            Script::Accented if letter == 2 => 'ç' as u32,
            Script::Accented if letter == 10 => 'é' as u32,
            Script::Ascii | Script::Accented => 'a' as u32 + letter,
            Script::Cyrillic => 'а' as u32 + letter,
            Script::Cjk => '一' as u32 + 7 * letter,
        };
        char::from_u32(code).expect("it is a letter")
    }

    /// The letters along a random path, which goes back a little whenever it is walled in.
    fn planted(&self, cells: &[char], random: &mut Rng) -> String {
        let (length, (rows, columns)) = (self.length(random), self.size);
        let mut path = vec![(random.usize(..rows), random.usize(..columns))];
        while path.len() < length {
            let (row, column) = path[path.len() - 1];
            let moved =
                |&(down, right)| (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            let is_free = |&(row, column): &(usize, usize)| {
                row < rows && column < columns && !path.contains(&(row, column))
            };
            let free = Vec::from_iter(self.adjacency.moves().iter().map(moved).filter(is_free));
            match random.choice(free) {
                Some(next) => path.push(next),
                None if random.usize(..50) == 0 => return self.planted(cells, random),
                None => path.truncate(path.len().saturating_sub(random.usize(1..30)).max(1)),
            }
        }
        path.into_iter().map(|(row, column)| cells[row * columns + column]).collect()
    }
}

impl fmt::Display for Workload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { job, size: (rows, columns), letters, lengths: (least, most), script, .. } = self;
        let moves = self.adjacency.moves().len();
        write!(
            f,
            "{job:?} | {rows}×{columns} | {letters} {script:?} | {least}-{most} | {moves} | {:?}",
            self.form
        )
    }
}
