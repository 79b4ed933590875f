//! Seeded Boggle boards.

use fastrand::Rng;

/// The dice of Boggle's 1987 edition.
const DICE: [&[u8; 6]; 16] = [
    b"aaeegn", b"abbjoo", b"achops", b"affkps", b"aoottw", b"cimotu", b"deilrx", b"delrvy",
    b"distty", b"eeghnw", b"eeinsu", b"ehrtvw", b"eiosst", b"elrtty", b"himnqu", b"hlnnrz",
];

/// The highest-scoring boards known for ENABLE2K, as Dan Vanderkam published them.
const BEST_4X4: &str = "perslatgsineters";
const BEST_5X5: &str = "sepesdsracietilmanesligdr";

/// Square Boggle boards, each as one run of letters.
pub(crate) struct BoggleBoards {
    pub(crate) name: &'static str,
    pub(crate) side: usize,
    pub(crate) boards: Vec<String>,
}

/// Four sets that take about equally long, in proportion to `scale`.
pub(crate) fn sets(scale: usize) -> [BoggleBoards; 4] {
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
