import { describe, expect, it } from 'vitest';
import { curveOf } from '#design';
import { findCurve, multiplyPoint, normalBasisOf, SeededRandom } from '#math';
import { eachOf, exportedBus, FULL, opensslMultiple, runCore } from '#testing';

const SAMPLE = [
  ['ladder', { curve: 'sect113r1', segments: 2 }],
  ['ffcp', { variant: 'extended', segments: 2 }],
  ['fap', {}],
  ['prime', { curve: 'P-192', segments: 2, multipliers: 2 }],
];
const ALL = [
  ...SAMPLE,
  ['ladder', {}],
  ['ladder', { curve: 'sect113r1', protect: 'full' }],
  ['ladder', { curve: 'sect113r1', schedule: 'paper' }],
  ['ffcp', {}],
  ['ffcp', { variant: 'ckm-only' }],
  ['quad', { curve: 'sect113r1', cascade: 2 }],
  ['fap', { processors: 2 }],
  ['fap', { processors: 3, split: 'cyclic' }],
  ['fap', { curve: 'B-163', processors: 2, split: 'window' }],
  ['prime', {}],
  ['rsd', { curve: 'P-192', block: 16 }],
];
const ADDRESSES = Array.from({ length: 1024 }, (_, word) => 4 * word);
const DATA_OUTPUTS = ['x_o', 'y_o', 'data_o'];

const wordsOf = (k: bigint) => [0n, 32n, 64n].map((low) => (k >> low) & 0xffffffffn);
const stateOf = ({ model }) =>
  Object.fromEntries(
    [...model.signals, ...model.registers].map((signal) => [signal.name, model.read(signal)]),
  );

describe.each(FULL ? ALL : SAMPLE)('the export of %s %j', (id, settings) => {
  const exported = () => exportedBus(id, settings);

  it('shows no word of the scalar at any address, and no data while it is busy', async () => {
    const { bus, operation, inputs, parameters } = await exported();
    const seen = new Set<bigint>();
    const scan = (addresses) => addresses.forEach((address) => seen.add(bus.readWord(address)));
    const outputs = DATA_OUTPUTS.filter((port) => bus.macro(port));
    const step = bus.step.bind(bus);
    bus.step = (values = {}) => {
      if (values.start_i) scan(ADDRESSES);
      step(values);
      // A word of the scalar is in data_i only until the next operand.
      scan(ADDRESSES.slice(0, 16));
    };
    let [polls, next] = [0, 0];
    bus.whileWaiting = (port) => {
      if (port !== 'done_o') return;
      const data = [...outputs, 'infinity_o'].map((output) => bus.read(output));
      if (!bus.read('done_o'))
        expect([++polls > 0, ...data]).toEqual([true, ...data.map(() => 0n)]);
      scan([
        ...ADDRESSES.slice(0, 16),
        ...ADDRESSES.slice(next % 1024, (next += 64) % 1024 || 1024),
      ]);
    };
    const { results } = await operation.drive(bus, inputs);
    scan(ADDRESSES);

    expect(results).toEqual([{ point: opensslMultiple(curveOf(parameters), inputs.k[0]) }]);
    expect(polls).toBeGreaterThan(2);
    expect(seen.size).toBeGreaterThan(4);
    expect(wordsOf(inputs.k[0]).filter((word) => seen.has(word))).toEqual([]);
  });

  it('is in the same state after a clear, whatever the scalar, and wherever the run had got to', async () => {
    const { bus, operation, inputs, parameters } = await exported();
    const { order } = curveOf(parameters);
    const random = new SeededRandom(1);
    const stopped = new Error('stopped');
    async function stateAfter(k: bigint, polls = Infinity) {
      bus.restart();
      bus.whileWaiting = (port) => {
        if (port === 'done_o' && --polls < 0) throw stopped;
      };
      await operation
        .drive(bus, { ...inputs, k: [k] })
        .catch((error) => expect(error).toBe(stopped));
      // The address is public, and an interrupted driver leaves another.
      bus.set({ address_i: 0 });
      const before = stateOf(bus);
      await bus.clear();
      return { before, after: stateOf(bus) };
    }
    const first = await stateAfter(random.below(order));
    for (const other of [
      await stateAfter(order - 2n),
      await stateAfter(1n),
      await stateAfter(random.below(order), 400),
    ]) {
      expect(other.before).not.toEqual(first.before);
      expect(other.after).toEqual(first.after);
    }
  });

  it('refuses a point off the curve, and then takes a good one', async () => {
    const { bus, operation, inputs } = await exported();
    const { x, y } = inputs.point;
    for (const point of [
      { x, y: y ^ 1n },
      { x: x ^ 4n, y },
    ]) {
      const { results } = await operation.drive(bus, { ...inputs, point });
      expect([results, bus.read('error_o')]).toEqual([[{ point: null }], 1n]);
      for (const port of DATA_OUTPUTS.filter((each) => bus.macro(each)))
        expect(bus.read(port)).toBe(0n);
    }
    const good = { ...inputs, k: [5n] };
    expect((await operation.drive(bus, good)).results).toEqual(operation.expected(good));
    expect(bus.read('error_o')).toBe(0n);
  });
});

describe('a guard', () => {
  const small = { curve: 'sect113r1', segments: 2 };

  it('refuses to run on what a clear has left, and raises the interrupt until it is acknowledged', async () => {
    const { bus, operation, inputs } = await exportedBus('ladder', small);
    await operation.drive(bus, inputs);
    expect(bus.interrupt).toBe(0n);
    bus.set({ irq_enable_i: 1 });
    bus.step({ irq_acknowledge_i: 1 });
    bus.step({ clear_i: 1 });
    bus.idle(3);
    expect([bus.interrupt, bus.read('available_o')]).toEqual([0n, 0n]);
    await bus.waitFor('available_o');
    expect([bus.interrupt, bus.read('done_o'), bus.read('x_o')]).toEqual([1n, 0n, 0n]);

    bus.step({ irq_acknowledge_i: 1 });
    for (const [address_i, data_i] of [
      inputs.point.x,
      inputs.point.y,
      findCurve('sect113r1').b,
    ].entries())
      bus.step({ write_i: 1, address_i: address_i + 1, data_i });
    expect(bus.interrupt).toBe(0n);
    bus.step({ start_i: 1 });
    await bus.waitFor('done_o');
    expect([bus.read('error_o'), bus.interrupt]).toEqual([1n, 1n]);
  });

  it('takes another curve over the same field, once it is given that curve’s a', async () => {
    const { bus } = await exportedBus('ladder', small);
    const curve = findCurve('sect113r2');
    async function multiply() {
      [7n, curve.base.x, curve.base.y, curve.b].forEach((data_i, address_i) =>
        bus.step({ write_i: 1, address_i, data_i }),
      );
      bus.step({ start_i: 1 });
      await bus.waitFor('done_o');
      return bus.read('error_o') ? 'refused' : { x: bus.read('x_o'), y: bus.read('y_o') };
    }
    expect(await multiply()).toBe('refused');
    bus.step({ write_constant_i: 1, data_i: curve.a });
    expect(await multiply()).toEqual(opensslMultiple(curve, 7n));
  });

  it('keeps the leftovers of a k·P from the coprocessor’s commands', async () => {
    const { bus, design, operation, inputs } = await exportedBus('ffcp', SAMPLE[1][1]);
    await operation.drive(bus, inputs);
    bus.set({ address_i: 0 });
    expect(bus.read('data_o')).toBe(0n);
    const product = design.operations.find(({ id }) => id === 'mul');
    const factors = { ...inputs, a: 3n, b: 5n };
    expect((await product.drive(bus, factors)).results).toEqual([{ value: 15n }]);
    // Copy register 0, which holds a coordinate of the ladder.
    for (const data_i of [0x3f, 0x0f]) bus.step({ write_i: 1, address_i: 2, data_i });
    bus.set({ address_i: 0 });
    expect([bus.read('error_o'), bus.read('data_o')]).toEqual([1n, 0n]);
  });

  it('checks the point of every processor', async () => {
    const { bus, parameters, design } = await exportedBus('fap', {
      curve: 'toy11',
      processors: 2,
      digit: 4,
    });
    const curve = curveOf(parameters);
    const basis = normalBasisOf(curve.field);
    const write = (processor, word, value) =>
      bus.step({
        write_i: 1,
        address_i: 8 * processor + word,
        data_i: word ? basis.fromPolynomial(value) : value,
      });
    async function errorWith(points) {
      [curve.a, curve.b].forEach((value, index) => write(7, 3 + index, value));
      for (const [processor, { x, y }] of points.entries()) {
        [5n, x, y].forEach((value, word) => write(processor, word, value));
        await bus.waitFor('ready_o');
      }
      bus.step({ start_i: 1 });
      await bus.waitFor('done_o');
      return bus.read('error_o');
    }
    const [good, other] = [curve.base, multiplyPoint(curve, 3n, curve.base)];
    const mixed = { x: good.x, y: other.y };
    expect(design.operations[0].batch).toBe(2);
    const cases = [
      [good, other],
      [good, mixed],
      [mixed, other],
      [other, good],
    ];
    const errors = [];
    for (const points of cases) errors.push(await errorWith(points));
    expect(errors).toEqual([0n, 1n, 1n, 0n]);
  });

  eachOf([...SAMPLE, ALL.at(-1)], SAMPLE)(
    'adds the cycles that the datasheet of %s gives',
    async (id, settings) => {
      const { bus, operation, inputs, files } = await exportedBus(id, settings);
      const short = { ...inputs, k: [3n] };
      const bare = (await runCore(id, { ...settings, op: 'kp', k: 3n })).report.cycles;
      const done = bus.model.signal('u_core.done_o');
      const step = bus.step.bind(bus);
      let cycles = 0;
      bus.step = (values = {}) => {
        step(values);
        // The strobe's own cycle is the last of the write.
        for (cycles ||= values.start_i ? 1 : 0; values.start_i && !bus.model.read(done); cycles++)
          bus.idle(1);
      };
      await operation.drive(bus, short);
      const stated = /The check adds ([\d,]+) cycles/.exec(files['DATASHEET.md'])[1];
      expect((cycles - bare).toLocaleString('en')).toBe(stated);
    },
  );

  it('names the core, its field and its parameters at the top of the address space', async () => {
    const { bus } = await exportedBus('ladder', small);
    const [low, high, field, hash] = [0, 4, 8, 12].map((offset) =>
      Number(bus.readWord(0xff0 + offset)),
    );
    expect(Buffer.from(Uint32Array.of(low, high).buffer).toString()).toBe('ladder\0\0');
    expect(field).toBe(0x1_0000 + 113);
    expect(hash).not.toBe(0);
  });
});
