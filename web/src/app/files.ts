// Opening, saving and sharing.

import type { PictureKind } from "../api";
import { copyText } from "../clipboard";
import { button, h } from "../dom";
import { bytesOf } from "../engine";
import type { Icon } from "../icons";
import { type Context, engineWithCells, spareEngine, title, writeCells } from "./context";
import { type Dialog, openDialog, row, section } from "./dialog";
import { download, downloadPattern, SCRIPT, stemOf } from "./download";
import { offerToLearn } from "./learn";
import { paste } from "./paste";

/** Learn takes all the files if they are its own. Otherwise the first is a pattern. */
export async function openFiles(context: Context, files: File[]): Promise<void> {
  const { stage } = context;
  const [file] = files;
  if (!file || (await offerToLearn(context, files))) return;
  await bytesOf(file).then((bytes) => stage.act("load", { file: file.name }, bytes), stage.report);
}

export function chooseFile(context: Context): void {
  const input = h("input", { type: "file" });
  input.addEventListener("change", () => openFiles(context, [...(input.files ?? [])]));
  input.click();
}

export function showFiles(context: Context): void {
  const dialog = openDialog(context, context.say("web-files"));
  // The grid takes a paste once no dialogue is above it.
  addEventListener("paste", () => dialog.close(), { capture: true, signal: dialog.signal });
  dialog.body.append(opening(context, dialog), saving(context, dialog), sharing(context, dialog));
}

function action(dialog: Dialog, icon: Icon, label: string, work: () => Promise<unknown>): HTMLElement {
  return button(icon, label, () => dialog.attempt(work));
}

function opening(context: Context, dialog: Dialog): HTMLElement {
  const { say, stage } = context;
  const leave = (work: (context: Context) => unknown) => () => {
    dialog.close();
    stage.canvas.focus();
    work(context);
  };
  return section(
    say("web-open"),
    row(
      button("file", say("web-open-file"), leave(chooseFile)),
      button("paste", say("web-paste"), leave(paste)),
    ),
    h("small", {}, say("web-open-about")),
  );
}

function saving(context: Context, dialog: Dialog): HTMLElement {
  const { say, stage } = context;
  const whole = h("input", { type: "checkbox" });
  const draw = async (kind: PictureKind) => {
    const onScreen = await stage.ask("scene", null);
    const scene = whole.checked ? { ...onScreen, view: null } : onScreen;
    const request = { kind, scene, title: context.keeper.name || null };
    if (kind !== "gif") return stage.ask("save", request, kind === "html" ? SCRIPT : "");
    const engine = await engineWithCells(context, dialog.signal, "filmStart");
    return engine.ask("save", request).finally(() => engine.stop());
  };
  const picture = (kind: PictureKind, label: string) =>
    action(dialog, "save", label, async () =>
      download(`${stemOf(title(context))}.${kind}`, await draw(kind)),
    );
  return section(
    say("web-save"),
    row(
      action(dialog, "save", "RLE", async () =>
        downloadPattern(title(context), await writeCells(context, "text")),
      ),
      picture("png", "PNG"),
      picture("gif", "GIF"),
      picture("svg", "SVG"),
      SCRIPT !== "" && picture("html", say("web-page")),
      action(dialog, "statistics", say("web-populations"), () => savePopulations(context, dialog)),
    ),
    h("label", { class: "check" }, whole, say("web-whole")),
  );
}

/** The table goes as far as the graph does. */
async function savePopulations(context: Context, dialog: Dialog): Promise<void> {
  const { stage } = context;
  const [engine, snapshot] = await Promise.all([
    spareEngine(context, dialog.signal),
    stage.ask("snapshot", null),
  ]);
  await engine.ask("resume", { edits: snapshot.edits });
  const last = stage.state?.graph.at(-1)?.generation ?? "0";
  const { csv, sentence } = await engine.ask("populations", last).finally(() => engine.stop());
  download(`${stemOf(title(context))}-population.csv`, csv);
  dialog.tell(sentence);
}

function sharing(context: Context, dialog: Dialog): HTMLElement {
  const { say } = context;
  const copied = h("textarea", { readonly: true, hidden: true, rows: "4", "aria-label": say("web-copied") });
  const share = (icon: Icon, label: string, write: () => Promise<string>) =>
    action(dialog, icon, label, async () => {
      copied.value = await write();
      copied.hidden = false;
      copied.select();
      copied.scrollIntoView({ block: "nearest" });
      dialog.tell((await copyText(copied.value)) ? say("web-copied") : say("web-copy-yourself"));
    });
  const link = async () => `${location.href.split("#")[0]}#${await writeCells(context, "link")}`;
  return section(
    say("web-share"),
    row(
      location.protocol.startsWith("http") && share("link", say("web-copy-link"), link),
      share("copy", say("web-copy-rle"), () => writeCells(context, "text")),
      share("code", say("web-copy-tag"), () => writeCells(context, "tag")),
      SCRIPT !== "" && button("save", say("web-save-script"), () => download("planeur.js", SCRIPT)),
    ),
    h("small", {}, say("web-tag-about")),
    copied,
  );
}
