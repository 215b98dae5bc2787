// Opening, saving and sharing.

import type { PictureKind } from "../api";
import { button, h } from "../dom";
import { bytesOf } from "../element";
import type { Icon } from "../icons";
import { type Context, studio } from "./context";
import { openDialog, section } from "./dialog";

/** This very script, which a saved page takes with it. */
const SCRIPT = document.currentScript?.textContent ?? "";

export async function openFile({ stage }: Context, file: File): Promise<void> {
  await bytesOf(file).then((bytes) => stage.act("load", { file: file.name }, bytes), stage.report);
}

export function chooseFile(context: Context): void {
  const input = h("input", { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && openFile(context, input.files[0]));
  input.click();
}

/** Returns whether the browser allowed it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Pastes the system's clipboard, or else the cells last copied here. */
export async function paste({ stage }: Context): Promise<void> {
  const text = await navigator.clipboard?.readText().catch(() => "");
  await stage.act("paste", text ? {} : null, text);
}

function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function showFiles(context: Context): void {
  const { stage, say } = context;
  const dialog = openDialog(context, say("web-files"));
  const stem =
    stage.state?.name
      ?.replace(/\.\w{2,5}$/, "")
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .slice(0, 60) || "planeur";
  const action = (icon: Icon, label: string, work: () => Promise<unknown>) =>
    button(icon, label, () => dialog.attempt(work));
  const copied = h("textarea", { readonly: true, hidden: true, rows: "4", "aria-label": say("web-copied") });
  const share = async (text: string) => {
    [copied.value, copied.hidden] = [text, false];
    copied.select();
    dialog.tell((await copy(text)) ? say("web-copied") : say("web-copy-yourself"));
  };
  const make = (kind: PictureKind, label: string) =>
    action("save", label, async () => {
      dialog.tell(say("web-working"));
      const engine = await studio(context, dialog.signal);
      download(
        `${stem}.${kind}`,
        await engine.ask("save", kind, kind === "html" ? SCRIPT : "").finally(() => engine.stop()),
      );
      dialog.tell("");
    });
  const text = async () => {
    const text = await stage.ask("write", "text");
    download(`${stem}.${text.startsWith("[M2]") ? "mc" : "rle"}`, text);
  };
  const leave = (work: (context: Context) => unknown) => async () => {
    dialog.close();
    await work(context);
  };
  const link = async () => share(`${location.href.split("#")[0]}#${await stage.ask("write", "link")}`);
  const row = (...buttons: (HTMLElement | false)[]) =>
    h("div", { class: "row" }, ...buttons.filter((one) => one !== false));
  dialog.body.append(
    section(
      say("web-open"),
      row(
        action("file", say("web-open-file"), leave(chooseFile)),
        action("paste", say("web-paste"), leave(paste)),
      ),
      h("small", {}, say("web-open-about")),
    ),
    section(
      say("web-save"),
      row(
        action("save", "RLE", text),
        make("png", "PNG"),
        make("gif", "GIF"),
        make("svg", "SVG"),
        SCRIPT !== "" && make("html", say("web-page")),
      ),
    ),
    section(
      say("web-share"),
      row(
        location.protocol.startsWith("http") && action("link", say("web-copy-link"), link),
        action("copy", say("web-copy-rle"), async () => share(await stage.ask("write", "text"))),
        action("code", say("web-copy-tag"), async () => share(await stage.ask("write", "tag"))),
        SCRIPT !== "" && action("save", say("web-save-script"), async () => download("planeur.js", SCRIPT)),
      ),
      h("small", {}, say("web-tag-about")),
      copied,
    ),
  );
}
