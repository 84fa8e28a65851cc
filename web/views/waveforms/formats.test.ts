import { expect, it } from 'vitest';
import { fieldsOf } from '#sim';
import { runCore } from '#testing';
import { fieldsFormat, fitValue, formatsFor } from './formats';

it('prefers state names, and reads them in any case', () => {
  const [state] = formatsFor(2, { states: { 1: 'Busy' } });
  expect([1n, 3n].map(state.write)).toEqual(['Busy', '3']);
  expect(state.read('busy')).toBe(1n);
  expect(() => state.read('Idle')).toThrow('There is no state "Idle". Choose from Busy.');
});

it("puts the core's own format first, and finds a value by its text", () => {
  const format = (value: bigint, width: number) => String(BigInt.asIntN(width, value));
  const own = [{ id: 'signed', label: 'Signed', appliesTo: () => true, format }];
  expect(formatsFor(4, { own })[0].read('-2')).toBe(14n);
  expect(formatsFor(64, { own })[0].read('0xe')).toBe(14n);
  expect(() => formatsFor(64, { own })[0].read('-2')).toThrow('Give the bits in hex');
});

it('drops leading zeros before it shortens', () => {
  const [hex] = formatsFor(64);
  expect([16, 8, 4].map((room) => fitValue(hex, 0xabcdefn, room))).toEqual([
    '0000000000abcdef',
    'abcdef',
    'a…ef',
  ]);
});

it("writes a struct as its fields, from the RTL's own declaration", async () => {
  const { run } = await runCore('ladder', { curve: 'toy5' });
  const fields = fieldsOf(run.manifest, 'u_sequencer.word_q');
  const { start, end } = run.phases[1];
  const words = Array.from({ length: end - start }, (_, cycle) =>
    run.frame(start + cycle).value('u_sequencer.word_q'),
  );
  expect(words.map((word) => fieldsFormat(fields, run.manifest).format(word, 45))).toContainEqual(
    expect.stringMatching(/^phase=Setup flow=FlowNextBit target=\d+$/),
  );
});
