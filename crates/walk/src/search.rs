//! Sharing effort between the techniques.

use std::rc::Rc;

use fastrand::Rng;
use wordsearch_core::{Board, Cell, Meter, Stop, Word};
use wordsearch_deduce::{Grid, Layers, Spot};

use crate::guided::Guided;
use crate::repair::Repair;
use crate::retreat::Retreat;
use crate::runs::Runs;
use crate::terrain::Terrain;

/// A way of looking for a path that keeps its state between turns.
pub(crate) trait Technique {
    /// Works for about `steps` steps. It stops only between moves, so it may run over.
    fn work(
        &mut self,
        steps: u64,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Spot>>, Stop>;
}

struct Player<'a> {
    name: &'static str,
    technique: Box<dyn Technique + 'a>,
    /// Its part of each turn, as a weight.
    share: f32,
    /// The steps it is owed: what it was given, less what it used.
    credit: f32,
}

impl<'a> Player<'a> {
    fn new(name: &'static str, share: f32, technique: impl Technique + 'a) -> Self {
        Self { name, technique: Box::new(technique), share, credit: 0.0 }
    }
}

/// Every technique, for one set of layers. The more of the word lies in long runs, the more
/// repair has to work with, and the less the other two can tell one cell from another.
fn team<'a>(terrain: Terrain<'a>, runs: &Rc<Runs>) -> impl Iterator<Item = Player<'a>> {
    let slack = runs.slack();
    let beam = terrain.layers.map(|layers| match terrain.has_colours() {
        true => Player::new("walk (beam)", 1.3 - slack, Guided::<4>::new(layers)),
        false => Player::new("walk (beam)", 1.3 - slack, Guided::<8>::new(layers)),
    });
    let retreat = Player::new("walk (retreat)", 1.1 - slack, Retreat::new(terrain.clone()));
    let repair =
        Player::new("walk (repair)", 0.2 + 3.0 * slack, Repair::new(terrain, Rc::clone(runs)));
    [retreat, repair].into_iter().chain(beam)
}

/// A search for one path that works in turns, to alternate with other methods.
pub struct WalkSearch<'a> {
    grid: Grid,
    players: Vec<Player<'a>>,
    rng: Rng,
}

impl<'a> WalkSearch<'a> {
    /// A search in the candidates that [`deduce`](wordsearch_deduce::deduce) left, or on the
    /// bare board if there was no room for them.
    pub fn new(
        board: &Board,
        word: Word<'a>,
        candidates: Option<&'a [Layers]>,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let grid = Grid::new(board);
        let symbols: Rc<[_]> = grid.spread(board, meter)?.into();
        meter.spend(word.len() as u64)?;
        let runs = Rc::new(Runs::new(&word, !board.adjacency().has_diagonals()));
        let mut players = Vec::new();
        for layers in candidates.map_or(vec![None], |sets| sets.iter().map(Some).collect()) {
            let terrain =
                Terrain { grid, symbols: Rc::clone(&symbols), word: word.symbols(), layers };
            players.extend(team(terrain, &runs));
        }
        Ok(Self { grid, players, rng: Rng::with_seed(1) })
    }

    /// Searches for about `steps` more steps. [`Meter::method`] then names the technique that
    /// worked last. After an `Err` the search must not be used again.
    pub fn try_for(&mut self, steps: u64, meter: &mut Meter) -> Result<Option<Vec<Cell>>, Stop> {
        meter.spend(1 + self.players.len() as u64)?;
        let total_share: f32 = self.players.iter().map(|player| player.share).sum();
        for player in &mut self.players {
            let grant = steps as f32 * player.share / total_share;
            player.credit = (player.credit + grant).min(4.0 * grant);
            if player.credit < 1.0 {
                continue;
            }
            let before = meter.steps();
            meter.set_method(player.name);
            if let Some(path) = player.technique.work(player.credit as u64, &mut self.rng, meter)? {
                let path: Vec<Cell> = path.into_iter().map(|spot| self.grid.cell(spot)).collect();
                // Repairs and beams do not step along one path, so a replay gets the result as one.
                path.iter().enumerate().try_for_each(|(depth, &cell)| meter.step(depth, cell))?;
                return Ok(Some(path));
            }
            player.credit -= (meter.steps() - before) as f32;
        }
        Ok(None)
    }
}
