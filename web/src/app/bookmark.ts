// Where the reader is in Learn. It lasts as long as the tab.

import type { Answer, Picks, Series, Source, Subject } from "../course-api";
import { keep, recallJson } from "./storage";

/** One screen of Learn. */
export type Place =
  | { screen: "contents" }
  | { screen: "page"; page: string }
  | { screen: "challenge"; subject: Subject }
  /** A homework asks who is there, and then lists its challenges. So does a teacher's file, but for the name. */
  | { screen: "name"; homework: string }
  | { screen: "list"; series: Series }
  | { screen: "compose" }
  | { screen: "marks" }
  | { screen: "replay"; subject: Subject; answer: Answer };

interface Bookmark {
  place: Place;
  /** Whether Learn is on the screen, so that a reload brings it back. */
  isOpen: boolean;
  /** How far each screen has been scrolled. */
  scrolls: Record<string, number>;
  /** The size of the organisms, whether their fates show, and the one last opened. */
  cells: number;
  answers: boolean;
  organism: number | null;
  /** What a teacher has picked for a homework, and the codes and the files gathered for marking. */
  picks: Picks;
  codes: string;
  files: Source[];
}

const KEY = "learn";

const START: Bookmark = {
  place: { screen: "contents" },
  isOpen: false,
  scrolls: {},
  cells: 3,
  answers: false,
  organism: null,
  picks: { title: "", ids: [], files: [] },
  codes: "",
  files: [],
};

export const bookmark: Readonly<Bookmark> = { ...START, ...(recallJson(KEY, "sessionStorage") as object) };

export function moveBookmark(change: Partial<Bookmark>): void {
  keep(KEY, JSON.stringify(Object.assign(bookmark, change)), "sessionStorage");
}
