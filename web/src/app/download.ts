// Files for the browser to save.

/** This very script, which a saved page takes with it. */
export const SCRIPT = document.currentScript?.textContent ?? "";

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The start of the name of a pattern's files. */
export function stemOf(title: string): string {
  const words = title.replace(/\.\w{2,5}$/, "").match(/[\p{L}\p{N}]+/gu) ?? ["planeur"];
  return words.join("-").slice(0, 60);
}

export function downloadPattern(title: string, text: string): void {
  download(`${stemOf(title)}.${text.startsWith("[M2]") ? "mc" : "rle"}`, text);
}
