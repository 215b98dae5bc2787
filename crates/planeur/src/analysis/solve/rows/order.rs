//! The order in which the rows of all the phases are chosen.
//!
//! A ship goes `shift` rows up in `period` generations. Row `y` of generation `t` then has the position
//! `period * y + shift * t`, so the row below is always `period` positions on, and a row's next generation is
//! `shift` positions on. If the two numbers have a common divisor, so many rows would share a position: they
//! take turns, in the order of time.
//!
//! ```text
//! period 3, shift 1:   t = 0  1  2          period 4, shift 2:   t = 0  1  2  3
//!              y = 0       0  1  2                       y = 0       0  2  5  7
//!              y = 1       3  4  5                       y = 1       4  6  9  11
//! ```

#[derive(Clone)]
pub struct Order {
    pub period: usize,
    /// It is negative if the search starts from the back of the ship.
    shift: isize,
    /// The greatest common divisor of those two.
    turns: usize,
    /// How many of the last rows the rest of a pattern depends on.
    pub state_rows: usize,
    /// For each prime factor of `turns`, the distance between rows that are equal if the period is so many
    /// times shorter.
    pub repeats: Vec<usize>,
    /// For each position of a period, what follows from choosing its row.
    lookaheads: Vec<Lookahead>,
}

/// Offsets count from the row that has just been chosen.
#[derive(Clone)]
pub struct Lookahead {
    /// That row one generation later.
    pub later: isize,
    /// The rows to come whose candidates depend on it, each with what the row above must become.
    pub renewed: Vec<[isize; 2]>,
    /// Each is one row in successive generations, at most a period on. Only its ends may have been chosen.
    pub chains: Vec<Vec<isize>>,
}

impl Order {
    /// `shift` is at most `period`.
    pub fn new(period: usize, shift: usize) -> Order {
        let turns = num_integer::gcd(period, shift);
        // At the speed of light, the next generation of a row is no earlier than the row below it.
        let shift = if shift == period { -(shift as isize) } else { shift as isize };
        let is_prime = |number: &usize| (2..*number).all(|divisor| !number.is_multiple_of(divisor));
        let factors = (2..=turns).filter(|factor| turns.is_multiple_of(*factor)).filter(is_prime);
        let repeats = factors.map(|factor| turns / factor).collect();
        let mut order =
            Order { period, shift, turns, state_rows: 0, repeats, lookaheads: Vec::new() };
        let positions = 0..period as isize;
        let farthest = positions
            .clone()
            .map(|position| position + period as isize - order.later(position))
            .max();
        order.state_rows = (2 * period).max(farthest.unwrap_or(0) as usize);
        order.lookaheads = positions.map(|position| order.plan(position)).collect();
        order
    }

    /// The empty rows before the first that is chosen. They are whole periods, and no look-ahead goes further back.
    pub fn start(&self) -> usize {
        4 * self.period
    }

    /// The position of a row one generation later.
    fn later(&self, position: isize) -> isize {
        let (period, turns) = (self.period as isize, self.turns as isize);
        let level = position.div_euclid(turns) + self.shift / turns;
        let is_next_turn = level.rem_euclid(period / turns) == 0;
        level * turns + (position + isize::from(is_next_turn)).rem_euclid(turns)
    }

    fn earlier(&self, position: isize) -> isize {
        let level = position - self.shift;
        let near = level - self.turns as isize..level + self.turns as isize;
        near.into_iter().find(|&one| self.later(one) == position).expect("each row has a past")
    }

    /// The position of what the row above this one becomes.
    pub fn outcome(&self, position: usize) -> usize {
        (position - self.period).wrapping_add_signed(self.lookahead(position).later)
    }

    /// How many rows of the same level come before a position.
    pub fn turn(&self, position: usize) -> usize {
        position % self.turns
    }

    /// Two positions with the same place go on alike.
    pub fn place(&self, position: usize) -> usize {
        if self.turns == 1 { 0 } else { position % self.period }
    }

    pub fn lookahead(&self, position: usize) -> &Lookahead {
        &self.lookaheads[position % self.period]
    }

    fn plan(&self, last: isize) -> Lookahead {
        let period = self.period as isize;
        let outcome = |position: isize| self.later(position) - period;
        let is_renewed = |&position: &isize| position == last + period || outcome(position) == last;
        let renewed = Vec::from_iter((last + 1..=last + period).filter(is_renewed));
        // In an oscillator, the row's own generations come round to a chosen one.
        let own = Some(self.later(last)).filter(|&later| self.shift == 0 && later > last);
        let mut chains: Vec<Vec<isize>> = Vec::new();
        for seed in renewed.iter().copied().chain(own) {
            if !chains.iter().any(|chain| chain.contains(&(seed - last))) {
                chains
                    .push(self.chain(seed, last).iter().map(|position| position - last).collect());
            }
        }
        chains.retain(|chain| chain.len() > 1);
        let offsets = |&position: &isize| [position - last, outcome(position) - last];
        Lookahead {
            later: self.later(last) - last,
            renewed: renewed.iter().map(offsets).collect(),
            chains,
        }
    }

    /// The generations of a row before and after a position, as far as a chosen one or a period after `last`.
    fn chain(&self, seed: isize, last: isize) -> Vec<isize> {
        let mut chain = vec![seed];
        for step in [Order::earlier, Order::later] {
            let mut position = seed;
            while position > last {
                position = step(self, position);
                let is_lap = position > last && chain.contains(&position);
                if is_lap || position > last + self.period as isize {
                    break;
                }
                chain.push(position);
            }
            chain.reverse();
        }
        chain.reverse();
        chain
    }
}
