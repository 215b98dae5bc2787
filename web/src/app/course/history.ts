// The browser's history, kept as deep as the screen is in Learn, so that Back goes up one screen.

import type { Place } from "../bookmark";
import { addressOf, linkTo, placeAbove } from "./route";

/** What an entry of the history shows: a screen of Learn, or with no place the grid. */
export interface Step {
  place: Place | null;
  /** Whether the reader has left that screen to watch something in the grid. */
  isAway?: boolean;
}

interface Entry extends Step {
  /** How many entries before it lead up from it. A link has none. */
  above: number;
}

export const GRID: Step = { place: null };

/** A page inside another may have no address of its own to change. */
const HAS_ADDRESS = /^(http|file)/.test(location.protocol);

/** A frame shares its history with the page around it, and so neither adds to it nor moves in it. */
const OWNS_HISTORY = window === top;

/** What the history is on its way back to. It gets there some time after it is asked. */
let awaited: Step | null = null;

/** The steps from the grid down to this one. */
function pathTo(step: Step): Step[] {
  const { place, isAway } = step;
  if (!place) return [step];
  if (isAway) return [...pathTo({ place }), step];
  return [...pathTo(place.screen === "contents" ? GRID : { place: placeAbove(place) }), step];
}

function write(method: "pushState" | "replaceState", step: Step, above: number): void {
  const fragment = step.place && !step.isAway ? addressOf(step.place) : "";
  history[method]({ ...step, above }, "", linkTo(fragment));
}

/** There is none if the reader has come by a link, or has yet to open Learn. */
export function currentEntry(): Entry | null {
  return history.state;
}

/** Makes the entry of a link stand for the place that it opens. */
export function adoptEntry(place: Place): void {
  awaited = null;
  if (HAS_ADDRESS) write("replaceState", { place }, currentEntry()?.above ?? 0);
}

/** Brings the history to what is on the screen. */
export function record(step: Step): void {
  if (!HAS_ADDRESS) return;
  if (awaited) {
    awaited = step;
    return;
  }
  const entry = currentEntry() ?? { ...GRID, above: 0 };
  const path = pathTo(step);
  const depth = pathTo(entry).length;
  if (OWNS_HISTORY && path.length > depth) {
    write("replaceState", entry, entry.above);
    for (const [at, lower] of path.slice(depth).entries()) write("pushState", lower, entry.above + at + 1);
  } else if (path.length < depth && entry.above > 0) {
    awaited = step;
    history.go(-Math.min(depth - path.length, entry.above));
  } else {
    write("replaceState", step, entry.above);
  }
}

/** Tells where the browser's Back and Forward lead. */
export function onTravel(arrive: (step: Step) => void): void {
  addEventListener("popstate", () => {
    const entry = currentEntry();
    const step = awaited;
    awaited = null;
    if (!entry) return;
    if (step) record(step);
    else arrive(entry);
  });
}
