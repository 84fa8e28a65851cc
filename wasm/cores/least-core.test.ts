// The example of docs/adding-a-core.md: a top module, its parameters and a driver, and no more.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { configure, ownInstruments, simulate, withDerivedInstruments } from '#design';
import { exportFiles } from '#export';
import { estimatePoint, withSynthesis } from '#space';
import { modelBytes, sources } from '#testing';
import { PACKAGE_ROOT, synthesiseDesign } from '#tools';
import serial from '../../docs/examples/serial';

const text = readFileSync(join(PACKAGE_ROOT, 'docs/examples/serial/serial.sv'), 'utf8');
const rtl = { ...sources, 'cores/serial/serial.sv': text };
const configuration = configure(serial, {}, rtl);
const { parameters, design } = configuration;
const model = await modelBytes(design.hardware(), rtl);
const { run, report } = await simulate(configuration, model);

it('runs to a verdict, and its manifest has its files and ports', () => {
  expect(report).toMatchObject({ matchesReference: true, cycles: 12 });
  expect(run.model.lint).toEqual([]);
  expect(run.manifest.files).toEqual(['cores/serial/serial.sv', 'lib/field_reduce.sv']);
  expect(run.manifest.ports.at(-1)).toEqual({
    isRegistered: true,
    name: 'product_o',
    direction: 'output',
    width: 11,
  });
});

it('gets waveforms, a block diagram and a sentence from its RTL', () => {
  const { signals, datapath, narrate } = withDerivedInstruments(ownInstruments(configuration), run);
  expect(signals[0]).toEqual({ label: 'Registers', signals: ['state_q', 'index_q', 'sum_q'] });
  expect(narrate(run.frame(3))).toBe('Run; state_q is Shifting.');
  const into = (block) =>
    datapath.wires
      .filter(({ to }) => to === block)
      .map(({ from }) => from)
      .sort();
  expect(into('u_reduce')).toEqual(['sum_q']);
  expect(into('sum_q')).toEqual(['Inputs', 'index_q', 'state_q', 'u_reduce']);
  expect(into('Outputs')).toEqual(['state_q', 'sum_q']);
});

it('has no estimate, and is charted from synthesis and simulation, by instance', async () => {
  const point = estimatePoint(serial, parameters, 'mul', rtl);
  expect([point.whyNoEstimate, point.figures.lut6]).toEqual(['This core has no cost model', NaN]);
  const { cost, figures } = withSynthesis(point, await synthesiseDesign(serial, parameters, rtl));
  expect(cost.blocks.map(({ id }) => id)).toEqual(['u_reduce', 'serial']);
  expect(cost.blocks[0]).toMatchObject({ lut6: 2, flipFlops: 0 });
  expect(figures.cycles).toBe(12);
});

it('is exported with a datasheet', async () => {
  const files = await exportFiles({
    core: serial,
    parameters,
    sources: rtl,
    model,
    synthesised: null,
  });
  expect(files['DATASHEET.md']).toMatch(/`b_i` \| input \| 11 \| 0x\w+ \| the second factor/);
  expect(files['DATASHEET.md']).not.toContain('undefined');
  expect(files['rtl/cores/serial/serial.sv']).toContain('serial_field_reduce #(');
});
