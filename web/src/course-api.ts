// @generated from crates/planeur-api by `UPDATE_TYPES=1 cargo test -p planeur-api --lib`.

/** The argument of each request, then its reply. */
export interface Requests {
  courseContents: [null, Array<ChapterCard>];
  courseHomework: [string, HomeworkCard];
  courseChallenge: [Subject, ChallengeCard];
  courseShape: [Piece, Shape];
  courseStart: [Start, Shape];
  courseFrames: [Frames, Array<Frame>];
  courseLink: [Trial, string];
  courseJudge: [Submission, Verdict];
  courseText: [null, string];
  courseKind: [Array<Source>, SourceKind | null];
  courseOpen: [Array<Source>, HomeworkCard];
  courseCompose: [Picks, HomeworkCard];
  coursePage: [string, string];
  coursePupil: [Naming, string];
  courseCode: [Answers, string];
  courseImport: [Import, Array<Imported>];
  courseGather: [Array<Source>, Array<Source>];
  courseMarks: [Codes, MarkTable];
}

export type Answer = {
/**
 * For each drawing, the cells that have been changed.
 */
drawings: Array<Array<[number, number]>>, pieces: Array<Piece>, choice: number | null, formula: string | null, none: boolean, };

export type Answers = { series: Series,
/**
 * By the id of its challenge.
 */
answers: Array<[string, Answer]>, };

export type ChallengeCard = { title: string, text: string, hints: Array<string>, lesson: string, task: "predict" | "correct" | "build" | "parents" | "choose" | "formula", choices: Array<string>, watch: Sight | null,
/**
 * A question with no picture has a board of no cells.
 */
size: [number, number],
/**
 * What the board is, unless it is a window on the plane.
 */
grid: string | null,
/**
 * There are none if the pupil may play anywhere.
 */
zones: Array<[number, number, number, number]>, regions: Array<GoalRegion>, labels: Array<[[number, number], string]>, arrows: Array<[[number, number], [number, number]]>, start: Array<[number, number]>, target: Array<[number, number]> | null, drawings: number, maxCells: number | null, stock: Array<Stock>, switches: Array<string>, };

export type ChapterCard = { title: string, about: string, entries: Array<Entry>, };

export type Codes = {
/**
 * Hand-ins, and perhaps their homework.
 */
sources: Array<Source>,
/**
 * The links of the homework that this browser has seen.
 */
known: Array<string>, };

/**
 * A challenge in a list.
 */
export type Entry = { id: string,
/**
 * Its homework's title and its own key, by which a hand-in knows it. Neither changes with the link.
 */
homework: string, key: string, title: string,
/**
 * The page to read after it.
 */
page: string | null, };

export type Frame = { cells: Array<[number, number]>,
/**
 * The generation and the population, which counts the cells beyond the margin too.
 */
status: string, isEmpty: boolean, };

export type Frames = { trial: Trial, from: number, count: number,
/**
 * How far from the board the cells are still wanted.
 */
margin: number, };

export type GoalRegion = { kind: "clear" | "reach" | "keep" | "lamp", area: [number, number, number, number], };

export type HomeworkCard = { link: string, title: string, entries: Array<Entry>, };

export type Import = { series: Series, sources: Array<Source>, };

export type Imported = { id: string, answer: Answer, isWon: boolean, };

/**
 * Where a ship goes.
 */
export type Lane = { from: [number, number], direction: [number, number], };

export type MarkCell = { kind: "right" | "wrong" | "blank" | "not-judged", replay: [Subject, Answer] | null, };

export type MarkRow = { pupil: string,
/**
 * There is no total if nothing is judged.
 */
won: number | null, marks: Array<MarkCell>, };

export type MarkTable = { title: string, columns: Array<string>, rows: Array<MarkRow>,
/**
 * What could not be read or judged.
 */
notes: Array<string>, key: string, csv: string, };

export type Naming = { homework: string, typed: string,
/**
 * Those who have worked on it in this browser.
 */
known: Array<string>, };

/**
 * What a teacher has picked: challenges of the course, then those of some files.
 */
export type Picks = { title: string, ids: Array<string>, files: Array<Source>, };

export type Piece = { name: string, x: number, y: number, turns: number, flip: boolean, phase: number, };

/**
 * The course, or the homework of a link. With no pupil, that is as its teacher sees it.
 */
export type Series = { homework: string | null, pupil: string | null, };

export type Shape = { cells: Array<[number, number]>, lanes: Array<Lane>, };

/**
 * A pattern of the gallery to look at.
 */
export type Sight = { id: string, name: string, };

/**
 * A file, or with no name a text that was pasted.
 */
export type Source = { name: string, text: string, };

export type SourceKind = "challenges" | "handIns" | "homework";

/**
 * A board before the pupil changes it.
 */
export type Start = { subject: Subject, drawing: number, setting: Array<boolean>, };

/**
 * The pieces of one kind that the pupil may place.
 */
export type Stock = { name: string,
/**
 * A piece that is not in the gallery has none.
 */
title: string | null, count: number, cells: Array<[number, number]>,
/**
 * It is 0 for a still life.
 */
lastPhase: number, };

export type Subject = { series: Series, id: string, };

export type Submission = { subject: Subject, answer: Answer, };

/**
 * One drawing of an answer, with the switches set.
 */
export type Trial = { subject: Subject, answer: Answer, drawing: number, setting: Array<boolean>, };

/**
 * A sentence, and where it shows.
 */
export type Verdict = { isWon: boolean, sentence: string, drawing: number, setting: Array<boolean>, generation: number, cell: [number, number] | null, };
