/** Makes a failing input as simple as it can be while it still fails. */
import { bitLength, mask } from '#math';
import type { Inputs, InputSpec } from '../operation';

/** Smaller values, the boldest first: shifted down, or with a run of bits cleared. */
function* simpler(value: bigint): Generator<bigint> {
  const bits = bitLength(value);
  const tried = new Set([value]);
  const candidates = [0n, 1n];
  for (let size = 2 ** Math.floor(Math.log2(bits)); size >= 1; size /= 2) {
    candidates.push(value >> BigInt(size));
    for (let low = bits - size; low > -size; low -= size)
      candidates.push(value & ~(mask(size) << BigInt(low)));
  }
  for (const candidate of candidates) {
    if (candidate < value && !tried.has(candidate)) yield candidate;
    tried.add(candidate);
  }
}

function* simplerInputs(specs: readonly InputSpec[], inputs: Inputs): Generator<Inputs> {
  const curve = specs.find((spec) => spec.kind === 'point')?.curve;
  if (curve && inputs.point !== curve.base) yield { ...inputs, point: curve.base };
  const lists = specs.map(function* (spec): Generator<Inputs> {
    if (spec.kind === 'scalar') for (const k of simpler(inputs.k[0])) yield { ...inputs, k: [k] };
    if (spec.kind !== 'operand') return;
    for (const value of simpler(inputs[spec.name])) {
      if (value > 0n || !spec.refuseZero) yield { ...inputs, [spec.name]: value };
    }
  });
  // In turns, so that every input takes its bold steps before any takes fine ones.
  while (lists.length > 0) {
    const list = lists.shift()!;
    const next = list.next();
    if (next.done) continue;
    yield next.value;
    lists.push(list);
  }
}

/** Ends where no single step fails any more, or when `mayGoOn` says so. */
export async function shrink(
  specs: readonly InputSpec[],
  failing: Inputs,
  fails: (inputs: Inputs) => Promise<boolean>,
  mayGoOn: () => boolean = () => true,
): Promise<Inputs> {
  for (const candidate of simplerInputs(specs, failing)) {
    if (!mayGoOn()) break;
    if (await fails(candidate)) return shrink(specs, candidate, fails, mayGoOn);
  }
  return failing;
}
