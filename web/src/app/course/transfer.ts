// Answers on their way out of this browser as a code, and back in.

import type { Series, Source } from "../../course-api";
import { button, h } from "../../dom";
import { row } from "../dialog";
import { areAlike } from "./attempt";
import { action, pasteBox } from "./parts";
import { answersTo, bestAnswer, noteWork, readWork, workKey } from "./progress";
import { entriesOf } from "./route";
import type { Screen } from "./screen";
import { chooseTexts, takeDrops } from "./texts";

export async function codeOf({ engine }: Screen, series: Series): Promise<string> {
  return engine.ask("courseCode", { series, answers: answersTo(series, await entriesOf(engine, series)) });
}

/**
 * It replaces nothing: an answer is taken where there is none, or as the winner where none has won.
 * Returns how many are left out.
 */
async function importAnswers({ engine }: Screen, series: Series, sources: Source[]): Promise<number> {
  const imported = await engine.ask("courseImport", { series, sources });
  let leftOut = 0;
  for (const entry of await entriesOf(engine, series)) {
    const key = workKey(series, entry);
    for (const { answer, isWon } of imported.filter(({ id }) => id === entry.id)) {
      if (!bestAnswer(key)) noteWork(key, { draft: answer });
      if (isWon && !readWork(key).winner) noteWork(key, { winner: answer });
      const { draft, winner } = readWork(key);
      if (![draft, winner].some((kept) => kept && areAlike(kept, answer))) leftOut++;
    }
  }
  return leftOut;
}

/** Once it has imported, the screen is shown afresh by `reopen`. */
export function importer(screen: Screen, series: Series, title: string, reopen: () => void): HTMLElement {
  const { say } = screen.context;
  const box = pasteBox(say("web-paste-code"));
  const take = async (sources: Source[]) => {
    const leftOut = await importAnswers(screen, series, sources);
    reopen();
    screen.dialog.tell(leftOut ? `${say("web-imported-but")} ${leftOut}` : say("web-imported"));
  };
  // Elsewhere, a code that is dropped is one to mark.
  if (series.pupil) takeDrops(screen, take);
  return h(
    "details",
    {},
    h("summary", {}, title),
    h("small", {}, say("web-import-about")),
    box,
    row(
      action(screen, "paste", say("web-import-code"), () => take([{ name: "", text: box.value }])),
      button("file", say("web-open-file"), () => chooseTexts(screen, take)),
    ),
  );
}
