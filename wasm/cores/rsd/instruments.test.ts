import { expect, test } from 'vitest';
import { runCore, sources } from '#testing';
import { DIGIT_FORMATS } from './instruments/digits';

async function instrumented(settings: Parameters<typeof runCore>[1]) {
  const { run, configuration } = await runCore('rsd', settings);
  const { design, operation, inputs } = configuration;
  const trace = run.trace(0, run.totalCycles);
  const frames = Array.from({ length: run.totalCycles + 1 }, (_, cycle) => trace.frame(cycle));
  return { run, frames, instruments: design.instruments(operation.id, inputs) };
}

test('the lanes and the listings follow the formulas that the RTL carries out', async () => {
  const { frames, instruments } = await instrumented({ program: '; 2P\nWPA\n\nXPA\nFIN' });
  const formulas = sources['cores/rsd/rsd_formulas.sv'].split('\n');
  const started = frames
    .filter((frame) => frame.number('issue'))
    .map((frame) => {
      const [instruction, step] = instruments.program!.lines(frame);
      const { label } = instruments.schedule!.slots(frame).find(({ produces }) => produces)!;
      const name = /::(\w+):/.exec(formulas[step.line - 1])![1];
      return `${instruction.line} ${name}: ${label.replace(/[_{}]/g, '')}`;
    });
  expect(started.slice(0, 10)).toEqual([
    '2 CopyX: t = Px + 0',
    '2 CopyY: Qy = Py + 0',
    '4 DummySquare: t = Qx·Qx (dummy)',
    '4 DummyTwice: u = t + t (dummy)',
    '4 DummyThrice: u = u + t (dummy)',
    '4 ChordRise: u = Py − Qy',
    '4 ChordRun: t = Px − Qx',
    '4 ChordSlope: λ = u / t',
    '4 CompareY: λ = t / u',
    '4 TangentSquareX: t = Qx·Qx',
  ]);
  const sentences = frames.map((frame) => instruments.narrate(frame));
  expect(sentences.filter((text) => text.includes('doubled instead'))).toHaveLength(1);
  expect(sentences.filter((text) => /undefined|null|NaN/.test(text) || text.length > 150)).toEqual(
    [],
  );
});

test('signed-digit formats apply to signed-digit buses only', async () => {
  const { run, frames } = await instrumented({ op: 'sub', a: 5n, b: 12n });
  const [integer, digits] = DIGIT_FORMATS;
  const buses = run.signals.filter(({ name, width }) => integer.appliesTo(name, width));
  const names = buses.map(({ name }) => name);
  expect(buses.filter(({ width }) => width % 2 === 1)).toEqual([]);
  expect(names).toEqual(expect.arrayContaining(['left', 'product', 'u_divider.a_q']));
  expect(names.filter((name) => /data_|key|px_q|_plus|Prime/.test(name))).toEqual([]);

  expect(integer.format(frames.at(-1)!.value('u_registers.t_q'), 512)).toBe('−7');
  expect(digits.format(0b0010_1001n, 8)).toBe('−0+−');
});
