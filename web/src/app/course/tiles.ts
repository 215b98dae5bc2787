// A list of challenges, with those that are won.

import type { Answer, Entry, Series, Subject } from "../../course-api";
import { h, icon, write } from "../../dom";
import { bestAnswer, workKey } from "./progress";
import type { Screen } from "./screen";

/** The verdicts that this page has had, by challenge and answer. */
const verdicts = new Map<string, boolean>();

/** An answer that the engine cannot read has not won. */
async function isSolved({ engine, signal }: Screen, subject: Subject, answer?: Answer): Promise<boolean> {
  if (!answer || signal.aborted) return false;
  const key = JSON.stringify([subject, answer]);
  if (!verdicts.has(key)) {
    const verdict = await engine.ask("courseJudge", { subject, answer }).catch(() => null);
    if (verdict) verdicts.set(key, verdict.isWon);
  }
  return verdicts.get(key) ?? false;
}

export class Tiles {
  #tiles: { subject: Subject; key: string; tile: HTMLElement }[];
  #bar = h("progress", { "aria-hidden": "true" });
  #count = h("span");
  readonly element = h("div", { class: "tiles" });
  readonly tally = h("div", { class: "tally" }, this.#bar, this.#count);

  /** `after` gives what follows a challenge in the list. */
  constructor(
    readonly screen: Screen,
    series: Series,
    entries: Entry[],
    firstNumber = 1,
    after: (entry: Entry) => HTMLElement | "" = () => "",
  ) {
    this.#tiles = entries.map((entry, at) => {
      const subject = { series, id: entry.id };
      const click = () => screen.go({ screen: "challenge", subject });
      const badge = h("i", { "aria-hidden": "true" }, `${firstNumber + at}`);
      const tile = h(
        "button",
        { type: "button", class: "tile", "data-id": entry.id, click },
        badge,
        entry.title,
      );
      this.element.append(tile, after(entry));
      return { subject, key: workKey(series, entry), tile };
    });
    this.#showCount(0);
  }

  /** Judges the answers again, one by one so that the reader may leave. Returns the challenges that are not won. */
  async mark(): Promise<Subject[]> {
    const { say } = this.screen.context;
    const left: Subject[] = [];
    let solved = 0;
    for (const { subject, key, tile } of this.#tiles) {
      const answer = bestAnswer(key);
      if (await isSolved(this.screen, subject, answer)) {
        tile.classList.add("solved");
        tile.firstElementChild?.replaceChildren(icon("place"));
        tile.setAttribute("aria-description", say("web-solved"));
        this.#showCount(++solved);
      } else {
        tile.classList.toggle("begun", Boolean(answer));
        left.push(subject);
      }
    }
    return left;
  }

  #showCount(solved: number): void {
    this.#bar.max = this.#tiles.length;
    this.#bar.value = solved;
    write(this.#count, `${solved} / ${this.#tiles.length}`);
  }
}
