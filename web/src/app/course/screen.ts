// What the screens of Learn share.

import type { Requests as CourseRequests, Series } from "../../course-api";
import type { Engine } from "../../engine";
import type { Place } from "../bookmark";
import type { Context } from "../context";
import type { Dialog } from "../dialog";

// Every engine answers both tables.
declare module "../../api" {
  interface Requests extends CourseRequests {}
}

export interface Screen {
  context: Context;
  dialog: Dialog;
  /** It has no cells, and remembers nothing between requests. */
  engine: Engine;
  /** What the screen fills. */
  page: HTMLElement;
  /** It aborts when the reader leaves the screen. */
  signal: AbortSignal;
  go(place: Place): void;
  entitle(title: string): void;
  /** Leaves for the main grid, under which a button leads back here. */
  visitGrid(): void;
}

/** The course's own challenges. */
export const COURSE: Series = { homework: null, pupil: null };
