// Formulas as circuits.

import type { Context } from "./context";

/** Closes any dialogue, and runs a formula's circuit in the viewer. It rejects if the formula is refused. */
export async function showCircuit(_context: Context, formula: string): Promise<void> {
  throw new Error(formula);
}
