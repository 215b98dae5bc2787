// Making elements. Text always goes in as text, never as markup.

import { ICONS, type Icon } from "./icons";

type Attributes = Record<string, string | boolean | ((event: Event) => unknown)>;

/** An attribute whose value is a function listens to the event of its name. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children);
  return element;
}

export function svg(viewBox: string, paths: number): [SVGSVGElement, SVGPathElement[]] {
  const space = "http://www.w3.org/2000/svg";
  const [picture, parts] = [
    document.createElementNS(space, "svg"),
    Array.from({ length: paths }, () => document.createElementNS(space, "path")),
  ];
  picture.setAttribute("viewBox", viewBox);
  picture.setAttribute("aria-hidden", "true");
  picture.append(...parts);
  return [picture, parts];
}

export function icon(name: Icon): SVGSVGElement {
  const [picture, [path]] = svg("0 0 24 24", 1);
  picture.classList.add("icon");
  path?.setAttribute("d", ICONS[name]);
  return picture;
}

/** A button with an icon. The style decides whether its label shows. */
export function button(name: Icon, label: string, click: () => unknown, kind = ""): HTMLButtonElement {
  const element = h("button", { type: "button", class: kind, click });
  relabel(element, name, label);
  return element;
}

export function relabel(button: HTMLButtonElement, name: Icon, label: string): void {
  if (button.title === label) return;
  button.title = label;
  button.replaceChildren(icon(name), h("span", {}, label));
}

/** Sets a text only if it differs, which spares the layout and screen readers. */
export function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A square of a colour. */
export function swatch(color: [number, number, number]): HTMLElement {
  const element = h("i", { class: "swatch" });
  element.style.background = `rgb(${color.join(" ")})`;
  return element;
}

/** A picture that the engine has drawn. As an image, it can run nothing. */
export function picture(source: string, alt = ""): HTMLImageElement {
  return h("img", { src: `data:image/svg+xml,${encodeURIComponent(source)}`, alt });
}

/** It resolves once the pictures in an element have their sizes. */
export function picturesIn(element: Element): Promise<unknown> {
  return Promise.allSettled([...element.querySelectorAll("img")].map((image) => image.decode()));
}

/** Unlike a style element, it needs no leave from a Content-Security-Policy. It serves one window. */
export function styleSheet(text: string, owner: typeof window = window): CSSStyleSheet {
  const sheet = new owner.CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

/** Whether the screen is touched with a finger, or is as narrow as one that is. */
export function isPhone(): boolean {
  return matchMedia("(pointer: coarse), (width < 640px)").matches;
}

/** The attributes of a field whose text a phone must not correct. */
export const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: "false",
};
