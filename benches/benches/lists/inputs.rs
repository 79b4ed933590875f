//! Seeded boards and lists.

use fastrand::Rng;
use wordsearch::{Adjacency, Board, Folding, Question, WordList};

pub(crate) type ListProblem = (Board, WordList);

/// The dice of Boggle's 1987 edition.
const DICE: [&[u8; 6]; 16] = [
    b"aaeegn", b"abbjoo", b"achops", b"affkps", b"aoottw", b"cimotu", b"deilrx", b"delrvy",
    b"distty", b"eeghnw", b"eeinsu", b"ehrtvw", b"eiosst", b"elrtty", b"himnqu", b"hlnnrz",
];

/// The highest-scoring boards known for ENABLE2K, as Dan Vanderkam published them.
const BEST_4X4: &str = "perslatgsineters";
const BEST_5X5: &str = "sepesdsracietilmanesligdr";

/// Named sets of problems in which the list is used once.
pub(crate) fn list_problems(words: &[&str]) -> Vec<(String, Vec<ListProblem>)> {
    let rng = &mut Rng::with_seed(212);
    let (alphabet, prose): (Vec<u8>, _) = ((b'a'..=b'z').collect(), words.concat().into_bytes());
    let mut sets = Vec::new();
    for (letters_name, letters) in [("uniform", &alphabet), ("the list's", &prose)] {
        let problems = (0..4).map(|_| {
            let mut sample = rng.choose_multiple(words, 30_000);
            rng.shuffle(&mut sample);
            (random_board(rng, 12, letters), WordList::new(sample, Folding::EXACT))
        });
        sets.push((format!("12x12, {letters_name} letters, 30,000 words"), problems.collect()));
        for adjacency in [Adjacency::Orthogonal, Adjacency::King] {
            let board = random_board(rng, 200, letters).with_adjacency(adjacency);
            let name =
                format!("200x200, {letters_name} letters, {} moves", adjacency.moves().len());
            sets.push((name, vec![(board, WordList::new(words, Folding::EXACT))]));
        }
    }
    for pitfall in wordsearch_testkit::pitfalls().into_iter().filter(|pitfall| pitfall.is_slow()) {
        if let Question::Words(list) = pitfall.case.problem.question() {
            let problem = (pitfall.case.problem.board().clone(), WordList::clone(list));
            sets.push((format!("pitfall, {}", pitfall.why), vec![problem]));
        }
    }
    sets
}

fn random_board(rng: &mut Rng, side: usize, letters: &[u8]) -> Board {
    let mut row = |_| (0..side).map(|_| char::from(letters[rng.usize(..letters.len())])).collect();
    Board::from_rows((0..side).map::<String, _>(&mut row)).expect("the rows are alike")
}

/// Square Boggle boards, each as one run of letters.
pub(crate) struct BoggleBoards {
    pub(crate) name: &'static str,
    pub(crate) side: usize,
    pub(crate) boards: Vec<String>,
}

/// Four sets that take about equally long, in proportion to `scale`.
pub(crate) fn boggle_boards(scale: usize) -> [BoggleBoards; 4] {
    let set = |name, side, count: usize, draw: fn(&mut Rng) -> Vec<u8>| {
        let mut rng = Rng::with_seed(1987);
        let boards =
            (0..count * scale).map(|_| draw(&mut rng).into_iter().map(char::from).collect());
        BoggleBoards { name, side, boards: boards.collect() }
    };
    [
        set("boggle-uniform-4x4", 4, 5000, |rng| (0..16).map(|_| rng.u8(b'a'..=b'z')).collect()),
        set("boggle-dice-4x4", 4, 2500, roll_dice),
        set("boggle-best-4x4", 4, 750, |rng| near(rng, BEST_4X4)),
        set("boggle-best-5x5", 5, 250, |rng| near(rng, BEST_5X5)),
    ]
}

fn roll_dice(rng: &mut Rng) -> Vec<u8> {
    let mut faces = DICE.map(|die| die[rng.usize(..die.len())]);
    rng.shuffle(&mut faces);
    faces.to_vec()
}

/// Two edits away, as a hill-climbing search would try: each changes a letter or swaps two.
fn near(rng: &mut Rng, board: &str) -> Vec<u8> {
    let mut letters = board.as_bytes().to_vec();
    for _ in 0..2 {
        let (cell, other) = (rng.usize(..letters.len()), rng.usize(..letters.len()));
        match rng.u8(..4) {
            0 => letters.swap(cell, other),
            _ => letters[cell] = rng.u8(b'a'..=b'z'),
        }
    }
    letters
}

impl BoggleBoards {
    pub(crate) fn to_boards(&self) -> Vec<Board> {
        let board = |letters: &String| {
            let tiles: Vec<_> = letters.chars().map(|c| c.to_string().replace('q', "qu")).collect();
            let board = Board::from_tiles(tiles.chunks(self.side)).expect("the rows are alike");
            board.with_adjacency(Adjacency::King)
        };
        self.boards.iter().map(board).collect()
    }
}
