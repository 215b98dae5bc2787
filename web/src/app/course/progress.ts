// The answers and the homework in storage. Each has a key of its own, so that two tabs never write over each
// other's. No verdict is kept: the answers are judged again. docs/course.md has the format.

import type { Answer, Entry, HomeworkCard, Series } from "../../course-api";
import { pageOf } from "../drawings";
import { keep, keys, type Refusal, recallJson } from "../storage";
import { isBlank } from "./attempt";

/** What a pupil has done on one challenge. */
export interface Work {
  /** What is on the board, and the last answer that won. */
  draft?: Answer;
  winner?: Answer;
  /** How many hints have been given. */
  hints?: number;
}

/** A homework that has been set or opened in this browser. */
export interface KeptHomework {
  link: string;
  title: string;
  pupils: string[];
  /** When it was last opened, in milliseconds since 1970. */
  time: number;
}

const WORK = "answer:v1:";
const HOMEWORK = "homework:v1:";

/** What the browser would not take. It lasts as long as the page, and so can still be handed in. */
const unkept = new Map<string, object>();

let refusal: Refusal | null = null;

/** Why some of the work is not in storage. */
export function storageRefusal(): Refusal | null {
  return refusal;
}

function read(key: string): object {
  const record = unkept.get(key) ?? recallJson(key);
  return typeof record === "object" && record ? record : {};
}

/** Room may have been made since, so it tries again all that was refused. */
function write(key: string, record: object): void {
  unkept.set(key, record);
  refusal = null;
  for (const [key, record] of unkept) {
    const failure = keep(key, JSON.stringify(record));
    if (!failure) unkept.delete(key);
    refusal ??= failure;
  }
}

/** It does not depend on the link, so the work outlasts a homework that is sent again with more in it. */
export function workKey({ pupil }: Series, { homework, key }: Entry): string {
  const owner = homework ? [homework, pupil ?? ""].map(encodeURIComponent).join(":") : "course";
  return `${WORK}${owner}:${key}`;
}

/** What is damaged counts as absent. */
function asAnswer(answer?: Answer): Answer | undefined {
  const isCell = (cell: unknown) => Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger);
  const areCells = (cells: unknown) => Array.isArray(cells) && cells.every(isCell);
  const hasDrawings = Array.isArray(answer?.drawings) && answer.drawings.every(areCells);
  const hasPieces = Array.isArray(answer?.pieces) && answer.pieces.every((piece) => piece?.name);
  return hasDrawings && hasPieces ? answer : undefined;
}

export function readWork(key: string): Work {
  const { draft, winner, hints } = read(key) as Work;
  return { draft: asAnswer(draft), winner: asAnswer(winner), hints: Number(hints) || 0 };
}

export function noteWork(key: string, change: Work): void {
  write(key, { ...readWork(key), ...change });
}

/** The answer that stands for a pupil's work: playing on after a win loses nothing. */
export function bestAnswer(key: string): Answer | undefined {
  const { winner, draft } = readWork(key);
  return winner ?? (draft && !isBlank(draft) ? draft : undefined);
}

export function answersTo(series: Series, entries: Entry[]): [string, Answer][] {
  return entries.flatMap((entry) => {
    const answer = bestAnswer(workKey(series, entry));
    return answer ? [[entry.id, answer]] : [];
  });
}

/** The newest comes first. */
export function listHomework(): KeptHomework[] {
  return [...new Set([...keys(), ...unkept.keys()])]
    .filter((key) => key.startsWith(HOMEWORK))
    .map((key) => read(key) as KeptHomework)
    .filter(({ link, pupils }) => typeof link === "string" && Array.isArray(pupils))
    .sort((a, b) => b.time - a.time);
}

/** Of those that have one title, the last that was opened. */
export function latestHomework(): KeptHomework[] {
  const all = listHomework();
  return all.filter((homework) => homework === all.find(({ title }) => title === homework.title));
}

/** Those who have worked in this browser on a homework of this title. */
export function pupilsOf(title: string): string[] {
  return listHomework().find((homework) => homework.title === title)?.pupils ?? [];
}

export function keepHomework({ link, title }: HomeworkCard, ...newcomers: string[]): void {
  const pupils = [...new Set([...pupilsOf(title), ...newcomers])];
  write(HOMEWORK + pageOf(link), { link, title, pupils, time: Date.now() } satisfies KeptHomework);
}
