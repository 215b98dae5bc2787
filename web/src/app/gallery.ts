// The gallery.

import type { GalleryCard } from "../api";
import { button, h, picture } from "../dom";
import { type Context, spareEngine } from "./context";
import { type Dialog, openDialog, section } from "./dialog";

/** What is done with the pattern that is chosen. */
type Take = (context: Context, dialog: Dialog, card: GalleryCard) => Promise<void>;

export function showGallery(context: Context): Promise<void> {
  return browse(context, context.say("web-gallery"), open);
}

export function showPieces(context: Context): Promise<void> {
  return browse(context, context.say("web-piece-choose"), addPiece);
}

const open: Take = async ({ stage, notes }, dialog, { id, text }) => {
  dialog.close();
  stage.canvas.focus();
  await stage.act("load", { name: id });
  notes.tell(text, false);
};

const addPiece: Take = (context, dialog, card) =>
  dialog.attempt(async () => {
    const { stage, say } = context;
    const misfit = await stage.ask("piece", card.id);
    if (misfit) {
      const onPlane = async () => {
        await stage.act("adapt", { grid: "plane" });
        await addPiece(context, dialog, card);
      };
      const offer = button("add", say("web-piece-plane"), onPlane);
      dialog.tell(misfit, offer);
      offer.focus();
      return;
    }
    dialog.close();
    stage.canvas.focus();
  });

function browse(context: Context, title: string, take: Take): Promise<void> {
  const { say } = context;
  const dialog = openDialog(context, title, "wide");
  const field = h("input", {
    type: "search",
    "aria-label": say("web-search"),
    placeholder: say("web-search"),
  });
  const list = h("div");
  const choose = (event: Event) => {
    event.preventDefault();
    if (field.value.trim()) searching.then(() => list.querySelector("button")?.click());
  };
  dialog.body.append(h("form", { role: "search", submit: choose }, field), list);
  // On a phone, the keyboard would hide the pictures.
  if (matchMedia("(pointer: fine)").matches) field.focus();

  const loading = spareEngine(context, dialog.signal).then(async (engine) => {
    const entries = await engine.ask("galleryCards", null);
    return {
      engine,
      entries,
      cards: new Map(entries.map((entry) => [entry.id, card(entry, () => take(context, dialog, entry))])),
    };
  });
  const search = async () => {
    const { engine, entries, cards } = await loading;
    const grid = (ids: string[]) => h("div", { class: "cards" }, ...ids.flatMap((id) => cards.get(id) ?? []));
    const words = field.value.trim();
    const found = await engine.ask("findInGallery", words);
    const group = (name: string) =>
      section(name, grid(entries.filter(({ group }) => group === name).map(({ id }) => id)));
    if (words) list.replaceChildren(grid(found));
    else list.replaceChildren(...[...new Set(entries.map((entry) => entry.group))].map(group));
    if (found.length === 0) dialog.tell(say("web-none-found"));
  };
  let searching = dialog.attempt(search);
  field.addEventListener("input", () => {
    searching = dialog.attempt(search);
  });
  return searching;
}

function card({ name, text, svg }: GalleryCard, click: () => unknown): HTMLElement {
  return h(
    "button",
    { type: "button", class: "card", click },
    picture(svg),
    h("strong", {}, name),
    h("small", {}, text),
  );
}
