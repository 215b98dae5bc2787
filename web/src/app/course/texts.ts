// The files that people give to Learn: challenges, homework and hand-ins.

import type { Source } from "../../course-api";
import { h } from "../../dom";
import type { Screen } from "./screen";

/** The bytes that are read of a file. A homework's page, which is the largest, has a small part of that. */
const MOST_BYTES = 8_000_000;

/** A school's text editor may still write UTF-16 or Windows-1252. */
function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    // Streaming forgives a letter that the end of a slice has cut.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export async function readSource(content: File | string, most = MOST_BYTES): Promise<Source> {
  if (typeof content === "string") return { name: "", text: content.slice(0, most) };
  return { name: content.name, text: decode(new Uint8Array(await content.slice(0, most).arrayBuffer())) };
}

type Take = (sources: Source[]) => Promise<unknown>;

function give({ dialog }: Screen, contents: (File | string)[], take: Take): Promise<void> {
  return dialog.attempt(async () => take(await Promise.all(contents.map((content) => readSource(content)))));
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
