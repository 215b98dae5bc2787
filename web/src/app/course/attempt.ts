// The answer that a pupil is working on, and the way back through its changes.

import type { Answer } from "../../course-api";

export const BLANK: Answer = { drawings: [], pieces: [], choice: null, formula: null, none: false };

export function areAlike(a: Answer, b: Answer): boolean {
  const spell = ({ drawings, pieces, choice, formula, none }: Answer) =>
    JSON.stringify([drawings, pieces, choice, formula, none]);
  return spell(a) === spell(b);
}

export function isBlank(answer: Answer): boolean {
  return areAlike({ ...answer, drawings: answer.drawings.filter((cells) => cells.length > 0) }, BLANK);
}

export class Attempt {
  #earlier: Answer[] = [];
  #later: Answer[] = [];
  #listeners: (() => void)[] = [];

  constructor(public answer: Answer) {}

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  onChange(listen: () => void): void {
    this.#listeners.push(listen);
  }

  /** A change that continues the last, as in a drag, is undone with it. */
  change(change: Partial<Answer>, isContinued = false): void {
    const answer = { ...this.answer, none: false, ...change };
    if (areAlike(answer, this.answer)) return;
    if (!isContinued) this.#earlier.push(this.answer);
    this.#later = [];
    this.#become(answer);
  }

  undo(): void {
    this.#travel(this.#earlier, this.#later);
  }

  redo(): void {
    this.#travel(this.#later, this.#earlier);
  }

  #travel(from: Answer[], to: Answer[]): void {
    const answer = from.pop();
    if (!answer) return;
    to.push(this.answer);
    this.#become(answer);
  }

  #become(answer: Answer): void {
    this.answer = answer;
    for (const listen of this.#listeners) listen();
  }
}
