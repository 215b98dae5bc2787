// The page's own words. The engine puts all the others into the language that it is told.

export type Language = "en" | "fr";
export type Say = (id: string) => string;

export function language(tag: string | null | undefined): Language {
  return /^fr\b/i.test(tag || navigator.language) ? "fr" : "en";
}

export function speaker(language: Language): Say {
  return (id) => WORDS[language][id] ?? id;
}

/** A message of the engine, which is made to follow "error:", as a sentence. */
export function sentence(text: string): string {
  return /^\p{Ll}+[ ’]/u.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}
