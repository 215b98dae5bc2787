// Keys that press a challenge's buttons. Where the main grid has a key for the same thing, it is that one.

/** `key` is spelled as for `aria-keyshortcuts`. */
export function withKey<Control extends HTMLElement>(key: string, control: Control): Control {
  control.setAttribute("aria-keyshortcuts", key);
  return control;
}

/** The name of a key, or none if it is the browser's, or if what has the focus has a use for it. */
export function nameOf(event: KeyboardEvent): string | null {
  const { key, code, shiftKey, ctrlKey, metaKey, altKey } = event;
  const target = event.target as Element;
  if (target.matches("textarea") || altKey) return null;
  if ((ctrlKey || metaKey) && key.toLowerCase() !== "z") return null;
  if (/^( |Enter|Arrow.*)$/.test(key) && target.closest(".words")) return null;
  if (/^( |Enter)$/.test(key) && target.matches("button")) return null;
  // A French keyboard has its digits under Shift.
  if (/^Digit[1-9]$/.test(code)) return code.slice(-1);
  if (/^[a-z]$/i.test(key)) return (shiftKey ? "Shift+" : "") + key.toUpperCase();
  return key === " " ? "Space" : key;
}

/** Returns whether a button that shows has that key. */
export function pressShortcut(page: HTMLElement, name: string): boolean {
  const buttons = [...page.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")];
  const button = buttons.find((one) => one.getAttribute("aria-keyshortcuts") === name && one.offsetParent);
  button?.click();
  return Boolean(button);
}
