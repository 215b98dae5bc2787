//! The requests of a program, on documents and hauls as values. Python is written over them, and
//! `python/planeur/_requests.pyi` is generated from the table below.
//!
//! A request has a name, an argument in JSON, one buffer of bytes and some [`Handle`]s, and so has its
//! [`Reply`]. Nothing is kept from one request to the next but what the caller holds handles to.

mod annotations;
mod blocks;
mod call;
mod cells;
mod challenges;
mod circuits;
mod facts;
mod measures;
mod operations;
mod parts;
mod pictures;
mod solver;
mod sources;
mod studies;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeMap;
use std::io::Read;

use planeur::Budget;
use planeur::course::Cells;

use self::annotations::{Annotations, NewLabel};
use self::blocks::{Blocks, FilmPlan, NumberedGrid};
use self::call::Call;
pub use self::call::{Environment, Handle, Reply};
use self::challenges::{Attempt, ChapterLine, Judgement, Statement, Trial};
use self::facts::{Extent, Setting};
use self::measures::{DescribedDivergence, DivergePlan, Frames, Measure, Plot, Share, Totals};
use self::operations::{Advance, AdvanceRows, SetOperation};
use self::parts::NamedObject;
use self::pictures::{Render, Sheet};
use self::solver::{DescribedFinds, InventRequest, RewindRequest};
use self::sources::{FromRows, Named, ReadSoup};
use self::studies::{
    DescribedFate, OrganismList, OrganismQuery, PatternSearch, SearchRequest, SweepRequest,
};
use self::words::Phrase;
use crate::dispatch::requests;
use crate::json::{Area, Cell, Integer, Numeral, from_json};
use crate::orientation::Axis;
use crate::picture::PictureKind;
use crate::reading::Reading;
use crate::refusal::{Outcome, Refusal};
use crate::report::{
    CircuitReport, Columns, DescribedAncestry, HaulReport, MatchesReport, Rectangle, SweepRowReport,
};

requests! {
    python Call;

    // These give a document.
    "read": Reading => (), sources::read;
    "named": Named => (), sources::named;
    "soup": ReadSoup => (), sources::soup;
    "lettering": Reading => (), sources::lettering;
    "from_rows": FromRows => (), sources::from_rows;
    "from_cells": Reading => (), sources::from_cells;

    // These take a document, or two.
    "setting": () => Setting, facts::setting;
    "extent": () => Extent, facts::extent;
    "describe": () => String, facts::describe;
    "text": () => String, facts::text;
    "same_cells": () => bool, facts::same_cells;
    "rows": Area => (), cells::rows;
    "array_window": () => Option<Rectangle>, cells::array_window;
    "cells": () => (), cells::start;
    "next_cells": () => Option<[Integer; 2]>, cells::next;
    "identify": u64 => DescribedFate, studies::identify;
    "render": Render => PictureKind, pictures::render;
    "film_illustrator": Render => (), pictures::film_illustrator;
    "text_picture": usize => String, pictures::text_picture;

    // These take a document, or two, and give one.
    "advance": Advance => (), operations::advance;
    "move": Cell => (), operations::translate;
    "turn": i64 => (), operations::turn;
    "flip": Axis => (), operations::flip;
    "crop": Area => (), operations::crop;
    "combine": SetOperation => (), operations::combine;
    "earlier_phase": Numeral => (), operations::earlier_phase;
    "adopt": Reading => (), sources::adopt;
    "adopt_cells": Reading => (), sources::adopt_cells;
    "canonical": () => (), parts::canonical;

    "annotations": () => Annotations, annotations::list;
    "with_label": NewLabel => (), annotations::with_label;
    "with_arrow": [Cell; 2] => (), annotations::with_arrow;
    "without_annotations": () => (), annotations::remove;

    "find": bool => MatchesReport, parts::find;
    "replace": () => (), parts::replace;
    "objects": () => Vec<NamedObject>, parts::objects;
    "period_map": Sheet => PictureKind, pictures::period_map;

    "rewind": RewindRequest => DescribedAncestry, solver::rewind;
    "invent": InventRequest => DescribedFinds, solver::invent;

    "build_circuit": String => CircuitReport, circuits::build;
    "set_circuit": BTreeMap<String, bool> => (), circuits::set;
    "circuit_lamps": () => Vec<bool>, circuits::lamps;
    "circuit_table": () => CircuitReport, circuits::table;

    "course_challenges": () => Vec<ChapterLine>, challenges::course;
    "find_challenge": String => (), challenges::find;
    "read_challenges": Option<String> => (), challenges::read;
    "challenge_statement": () => Statement, challenges::statement;
    "on_board": Vec<[i32; 2]> => (), challenges::on_board;
    "answer_cells": Trial => Cells, challenges::cells;
    "judge_answer": Attempt => Judgement, challenges::judge;

    "measure": Measure => Columns, measures::measure;
    "ensemble_sums": Share => Vec<Integer>, measures::ensemble_sums;
    "ensemble_table": Totals => Columns, measures::ensemble_table;
    "measures_csv": () => String, measures::csv;
    "describe_measures": () => String, measures::describe_measures;
    "plot_measures": Plot => PictureKind, measures::plot;
    "frames": Frames => Rectangle, measures::frames;
    "diverge": DivergePlan => DescribedDivergence, measures::diverge;
    "draw_divergence": Sheet => PictureKind, measures::draw_divergence;

    "advance_rows": AdvanceRows => bool, operations::advance_rows;
    "stepper": u64 => (), operations::stepper;
    "step_rows": () => (), operations::step_rows;

    "organisms": OrganismQuery => OrganismList, studies::organisms;
    "search": SearchRequest => (), studies::search;
    "search_patterns": PatternSearch => (), studies::search_patterns;
    "read_haul": String => (), studies::read_haul;
    "join_hauls": () => (), studies::join_hauls;
    "haul_soup": u64 => (), studies::haul_soup;
    "haul_text": () => String, studies::haul_text;
    "haul_report": () => HaulReport, studies::haul_report;
    "describe_haul": () => String, studies::describe_haul;
    "draw_haul": Sheet => PictureKind, studies::draw_haul;
    "sweep": SweepRequest => Vec<SweepRowReport>, studies::sweep;
    "sweep_csv": () => String, studies::sweep_csv;
    "describe_sweep": () => String, studies::describe_sweep;
    "draw_sweep": Sheet => PictureKind, studies::draw_sweep;

    "draw_blocks": Blocks => (), blocks::draw;
    "draw_numbered": NumberedGrid => (), blocks::draw_numbered;
    "start_film": FilmPlan => (), blocks::start_film;
    "add_frame": Blocks => (), blocks::add_frame;
    "finish_film": () => (), blocks::finish_film;

    "say": Phrase => String, words::say;
    "decode": () => String, words::decode;
    "csv": Vec<Vec<String>> => String, words::csv;
    "gallery": () => Vec<words::GalleryLine>, words::gallery;
    "integer": Numeral => Integer, words::integer;
}

/// What is asked.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// A name of the table.
    pub name: &'a str,
    /// The JSON of the type that the table gives it.
    pub argument: &'a str,
    /// A file, or an array of cells.
    pub bytes: &'a [u8],
    /// What it is about.
    pub handles: &'a [Handle],
}

/// Answers a request. The budget sees the progress of a long one, and may stop it.
pub fn answer(
    request: Request,
    environment: &dyn Environment,
    budget: &mut dyn Budget,
) -> Outcome<Reply> {
    let Request { name, argument, bytes, handles } = request;
    let mut call = Call { environment, budget, bytes, handles, reply: Reply::default() };
    call.reply.json = dispatch(&mut call, name, argument)?;
    Ok(call.reply)
}

/// The request `read`, for a carrier that need not hold the whole file. `file` names it in a refusal.
pub fn read_stream(
    argument: &str,
    stream: impl Read,
    file: &str,
    environment: &dyn Environment,
) -> Outcome<Reply> {
    let reader = from_json::<Reading>(argument)?.reader(environment)?;
    let document = reader.read(stream).map_err(|error| Refusal::in_file(error, file))?;
    let mut reply = Reply::default();
    reply.give_read(document);
    Ok(reply)
}
