//! Who uses each cell, and what it costs to use it too.

use wordsearch_deduce::tables::{Layers, Spot};

use super::cost::{Cost, HIGHEST_PRICE, SHARING};
use super::tuning::{FADE_DIVISOR, FREE_CELL_DIVISOR, MOST_CELLS_OF_A_TIGHT_POSITION, RESERVE};

pub(super) struct Prices {
    users: Vec<u32>,
    /// How much each cell has been disputed, fading with time.
    history: Vec<Cost>,
    /// What each cell costs even when it is free and undisputed.
    reserves: Vec<Cost>,
    prices: Vec<Cost>,
    /// The cells whose history is not zero.
    remembered: Vec<Spot>,
    overuse: usize,
}

impl Prices {
    pub(super) fn new(spot_limit: usize) -> Self {
        let [users, history, reserves, prices] = [(); 4].map(|()| vec![0; spot_limit]);
        Self { users, history, reserves, prices, remembered: Vec::new(), overuse: 0 }
    }

    /// Puts a price on the cells of positions that have few, so that other letters go round them.
    pub(super) fn reserve_for_tight_positions(&mut self, layers: &Layers) {
        let is_tight = |&position: &usize| layers.size(position) <= MOST_CELLS_OF_A_TIGHT_POSITION;
        for position in (0..layers.length()).filter(is_tight) {
            for spot in layers.spots(position) {
                let reserve = &mut self.reserves[spot.index()];
                *reserve = RESERVE.min(*reserve + RESERVE / layers.size(position) as Cost);
                self.reprice(spot);
            }
        }
    }

    /// The uses of cells beyond the first. A walk with none is a path.
    pub(super) fn overuse(&self) -> usize {
        self.overuse
    }

    #[inline]
    pub(super) fn is_contested(&self, spot: Spot) -> bool {
        self.users[spot.index()] > 1
    }

    #[inline]
    pub(super) fn price(&self, spot: Spot) -> Cost {
        self.prices[spot.index()]
    }

    /// The prices of the spots from `first` on.
    pub(super) fn prices_from(&self, first: Spot) -> &[Cost] {
        &self.prices[first.index()..]
    }

    /// What the cell would cost with one more user.
    #[inline]
    pub(super) fn price_again(&self, spot: Spot) -> Cost {
        (self.price(spot) + SHARING + self.history[spot.index()]).min(HIGHEST_PRICE)
    }

    #[inline]
    pub(super) fn occupy(&mut self, spot: Spot) {
        self.overuse += usize::from(self.users[spot.index()] > 0);
        self.users[spot.index()] += 1;
        self.reprice(spot);
    }

    /// Returns what it would cost to take the cell again.
    #[inline]
    pub(super) fn vacate(&mut self, spot: Spot) -> Cost {
        self.users[spot.index()] -= 1;
        self.overuse -= usize::from(self.users[spot.index()] > 0);
        self.reprice(spot);
        self.price(spot)
    }

    pub(super) fn remember_dispute(&mut self, spot: Spot, weight: Cost) {
        let history = &mut self.history[spot.index()];
        if *history == 0 {
            self.remembered.push(spot);
        }
        *history = (*history + weight.max(1)).min(HIGHEST_PRICE);
        self.reprice(spot);
    }

    /// Lets every dispute be forgotten a little, and returns how many cells had one.
    pub(super) fn fade(&mut self) -> usize {
        let mut remembered = std::mem::take(&mut self.remembered);
        let count = remembered.len();
        remembered.retain(|&spot| {
            let history = &mut self.history[spot.index()];
            *history -= history.div_ceil(FADE_DIVISOR);
            self.reprice(spot);
            self.history[spot.index()] > 0
        });
        self.remembered = remembered;
        count
    }

    #[inline]
    fn reprice(&mut self, spot: Spot) {
        let (users, history) = (self.users[spot.index()], self.history[spot.index()]);
        let price = users.saturating_mul(SHARING + history).min(HIGHEST_PRICE)
            + history / FREE_CELL_DIVISOR
            + self.reserves[spot.index()];
        self.prices[spot.index()] = price.min(HIGHEST_PRICE);
    }
}
