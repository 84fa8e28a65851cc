/** One trial of one unit: it holds for all operands, fails for some, or cannot be decided. */
import type { PinSetting, Symbols, Trial } from '#design';
import { mask } from '#math';
import type { Clocking } from '#sim';
import { expectedPolynomials, polynomialsOf, type Pause } from './algebra';
import { Circuit, FIRST_VARIABLE, isUnknown, ZERO } from './circuit';
import type { Netlist } from './netlist';
import { sum, witnessOf } from './polynomial';
import { LANES, suspectsFor, valuesFor } from './suspects';
import { Undecided } from './undecided';
import { UNKNOWN_CAUSES, Unrolling } from './unrolling';

export interface Unit {
  readonly netlist: Netlist;
  readonly clocking: Clocking;
  readonly operandPorts: readonly string[];
}

export interface Failure {
  readonly a: bigint;
  readonly b: bigint;
  readonly expected: bigint;
  readonly actual: bigint;
  /** Every change of the unit's inputs, and the cycle of the result. */
  readonly pins: readonly PinSetting[];
  readonly cycle: number;
}

const numberIn = (values: Int32Array, lane: number, bits: Symbols): bigint =>
  BigInt(
    `0b0${bits
      .map((node) => (values[node] >>> lane) & 1)
      .reverse()
      .join('')}`,
  );

function changesOf({ history }: Unrolling, values: Int32Array, lane: number): PinSetting[] {
  const last = new Map<string, bigint>();
  return history.flatMap((inputs, cycle) =>
    [...inputs].flatMap(([port, bits]) => {
      const value = numberIn(values, lane, bits);
      if (last.get(port) === value) return [];
      last.set(port, value);
      return { cycle, port, value };
    }),
  );
}

/** Null if it holds. A failure has been confirmed by evaluating the circuit against the reference arithmetic. */
export async function decide(
  { netlist, clocking, operandPorts }: Unit,
  { meaning, drive }: Trial,
  pause: Pause,
): Promise<Failure | null> {
  const [aBits, bBits = 0] = meaning.bits;
  const circuit = new Circuit(aBits + bBits);
  const variables = Array.from({ length: circuit.variables }, (_, index) => FIRST_VARIABLE + index);
  const pins = new Unrolling(netlist, circuit, clocking, operandPorts);
  const results = await drive(pins, variables.slice(0, aBits), variables.slice(aBits));
  const unknown = results.find(isUnknown);
  if (unknown) throw new Undecided(`Its result may depend on ${UNKNOWN_CAUSES[unknown]}.`);

  const wanted = await expectedPolynomials(meaning, results.length, pause);
  // A port that is too narrow gives zeros for the rest.
  const forms = await polynomialsOf(
    circuit,
    wanted.map((_, bit) => results[bit] ?? ZERO),
    pause,
  );
  const witnesses = forms.flatMap((form, bit) => (form && witnessOf(sum(form, wanted[bit]))) ?? []);
  if (witnesses.length === 0 && !forms.includes(null)) return null;

  const suspects = witnesses.length > 0 ? witnesses.slice(0, 1) : suspectsFor(circuit, results);
  for (let first = 0; first < suspects.length; first += LANES) {
    const assignments = suspects.slice(first, first + LANES);
    const values = valuesFor(circuit, assignments);
    for (const [lane, assignment] of assignments.entries()) {
      const [a, b] = [assignment & mask(aBits), assignment >> BigInt(aBits)];
      const [expected, actual] = [meaning.expected(a, b), numberIn(values, lane, results)];
      if (expected !== actual)
        return {
          a,
          b,
          expected,
          actual,
          pins: changesOf(pins, values, lane),
          cycle: pins.history.length - 1,
        };
    }
    await pause();
  }
  throw new Undecided(
    `Bit ${forms.indexOf(null)} of its result passes a gate that multiplies more than two bits of the operands. It was right on all ${suspects.length} inputs that were tried.`,
  );
}
