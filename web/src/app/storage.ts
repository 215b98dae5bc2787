// What outlasts a reload. A browser may refuse storage, or have none left.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`planeur:${key}`);
  } catch {
    return null;
  }
}

/** Returns whether the value was kept. */
export function keep(key: string, value: string): boolean {
  try {
    localStorage.setItem(`planeur:${key}`, value);
    return true;
  } catch {
    return false;
  }
}

/** The key of the drawing. Pages that open on different patterns keep different drawings. */
export function drawingKey(start: string | null): string {
  let hash = 0;
  for (const letter of start ?? "") hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  return `drawing:${hash}`;
}
