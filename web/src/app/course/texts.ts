// The files that people give to Learn: challenges, homework and hand-ins.

import type { Source } from "../../course-api";
import { h } from "../../dom";
import type { Engine } from "../../engine";
import type { Screen } from "./screen";

/** The bytes that are read of a file. A homework's page, which is the largest, has a small part of that. */
const MOST_BYTES = 8_000_000;

export async function readSource(
  engine: Pick<Engine, "ask">,
  content: File | string,
  most = MOST_BYTES,
): Promise<Source> {
  if (typeof content === "string") return { name: "", text: content.slice(0, most) };
  const bytes = new Uint8Array(await content.slice(0, most).arrayBuffer());
  return { name: content.name, text: await engine.ask("courseText", null, bytes) };
}

type Take = (sources: Source[]) => Promise<unknown>;

function give({ dialog, engine }: Screen, contents: (File | string)[], take: Take): Promise<void> {
  return dialog.attempt(async () =>
    take(await Promise.all(contents.map((content) => readSource(engine, content)))),
  );
}

export function chooseTexts(screen: Screen, take: Take): void {
  const input = h("input", { type: "file", multiple: true });
  input.addEventListener("change", () => give(screen, [...(input.files ?? [])], take));
  input.click();
}

/** Files that are dropped while this screen shows are for it, and not for the main grid. */
export function takeDrops(screen: Screen, take: Take): void {
  const drop = (event: DragEvent) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    give(screen, files, take);
  };
  addEventListener("drop", drop, { capture: true, signal: screen.signal });
}
