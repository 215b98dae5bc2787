// How the screens of Learn follow each other, and their addresses.

import type { Entry, Series } from "../../course-api";
import type { Engine } from "../../engine";
import type { Place } from "../bookmark";
import { COURSE } from "./screen";

export const CONTENTS: Place = { screen: "contents" };

const LEARN = "#learn";

/** A homework's fragment of any version, so that the engine can refuse a later one by name. */
const HOMEWORK = /^#h\d+\./;

function seriesAt(place: Place): Series {
  if (place.screen === "challenge") return place.subject.series;
  if (place.screen === "list") return place.series;
  return place.screen === "name" ? { homework: place.homework, pupil: null } : COURSE;
}

/** The challenges, each followed by its page if it is the course's. */
export function placesOf(series: Series, entries: Entry[]): Place[] {
  return entries.flatMap(({ id, page }): Place[] => [
    { screen: "challenge", subject: { series, id } },
    ...(page && !series.homework ? [{ screen: "page", page } as const] : []),
  ]);
}

/** What tells a place from the others of its series. */
export function nameOfPlace(place: Place): string {
  if (place.screen === "challenge") return `challenge:${place.subject.id}`;
  return place.screen === "page" ? `page:${place.page}` : place.screen;
}

export async function entriesOf(engine: Engine, { homework }: Series): Promise<Entry[]> {
  if (homework) return (await engine.ask("courseHomework", homework)).entries;
  return (await engine.ask("courseContents", null)).flatMap(({ entries }) => entries);
}

/** Where Next leads. */
export async function placeAfter(engine: Engine, place: Place): Promise<Place> {
  const series = seriesAt(place);
  const places = placesOf(series, await entriesOf(engine, series));
  return places[places.map(nameOfPlace).indexOf(nameOfPlace(place)) + 1] ?? placeAbove(place);
}

/** Where Back leads. */
export function placeAbove(place: Place): Place {
  if (place.screen === "replay") return { screen: "marks" };
  const series = seriesAt(place);
  return place.screen === "challenge" && series.homework ? { screen: "list", series } : CONTENTS;
}

/** The fragment of a link to a place, or to the homework that it is in. */
export function addressOf(place: Place): string {
  const { homework } = seriesAt(place);
  if (homework) return `#${homework}`;
  return place.screen === "challenge" ? `${LEARN}/${place.subject.id}` : LEARN;
}

export function placeAt(fragment: string): Place | null {
  if (HOMEWORK.test(fragment)) return { screen: "name", homework: fragment.slice(1) };
  const [start, id] = fragment.split("/");
  if (start !== LEARN) return null;
  return id ? { screen: "challenge", subject: { series: COURSE, id } } : CONTENTS;
}

export function linkTo(fragment: string): string {
  return location.href.split("#")[0] + fragment;
}
