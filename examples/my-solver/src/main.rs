use fastrand::Rng;
use wordsearch::*;

/// One backtracking search, with this seed.
struct Attempt(u64);

impl Solver for Attempt {
    fn search(
        &self,
        board: &Board,
        word: Word,
        meter: &mut Meter,
        on_path: &mut OnPath,
    ) -> Result<(), Stop> {
        let mut random = Rng::with_seed(self.0);
        let (mut path, mut used) = (Vec::<Cell>::new(), vec![false; board.cell_count()]);
        let mut to_try = Vec::from_iter(board.cells().map(|cell| (0, cell)));
        random.shuffle(&mut to_try);
        while let Some((depth, cell)) = to_try.pop() {
            path.drain(depth..).for_each(|left| used[left.index()] = false);
            if board.symbol(cell) != word[depth] {
                continue;
            }
            meter.step(depth, cell)?;
            path.push(cell);
            used[cell.index()] = true;
            if path.len() == word.len() {
                on_path(&path)?;
                continue;
            }
            let free = |cell| board.neighbours(cell).filter(|next| !used[next.index()]);
            let mut moves = Vec::from_iter(free(cell));
            random.shuffle(&mut moves);
            moves.sort_by_key(|&next| free(next).count());
            to_try.extend(moves.into_iter().rev().map(|next| (depth + 1, next)));
        }
        Ok(())
    }
}

/// Attempts that grow slowly, so that one finishes.
struct Restarts<'a> {
    board: &'a Board,
    word: Word<'a>,
    random: Rng,
    steps: u64,
}

impl Engine for Restarts<'_> {
    fn method(&self) -> &'static str {
        "warnsdorff"
    }

    fn resume(&mut self, _: u64, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        meter.spend(self.board.cell_count() as u64)?;
        self.steps += self.steps / 100 + 1;
        let attempt = Attempt(self.random.u64(..));
        meter.ration(self.steps, |meter| attempt.search_first(self.board, self.word, meter))
    }
}

struct Warnsdorff {
    patience: u32,
}

impl Warnsdorff {
    fn start<'a>(&self, board: &'a Board, word: Word<'a>, seed: u64) -> Restarts<'a> {
        let steps = u64::from(self.patience) * word.len() as u64;
        Restarts { board, word, random: Rng::with_seed(seed), steps }
    }
}

impl Solver for Warnsdorff {
    fn about(&self) -> About {
        let about = About::new("warnsdorff", "fewest onward moves first");
        about.with_setting("patience", self.patience, "steps per letter before restarting")
    }

    fn with_setting(&self, _: &str, value: &str) -> Result<Box<dyn Solver>, BadValue> {
        Ok(Box::new(Self { patience: value.parse()? }))
    }

    fn search(
        &self,
        board: &Board,
        word: Word,
        meter: &mut Meter,
        on_path: &mut OnPath,
    ) -> Result<(), Stop> {
        Attempt(meter.seed()).search(board, word, meter, on_path)
    }

    fn search_first(&self, board: &Board, word: Word, meter: &mut Meter) -> Result<Verdict, Stop> {
        let mut restarts = self.start(board, word, meter.seed());
        loop {
            if let Some(verdict) = restarts.resume(0, meter)? {
                return Ok(verdict);
            }
        }
    }
}

const SOLVER: Warnsdorff = Warnsdorff { patience: 4 };

fn main() -> std::process::ExitCode {
    let joined = Auto::new().with_engine("warnsdorff", Share::even(5.0), |open, seed| {
        Box::new(SOLVER.start(open.board(), open.word(), seed))
    });
    wordsearch_cli::Program::new().with_solver(SOLVER).with_solver(joined).run()
}

#[test]
fn conforms() {
    wordsearch_testkit::assert_conforms(&SOLVER);
}
