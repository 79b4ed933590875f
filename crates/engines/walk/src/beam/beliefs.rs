//! Belief propagation: an estimate of how likely each cell is at each position.
//!
//! Along the word it is exact for walks with no short loop, by summing their weights from both
//! ends. The rule that a cell is used once is approximated: each position claims the cells it is
//! likely to use, and a cell's weight for one position falls with the claims of its *rivals*.
//! Those are the positions beyond the memory, since the states already keep nearer ones apart.

use std::iter::zip;

use fastrand::Rng;
use wordsearch_core::{Cpu, Meter, Stop};
use wordsearch_deduce::tables::{Index, Link, Part, Spot, States};

use super::Way;

/// No flow falls below this, which keeps the arithmetic out of the slow subnormal range.
const LEAST_FLOW: f32 = 1e-12;
/// No claim passes this, so that a confident mistake can still be undone.
const MOST_ODDS: f32 = 1e6;
/// Rivals count for a little more than their claims, which settles the beliefs sooner.
const RIVAL_WEIGHT: f32 = 1.2;

/// A number for each state or cell of one position. An [`Index`] needs no bounds check in it.
type Table = Box<[f32; 1 << Index::BITS]>;

pub(super) struct Beliefs {
    states: States,
    memory: usize,
    /// For each state, the weight of the walks that reached it in the latest sweep.
    flows: Vec<f32>,
    /// For each cell of each position: the odds that the position would take it, were there no
    /// rivals; the claims of the rivals that the latest sweep met earlier; and the chance that no
    /// rival takes it.
    claims: Vec<f32>,
    earlier_claims: Vec<f32>,
    vacancies: Vec<f32>,
    /// How far a claim moves towards its new value in one sweep. Moving all the way oscillates.
    damping: f32,
    /// A position keeps this share of its belief for other cells.
    least_doubt: f32,
    /// For each spot, the sum of the claims that the sweep has left behind.
    demand: Vec<f32>,
    /// The way of the latest sweep.
    way: Way,
    /// The sweeps since the claims were last forgotten.
    pub(super) sweeps: u64,
    /// Room for the work on one position.
    tables: [Table; 4],
}

/// What the beliefs say of one cell at one position.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    pub(super) vacancy: f32,
    /// The weight of the ways to finish the word, by the direction of the move into the cell.
    pub(super) prospects: [f32; 8],
}

impl Beliefs {
    pub(super) fn new(states: States, memory: usize, spot_limit: usize) -> Self {
        let [claims, earlier_claims, vacancies] = [(); 3].map(|()| vec![0.0; states.spots.len()]);
        let table = |()| vec![0.0; 1 << Index::BITS].try_into().expect("the lengths are equal");
        Self {
            flows: vec![1.0; states.cell_of.len()],
            states,
            memory,
            claims,
            earlier_claims,
            vacancies,
            damping: 0.0,
            least_doubt: 0.0,
            demand: vec![0.0; spot_limit],
            way: Way::Forwards,
            sweeps: 0,
            tables: [(); 4].map(table),
        }
    }

    /// Forgets every claim, and draws new settings.
    pub(super) fn start_afresh(&mut self, rng: &mut Rng) {
        self.claims.fill(0.0);
        self.earlier_claims.fill(0.0);
        self.damping = 0.2 + 0.2 * rng.f32();
        self.least_doubt = 0.1 * (1.0 + rng.f32());
        self.sweeps = 0;
    }

    /// The way that a beam can now go, since the flows have come from the other end.
    pub(super) fn way_of_beam(&self) -> Way {
        self.way.reversed()
    }

    /// For each spot, the logarithm of what the word loses if nobody can use it.
    pub(super) fn prices(&self) -> Vec<f32> {
        self.demand.iter().map(|&demand| demand.ln_1p()).collect()
    }

    /// Writes the outlook of each cell of the position that a beam reaches at `depth`, and returns
    /// those cells.
    pub(super) fn look(
        &self,
        depth: usize,
        outlooks: &mut [Outlook],
        meter: &mut Meter,
    ) -> Result<&[Spot], Stop> {
        let States { parts, spots, cell_of, links, directions } = &self.states;
        let way = self.way_of_beam();
        let at = way.position(depth, parts.len());
        let Part { cells, states, .. } = parts[at].clone();
        let (spots, cell_of) = (&spots[cells.clone()], &cell_of[states.clone()]);
        let flows = &self.flows[states];
        meter.spend((spots.len() + parts[at].links.len()) as u64 / 4)?;
        for (spot, &vacancy) in spots.iter().zip(&self.vacancies[cells]) {
            outlooks[spot.index()] = Outlook { vacancy, prospects: [0.0; 8] };
        }
        let mut offer = |state: Index, direction: u8| {
            let spot = spots[usize::from(cell_of[usize::from(state)])];
            let prospect = &mut outlooks[spot.index()].prospects[usize::from(direction % 8)];
            *prospect = prospect.max(flows[usize::from(state)]);
        };
        let moves = |part: &Part| zip(&links[part.links.clone()], &directions[part.links.clone()]);
        match way {
            _ if depth == 0 => (0..flows.len()).for_each(|state| offer(state as Index, 0)),
            Way::Forwards => {
                moves(&parts[at - 1]).for_each(|(link, &direction)| offer(link.to, direction))
            }
            Way::Backwards => {
                moves(&parts[at]).for_each(|(link, &direction)| offer(link.from, direction ^ 1))
            }
        }
        Ok(spots)
    }

    /// Goes along the word the other way from last time, revising each position's claims.
    pub(super) fn sweep(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        (self.way, self.sweeps) = (self.way.reversed(), self.sweeps + 1);
        meter.spend(self.demand.len() as u64 / 16)?;
        self.demand.fill(0.0);
        let (way, length, mut scale) = (self.way, self.states.parts.len(), 1.0);
        for depth in 0..=length + self.memory {
            if let Some(depth) = depth.checked_sub(self.memory + 1) {
                let cells = &self.states.parts[way.position(depth, length)].cells;
                let (spots, demand) = (&self.states.spots[cells.clone()], &mut self.demand[..]);
                for (spot, claim) in zip(spots, &self.claims[cells.clone()]) {
                    demand[spot.index()] += claim;
                }
            }
            if depth < length {
                let Part { cells, states, links } = &self.states.parts[way.position(depth, length)];
                meter.spend(16 + (3 * cells.len() + 2 * states.len() + links.len()) as u64 / 12)?;
                scale = Cpu::detect().run(
                    #[inline(always)]
                    || self.revise(depth, scale),
                );
            }
        }
        Ok(())
    }

    /// Passes the flow on to the position at `depth`, and revises its claims. The flow is
    /// multiplied by `scale` to keep it in range, and the next position's scale is returned.
    #[inline(always)]
    fn revise(&mut self, depth: usize, scale: f32) -> f32 {
        let States { parts, spots, cell_of, links, .. } = &self.states;
        let at = self.way.position(depth, parts.len());
        let Part { cells, states, .. } = parts[at].clone();
        // The first two are by state, and the others by cell.
        let [leaving, arriving, through, weights] =
            self.tables.each_mut().map(|table| &mut **table);
        arriving[..states.len()].fill(if depth == 0 { 1.0 } else { LEAST_FLOW / scale });
        let mut pass = |from: Index, to: Index| arriving[to as usize] += leaving[from as usize];
        let links = |at: usize| links[parts[at].links.clone()].iter();
        match self.way {
            _ if depth == 0 => {}
            Way::Forwards => links(at - 1).for_each(|&Link { from, to }| pass(from, to)),
            Way::Backwards => links(at).for_each(|&Link { from, to }| pass(to, from)),
        }

        // This sweep has passed the rivals on one side, and the last one passed the others.
        let earlier_claims = zip(&spots[cells.clone()], &mut self.earlier_claims[cells.clone()]);
        for ((spot, earlier), rivals) in zip(earlier_claims, &mut *weights) {
            let passed = self.demand[spot.index()];
            *rivals = passed + std::mem::replace(earlier, passed);
        }
        for (vacancy, weight) in zip(&mut self.vacancies[cells.clone()], &mut *weights) {
            *weight = 1.0 / (1.0 + RIVAL_WEIGHT * *weight);
            *vacancy = *weight;
        }

        through[..cells.len()].fill(0.0);
        let flows = zip(&cell_of[states.clone()], &mut self.flows[states.clone()]);
        for ((&cell, flow), (arriving, leaving)) in zip(flows, zip(&*arriving, &mut *leaving)) {
            let arriving = arriving * scale;
            through[usize::from(cell)] += arriving * std::mem::replace(flow, arriving);
            *leaving = arriving * weights[usize::from(cell)];
        }

        zip(&mut *weights, &through[..cells.len()]).for_each(|(weight, flow)| *weight *= flow);
        let total = sum(&weights[..cells.len()]);
        let (doubt, damping) = (total * self.least_doubt + f32::MIN_POSITIVE, self.damping);
        for (claim, (through, belief)) in zip(&mut self.claims[cells], zip(&*through, &*weights)) {
            let odds = (through / (total - belief).max(doubt)).clamp(LEAST_FLOW, MOST_ODDS);
            *claim += (odds - *claim) * damping;
        }
        1.0 / (sum(&leaving[..states.len()]) + LEAST_FLOW)
    }
}

/// Adds in eight lanes, which is a fixed order that vector instructions can follow.
#[inline(always)]
fn sum(values: &[f32]) -> f32 {
    let (vectors, rest) = values.as_chunks::<8>();
    let mut lanes = [0.0; 8];
    for vector in vectors {
        for lane in 0..8 {
            lanes[lane] += vector[lane];
        }
    }
    lanes.iter().chain(rest).sum()
}
