//! Many partial paths grow side by side, and only the most promising go on.

use fastrand::Rng;
use wordsearch_core::{Cpu, Meter, Stop};
use wordsearch_deduce::tables::Spot;

use super::Way;
use super::beliefs::{Beliefs, Outlook};
use super::occupancy::{Occupancy, SetId};
use super::pockets::Flood;
use crate::chance::scramble;
use crate::space::Space;

/// About what it costs to take one member one letter further, for each direction.
pub(super) const STEPS_PER_MOVE: usize = 2;

/// Members in a pocket are dropped this often, which is before they have crowded out the rest.
const LETTERS_BETWEEN_FLOODS: usize = 16;

/// What a beam is to do.
pub(super) struct Task<'a> {
    pub(super) space: &'a Space<'a>,
    /// The cells of any layer.
    pub(super) usable: &'a [Spot],
    pub(super) beliefs: Option<&'a Beliefs>,
    pub(super) way: Way,
    pub(super) width: usize,
    /// The cells that every path begins with.
    pub(super) prefix: &'a [Spot],
}

/// The weights in a path's score, drawn at random since no one set suits every board.
#[derive(Clone, Copy)]
struct Weights {
    /// On what the beliefs say.
    per_belief: f32,
    /// On each free neighbour of a cell taken. A compact path wastes less room.
    per_exit: f32,
    /// On the price of each cell left as a dead end.
    per_dead_end: f32,
    /// On the logarithm of a path's rank among those that end on one cell. They tend to die
    /// together, and a beam that has all gone one way misses the next rare letters.
    per_crowding: f32,
    /// On each move that differs from the one `period` moves before. A word that was laid by
    /// some rule mostly repeats its moves.
    per_change: f32,
    period: u32,
    /// On a random number for each move, so that no two beams are alike.
    per_noise: f32,
}

impl Weights {
    fn draw(has_beliefs: bool, rng: &mut Rng) -> Self {
        // Repeating does harm on a random board. Most routes that repeat do so every two moves.
        let repeats = !has_beliefs && rng.f32() < 0.4;
        let period = if rng.f32() < 0.8 { 2 } else { rng.u32(1..=6) };
        let mut between = |low: f32, high: f32| low + (high - low) * rng.f32();
        Self {
            per_belief: between(0.5, 1.1),
            per_exit: between(0.1, 1.2),
            per_dead_end: if has_beliefs { between(1.0, 3.0) } else { between(0.2, 2.0) },
            per_crowding: between(1.0, 4.0) * if has_beliefs || repeats { 1.0 } else { 1.8 },
            per_change: if repeats { between(0.4, 1.5) } else { 0.0 },
            period,
            per_noise: if repeats { 0.05 } else { 0.15 },
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Member {
    spot: Spot,
    parent: u32,
    free_cells: SetId,
    /// The directions of its latest moves, four bits each.
    moves: u32,
    /// A hash of the cells that it has taken.
    fingerprint: u64,
    /// How good the path so far is, and that plus its prospects. Both are logarithms.
    score: f32,
    rank: f32,
}

struct Beam<'a> {
    task: &'a Task<'a>,
    weights: Weights,
    /// For each spot: what leaving it as a dead end costs, its outlook at the present position,
    /// and how many children end on it.
    prices: Vec<f32>,
    outlooks: Vec<Outlook>,
    crowds: Vec<f32>,
    occupancy: Occupancy,
    flood: Flood,
    members: Vec<Member>,
    children: Vec<Member>,
    /// For each depth, each member's cell and its parent's index.
    history: Vec<Vec<(Spot, u32)>>,
    /// A lossy table of the children seen. Paths over the same cells to the same cell are one.
    seen: Vec<u64>,
    rng: Rng,
}

pub(super) fn bytes_per_member(space: &Space<'_>) -> usize {
    8 * space.word.len() + Occupancy::bytes_per_set(space.grid) + 16 * size_of::<Member>()
}

/// The cells of a path that got furthest.
pub(super) fn grow(task: &Task<'_>, rng: &mut Rng, meter: &mut Meter) -> Result<Vec<Spot>, Stop> {
    let Task { space, prefix, width, .. } = *task;
    let (length, set_bytes) = (space.word.len(), Occupancy::bytes_per_set(space.grid));
    meter.spend((space.symbols.len() + prefix.len() + width * set_bytes / 256) as u64)?;
    let mut beam = Beam::new(task, rng.fork());
    for depth in prefix.len()..length {
        let cost = STEPS_PER_MOVE * space.grid.directions() + set_bytes / 512;
        meter.spend((16 + cost * beam.members.len()) as u64)?;
        beam.branch(depth, meter)?;
        beam.keep_best_children();
        beam.replace_members();
        if depth % LETTERS_BETWEEN_FLOODS == 0 {
            beam.drop_members_in_pockets(length - 1 - depth, meter)?;
        }
        if beam.members.is_empty() {
            break;
        }
        beam.history.push(beam.members.iter().map(|member| (member.spot, member.parent)).collect());
    }
    let (mut index, mut spots) = (0, Vec::new());
    for generation in beam.history.iter().rev() {
        spots.push(generation[index].0);
        index = generation[index].1 as usize;
    }
    Ok(prefix.iter().copied().chain(spots.into_iter().rev()).collect())
}

impl<'a> Beam<'a> {
    fn new(task: &'a Task<'a>, mut rng: Rng) -> Self {
        let (grid, spot_limit) = (task.space.grid, task.space.symbols.len());
        let (mut occupancy, free_cells) = Occupancy::new(grid, task.usable, task.width);
        task.prefix.iter().for_each(|&spot| occupancy.switch(free_cells, spot));
        let direction = |&[from, to]: &[Spot; 2]| grid.around(from).position(|next| next == to);
        let directions = task.prefix.array_windows().filter_map(direction);
        let moves = directions.fold(u32::MAX, |moves, direction| moves << 4 | direction as u32);
        let spot = task.prefix.last().copied().unwrap_or_default();
        let prospects = [f32::from(task.beliefs.is_none()); 8];
        Self {
            task,
            weights: Weights::draw(task.beliefs.is_some(), &mut rng),
            prices: task.beliefs.map_or_else(|| vec![1.0; spot_limit], Beliefs::prices),
            outlooks: vec![Outlook { vacancy: 1.0, prospects }; spot_limit],
            crowds: vec![0.0; spot_limit],
            occupancy,
            flood: Flood::default(),
            members: vec![Member { spot, free_cells, moves, ..Member::default() }],
            children: Vec::new(),
            history: Vec::new(),
            seen: vec![0; (8 * task.width).next_power_of_two()],
            rng,
        }
    }

    /// Makes a child for each move that a member can make.
    fn branch(&mut self, depth: usize, meter: &mut Meter) -> Result<(), Stop> {
        let Task { space, beliefs, way, .. } = *self.task;
        let position = way.position(depth, space.word.len());
        let believed =
            beliefs.map(|beliefs| beliefs.look(depth, &mut self.outlooks, meter)).transpose()?;
        self.children.clear();
        if depth == 0 {
            let (root, Weights { per_belief, per_exit, .. }) = (self.members[0], self.weights);
            let starts = believed.map(|spots| Ok(spots.to_vec()));
            for spot in starts.unwrap_or_else(|| space.candidates(position, meter))? {
                meter.spend(4)?;
                let around = self.occupancy.around::<8>(root.free_cells, spot);
                let exits = (0..space.grid.directions()).filter(|&to| around.is_free(to)).count();
                let Outlook { vacancy, prospects } = self.outlooks[spot.index()];
                let score = per_belief * rough_ln(vacancy) - per_exit * exits as f32
                    + self.weights.per_noise * self.rng.f32();
                let (fingerprint, rank) =
                    (scramble(spot.index() as u32), score + per_belief * rough_ln(prospects[0]));
                self.children.push(Member { spot, fingerprint, score, rank, ..root });
            }
        } else {
            Cpu::detect().run(
                #[inline(always)]
                || match space.has_colours() {
                    true => self.try_moves::<4>(position, depth + 1 == space.word.len()),
                    false => self.try_moves::<8>(position, depth + 1 == space.word.len()),
                },
            );
        }
        for spot in believed.unwrap_or_default() {
            self.outlooks[spot.index()].prospects = [0.0; 8];
        }
        Ok(())
    }

    #[inline(always)]
    fn try_moves<const DIRECTIONS: usize>(&mut self, position: usize, is_last: bool) {
        let Weights { per_belief, per_exit, per_dead_end, per_change, period, .. } = self.weights;
        let (space, per_noise) = (self.task.space, self.weights.per_noise);
        for (parent, member) in (0..).zip(&self.members) {
            let around = self.occupancy.around::<DIRECTIONS>(member.free_cells, member.spot);
            let (mut open, mut waste, mut total_waste) = (0_u8, [0.0; DIRECTIONS], 0.0);
            for (direction, waste) in waste.iter_mut().enumerate() {
                let spot = space.grid.step(member.spot, direction);
                let (is_free, exits) = (around.is_free(direction), around.exits(direction));
                *waste = self.prices[spot.index()] * f32::from(is_free & (exits <= 1));
                total_waste += *waste;
                let is_open = is_free & (is_last | (exits > 0)) & space.allows(position, spot);
                open |= u8::from(is_open) << direction;
            }
            while open != 0 {
                let direction = open.trailing_zeros() as usize;
                open &= open - 1;
                let spot = space.grid.step(member.spot, direction);
                let (outlook, hash) = (&self.outlooks[spot.index()], scramble(spot.index() as u32));
                let fingerprint = member.fingerprint ^ hash;
                let state = fingerprint.wrapping_add(hash.rotate_left(17));
                let slot = state as usize & (self.seen.len() - 1);
                if outlook.prospects[direction] == 0.0
                    || std::mem::replace(&mut self.seen[slot], state) == state
                {
                    continue;
                }
                let moves = member.moves << 4 | direction as u32;
                let is_change = (moves ^ moves >> (4 * period)) & 15 != 0;
                let score = member.score + per_belief * rough_ln(outlook.vacancy)
                    - per_dead_end * (total_waste - waste[direction])
                    - per_exit * around.exits(direction) as f32
                    - per_change * f32::from(is_change)
                    + per_noise * self.rng.f32();
                let rank = score + per_belief * rough_ln(outlook.prospects[direction]);
                let child = Member { spot, parent, moves, fingerprint, score, rank, ..*member };
                self.children.push(child);
            }
        }
    }

    fn keep_best_children(&mut self) {
        let Self { children, crowds, task, weights, .. } = self;
        if children.len() <= task.width {
            return;
        }
        // Sorting whole numbers is several times faster. A rank's bits sort as it does if it is
        // positive, and so does how far it lies below the best.
        let best = children.iter().map(|child| child.rank).fold(f32::MIN, f32::max);
        let key =
            |rank: f32, index: u32| u64::from((best - rank).to_bits()) << 32 | u64::from(index);
        let mut order: Vec<u64> =
            (0..).zip(&*children).map(|(index, child)| key(child.rank, index)).collect();
        order.sort_unstable();
        for entry in &mut order {
            let child = &children[*entry as u32 as usize];
            let crowd = &mut crowds[child.spot.index()];
            *crowd += 1.0;
            *entry = key(child.rank - weights.per_crowding * rough_ln(*crowd), *entry as u32);
        }
        children.iter().for_each(|child| crowds[child.spot.index()] = 0.0);
        let kept = order.select_nth_unstable(task.width).0;
        *children = kept.iter().map(|&entry| children[entry as u32 as usize]).collect();
    }

    /// A member's last child inherits its set of cells, and only the others need a copy.
    fn replace_members(&mut self) {
        let mut child_counts = vec![0_u32; self.members.len()];
        self.children.iter().for_each(|child| child_counts[child.parent as usize] += 1);
        let childless = self.members.iter().zip(&child_counts).filter(|&(_, &count)| count == 0);
        childless.for_each(|(member, _)| self.occupancy.give_back(member.free_cells));
        for child in &mut self.children {
            child_counts[child.parent as usize] -= 1;
            if child_counts[child.parent as usize] > 0 {
                child.free_cells = self.occupancy.duplicate(child.free_cells);
            }
            self.occupancy.switch(child.free_cells, child.spot);
        }
        std::mem::swap(&mut self.members, &mut self.children);
    }

    fn drop_members_in_pockets(&mut self, letters: usize, meter: &mut Meter) -> Result<(), Stop> {
        let grid = self.task.space.grid;
        for index in (0..self.members.len()).rev() {
            let Member { spot, free_cells, .. } = self.members[index];
            if self.flood.is_pocket(&self.occupancy, free_cells, grid, spot, letters, meter)? {
                self.occupancy.give_back(self.members.swap_remove(index).free_cells);
            }
        }
        Ok(())
    }
}

/// The natural logarithm to within 0.06, from the number's own exponent. It is exact at 1.
#[inline(always)]
fn rough_ln(number: f32) -> f32 {
    const PER_BIT: f32 = std::f32::consts::LN_2 / (1 << 23) as f32;
    (number.to_bits() as i32 - 1_f32.to_bits() as i32) as f32 * PER_BIT
}
