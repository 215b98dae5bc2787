//! The starts of an ensemble, numbered curve by curve within each run.

use super::Ensemble;
use crate::base::error::Result;
use crate::document::{Cells, Document};
use crate::soup::Soup;

pub struct Starts<'a> {
    ensemble: &'a Ensemble,
    first_run: u64,
    /// The first start of each curve. Reading a rule can take longer than a run, so the others are made from it.
    pub firsts: Vec<Document>,
}

impl<'a> Starts<'a> {
    pub fn new(ensemble: &'a Ensemble, first_run: u64) -> Result<Starts<'a>> {
        let mut firsts = Vec::new();
        for reader in &ensemble.readers {
            for &soup in &ensemble.soups {
                firsts.push(reader.soup(of_run(soup, first_run))?);
            }
        }
        Ok(Starts { ensemble, first_run, firsts })
    }

    pub fn curve(&self, number: u64) -> usize {
        (number % self.firsts.len() as u64) as usize
    }

    pub fn get(&self, number: u64) -> Result<Document> {
        let Ensemble { readers, soups, .. } = self.ensemble;
        let curve = self.curve(number);
        let run = self.first_run + number / self.firsts.len() as u64;
        let soup = of_run(soups[curve % soups.len()], run);
        let first = &self.firsts[curve];
        match first.cells {
            Cells::Soup(_) => Ok(Document { cells: Cells::Soup(soup), ..first.clone() }),
            // The reader has had to move the cells.
            Cells::Pattern(_) => readers[curve / soups.len()].soup(soup),
        }
    }
}

fn of_run(soup: Soup, run: u64) -> Soup {
    soup.with_seed(soup.seed().wrapping_add(run << 32))
}
