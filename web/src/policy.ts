// What the page's Content-Security-Policy has blocked. The errors that it causes do not say so.

/** What an engine needs. */
export const DIRECTIVES = "script-src 'wasm-unsafe-eval'; worker-src blob:";

/** A violation is reported a moment after the error, in milliseconds. */
const DELAY = 100;

const blocked = new Set<string>();

document.addEventListener("securitypolicyviolation", ({ blockedURI, disposition }) => {
  if (disposition === "enforce") blocked.add(blockedURI);
});

/** Whether it has blocked an address that starts in one of these ways. */
export async function hasBlocked(...starts: string[]): Promise<boolean> {
  await new Promise((wake) => setTimeout(wake, DELAY));
  return [...blocked].some((address) => starts.some((start) => address.startsWith(start)));
}
