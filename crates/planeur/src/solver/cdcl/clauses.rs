//! The clauses, one after another in a single array.

use std::num::NonZeroU32;

use super::literal::Lit;

/// Where the literals of a clause start. The three words before them are its [`Merit`], its cursor and its length.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clause(NonZeroU32);

const HEADER: usize = 3;

impl Clause {
    #[inline(always)]
    fn start(self) -> usize {
        self.0.get() as usize
    }

    fn at(start: usize) -> Clause {
        let start = u32::try_from(start).ok().and_then(NonZeroU32::new);
        Clause(start.expect("a header comes first, and the clauses are limited"))
    }
}

/// What a learnt clause is worth.
#[derive(Clone, Copy)]
pub struct Merit {
    /// The fewest levels that its literals have been seen on.
    pub glue: u16,
    /// How many more times it is spared when clauses are forgotten.
    pub lives: u16,
}

impl Merit {
    /// That of a clause that has just been learnt, or has served in a conflict.
    pub fn fresh(glue: u16) -> Merit {
        let lives = match glue {
            ..=2 => u16::MAX,
            3..=6 => 2,
            _ => 1,
        };
        Merit { glue, lives }
    }
}

#[derive(Default)]
pub struct Clauses {
    words: Vec<Lit>,
    /// The words of the formula's own clauses, which come first.
    given: usize,
}

impl Clauses {
    /// Adds one of the formula's clauses. None may have been learnt yet.
    pub fn give(&mut self, literals: &[Lit]) -> Clause {
        let clause = self.push(literals);
        self.given = self.words.len();
        clause
    }

    pub fn learn(&mut self, literals: &[Lit], merit: Merit) -> Clause {
        let clause = self.push(literals);
        self.set_merit(clause, merit);
        clause
    }

    fn push(&mut self, literals: &[Lit]) -> Clause {
        self.words.extend([Lit(0), Lit(0), Lit(literals.len() as u32)]);
        let clause = Clause::at(self.words.len());
        self.words.extend_from_slice(literals);
        clause
    }

    pub fn is_learnt(&self, clause: Clause) -> bool {
        clause.start() > self.given
    }

    pub fn learnt_words(&self) -> usize {
        self.words.len() - self.given
    }

    #[inline(always)]
    pub fn literals(&self, clause: Clause) -> &[Lit] {
        let length = self.words[clause.start() - 1].index();
        &self.words[clause.start()..clause.start() + length]
    }

    /// Its literals, and its *cursor*: where among them the last search for one to watch has ended.
    #[inline(always)]
    pub fn edit(&mut self, clause: Clause) -> (&mut [Lit], &mut u32) {
        let [Lit(cursor), length, literals @ ..] = &mut self.words[clause.start() - 2..] else {
            unreachable!("a clause has a header")
        };
        (&mut literals[..length.index()], cursor)
    }

    pub fn merit(&self, clause: Clause) -> Merit {
        let Lit(word) = self.words[clause.start() - HEADER];
        Merit { glue: word as u16, lives: (word >> 16) as u16 }
    }

    pub fn set_merit(&mut self, clause: Clause, Merit { glue, lives }: Merit) {
        self.words[clause.start() - HEADER] = Lit(u32::from(glue) | u32::from(lives) << 16);
    }

    pub fn learnt(&self) -> impl Iterator<Item = Clause> {
        let mut at = self.given;
        std::iter::from_fn(move || {
            let clause = (at < self.words.len()).then(|| Clause::at(at + HEADER))?;
            at += HEADER + self.literals(clause).len();
            Some(clause)
        })
    }

    /// Keeps only these learnt clauses, which are in order, and tells where each now is.
    pub fn keep(&mut self, kept: &mut [Clause]) {
        let mut end = self.given;
        for clause in kept {
            let words = clause.start() - HEADER..clause.start() + self.literals(*clause).len();
            *clause = Clause::at(end + HEADER);
            self.words.copy_within(words.clone(), end);
            end += words.len();
        }
        self.words.truncate(end);
    }
}
