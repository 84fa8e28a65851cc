import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BinaryField } from '#math';
import type { Operand } from './dataflow';
import { parseListing } from './listing';
import { scheduleLoop } from './loop';
import { lower } from './lower';
import { firstWrite, isChained, readyAt, type Machine, type Schedule, type Slot } from './machine';
import { allocate } from './registers';
import { schedule } from './schedule';

const field = new BinaryField([11, 2, 0]);
const VARIABLES = ['Xa', 'Za', 'Xd', 'Zd', 'x', 'b'];
const HOMES = Object.fromEntries(VARIABLES.map((name, index) => [name, index]));

const LADDER_STEP = `X = swap ? Xa : Xd
  Z = swap ? Za : Zd
  p = Xa * Zd; q = Xd * Za
  XX = X^2; ZZ = Z^2
  Za = (p + q)^2
  Xa = x * Za + p * q
  Zd = XX * ZZ
  Xd = XX^2 + b * ZZ^2`;

function dataflowOf(text: string) {
  const [section] = parseListing('test.ucode', `step:\n${text}`).sections;
  return lower(section, { fieldBits: 11, inputs: VARIABLES, outputs: VARIABLES, flags: ['swap'] });
}

function machineOf(multipliers: number, latency: number, chained: boolean, interval = 1): Machine {
  return {
    resources: { multiply: multipliers, square: 1, add: 1, copy: 2 },
    timing: ({ kind, shift }) => {
      if (kind === 'multiply') return { unit: kind, latency, interval };
      if (kind === 'square') return { unit: kind, latency: shift, interval: shift, firstWrite: 0 };
      return { unit: kind, latency: 1, chainsFrom: chained && kind === 'add' ? ['multiply'] : [] };
    },
  };
}

function compute({ operation: { kind, shift } }: Pick<Slot, 'operation'>, [a, b]: bigint[]) {
  if (kind === 'multiply') return field.mul(a, b);
  if (kind === 'add') return a ^ b;
  return Array.from({ length: shift }).reduce<bigint>((power) => field.sqr(power), a);
}

/** What the listing means: its operations one after the other. */
function runInOrder({ dataflow }: Schedule, initial: bigint[], flags: boolean[]): bigint[] {
  return flags.reduce((entry, flag) => {
    const results: bigint[] = [];
    const exit = [...entry];
    const read = (operand: Operand): bigint => {
      if (operand.kind === 'choice') return read(flag ? operand.ifSet : operand.ifClear);
      if (operand.kind === 'constant') return BigInt(operand.value);
      return operand.kind === 'result' ? results[operand.id] : entry[HOMES[operand.name]];
    };
    for (const operation of dataflow.operations) {
      results.push(compute({ operation }, operation.operands.map(read)));
      if (operation.output) exit[HOMES[operation.output]] = results[operation.id];
    }
    return exit;
  }, initial);
}

/** What hardware would do: passes overlap, share registers, and see only the newest flag. */
function runByCycle(loop: Schedule, initial: bigint[], flags: boolean[]): bigint[] {
  const { registerOf } = allocate(loop, { homes: HOMES, firstTemporary: VARIABLES.length });
  const period = loop.period!;
  const registers = [...initial];
  const results = flags.map((): bigint[] => []);
  for (let cycle = 0; cycle < (flags.length + 1) * period; cycle++) {
    const writes = new Map<number, bigint>();
    const busy = new Set<string>();
    for (let pass = 0; pass < flags.length; pass++) {
      for (const slot of loop.slots) {
        const { operation, timing, start, instance } = slot;
        const age = cycle - pass * period - start;
        const read = (operand: Operand): bigint => {
          if (operand.kind === 'constant') return BigInt(operand.value);
          if (operand.kind === 'variable') return registers[HOMES[operand.name]];
          if (operand.kind === 'choice') {
            return read(flags[Math.floor(cycle / period)] ? operand.ifSet : operand.ifClear);
          }
          if (isChained(loop.slots[operand.id], slot)) return results[pass][operand.id];
          return registers[registerOf[operand.id]!];
        };
        if (age === 0) results[pass][operation.id] = compute(slot, operation.operands.map(read));
        if (age >= 0 && age < (timing.interval ?? 1)) {
          expect(busy.has(timing.unit + instance)).toBe(false);
          busy.add(timing.unit + instance);
        }
        const register = registerOf[operation.id];
        if (register !== undefined && age >= firstWrite(timing) && age < timing.latency) {
          writes.set(register, age === timing.latency - 1 ? results[pass][operation.id] : 0n);
        }
      }
    }
    for (const [register, value] of writes) registers[register] = value;
  }
  return registers.slice(0, VARIABLES.length);
}

describe('the scheduler', () => {
  // The optima of the ladder step for latencies 1 to 6, known from exhaustive search.
  it.each([
    { multipliers: 1, chained: false, periods: [6, 7, 9, 11, 13, 15] },
    { multipliers: 2, chained: false, periods: [5, 7, 9, 11, 13, 15] },
    { multipliers: 1, chained: true, periods: [6, 6, 7, 9, 11, 13] },
    { multipliers: 2, chained: true, periods: [5, 5, 7, 9, 11, 13] },
  ])('reaches the optimum with $multipliers multipliers, chained $chained', (row) => {
    const periods = row.periods.map((_, index) => {
      const machine = machineOf(row.multipliers, index + 1, row.chained);
      return scheduleLoop(dataflowOf(LADDER_STEP), machine).period;
    });
    expect(periods).toEqual(row.periods);
  });

  it('keeps the meaning of any loop, whatever it overlaps', () => {
    const name = fc.constantFrom(...VARIABLES);
    const formula = fc.oneof(
      name,
      fc.tuple(name, fc.constantFrom('+', '*'), name).map((parts) => parts.join(' ')),
      fc.tuple(name, name, name).map(([a, b, c]) => `${a} * ${b} + ${c}`),
      fc.tuple(name, fc.constantFrom(2, 4, 8)).map(([a, power]) => `${a}^${power}`),
      fc.tuple(name, name).map(([a, b]) => `swap ? ${a} : ${b}`),
    );
    const body = fc.array(fc.tuple(name, formula), { minLength: 1, maxLength: 8 });
    const machine = fc
      .tuple(
        fc.integer({ min: 1, max: 3 }),
        fc.integer({ min: 1, max: 4 }),
        fc.boolean(),
        fc.nat(2),
      )
      .map(([count, latency, chained, slow]) =>
        machineOf(count, latency + slow, chained, slow + 1),
      );
    const initial = fc.array(fc.bigInt(1n, 2047n), { minLength: 6, maxLength: 6 });
    const flags = fc.array(fc.boolean(), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(body, machine, initial, flags, (lines, units, values, bits) => {
        const text = lines.map((line) => line.join(' = ')).join('\n');
        const loop = scheduleLoop(dataflowOf(text), units);
        expect(runByCycle(loop, values, bits)).toEqual(runInOrder(loop, values, bits));
      }),
      { seed: 1, numRuns: 400 },
    );
  });

  it('inverts by Itoh-Tsujii', () => {
    const loop = scheduleLoop(dataflowOf('Xa = inverse(Xa)'), machineOf(1, 3, true));
    expect(runByCycle(loop, [0x123n, 0n, 0n, 0n, 0n, 0n], [true])[0]).toBe(field.inv(0x123n));
  });

  it('shares storage ports', () => {
    const machine: Machine = {
      resources: { adder: 4, read: 2, write: 1 },
      timing: () => ({
        unit: 'adder',
        latency: 2,
        ports: [
          { resource: 'read', at: 0 },
          { resource: 'read', at: 0 },
          { resource: 'write', at: 1 },
        ],
      }),
    };
    const { slots } = schedule(dataflowOf('Xa = x + b; Za = x + b; Xd = x + b'), machine);
    expect(slots.map(readyAt)).toEqual([2, 3, 4]);
    expect(slots[1].portInstances).toEqual([0, 1, 0]);
  });

  it('holds pinned statements to their cycles, or says why it cannot', () => {
    const run = (text: string) => schedule(dataflowOf(text), machineOf(1, 3, false));
    expect(run('@2 p = x * b\n@7 Xa = p + x\n@9 wait')).toMatchObject({
      slots: [{ start: 1 }, { start: 6 }],
      length: 9,
    });
    expect(() => run('@1 p = x * b\n@2 Xa = p + x')).toThrow(/:3: .*ready in cycle 4/);
    expect(() => run('@1 Xa = x * b\n@1 Za = x * x')).toThrow(/:3: .*unit is busy/);
  });
});
