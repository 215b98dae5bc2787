// Answers on their way out of this browser as a code, and back in.

import type { Series, Source } from "../../course-api";
import { button, h } from "../../dom";
import { row } from "../dialog";
import { action, pasteBox } from "./parts";
import { answersTo, bestAnswer, noteWork, readWork } from "./progress";
import { entriesOf } from "./route";
import type { Screen } from "./screen";
import { chooseTexts } from "./texts";

export async function codeOf({ engine }: Screen, series: Series): Promise<string> {
  const ids = (await entriesOf(engine, series)).map(({ id }) => id);
  return engine.ask("courseCode", { series, answers: answersTo(series, ids) });
}

/** It replaces nothing: an answer is taken where there is none, or as the winner where none has won. */
async function importAnswers({ engine }: Screen, series: Series, sources: Source[]): Promise<void> {
  for (const { id, answer, isWon } of await engine.ask("courseImport", { series, sources })) {
    const subject = { series, id };
    if (!bestAnswer(subject)) noteWork(subject, { draft: answer });
    if (isWon && !readWork(subject).winner) noteWork(subject, { winner: answer });
  }
}

/** Once it has imported, the screen is shown afresh by `reopen`. */
export function importer(screen: Screen, series: Series, title: string, reopen: () => void): HTMLElement {
  const { say } = screen.context;
  const box = pasteBox(say("web-paste-code"));
  const take = async (sources: Source[]) => {
    await importAnswers(screen, series, sources);
    reopen();
    screen.dialog.tell(say("web-imported"));
  };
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
