// What must hold for every core, so that a new one cannot go untested.
import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  configure,
  resolveParameters,
  settingsOf,
  toolPaths,
  verilogLiteral,
  withDerivedInstruments,
} from '#design';
import { configureCore, eachOf, lintOfHardware, runCore, sources } from '#testing';
import { compilationOf, PACKAGE_ROOT, runTool, withScratchFolder, writeFiles } from '#tools';
import { CORES, loadAllCores } from './registry';

const SAMPLED_CYCLES = 60;

function sampleCycles({ totalCycles, phases }) {
  const spread = Array.from({ length: SAMPLED_CYCLES + 1 }, (_, i) =>
    Math.round((i * totalCycles) / SAMPLED_CYCLES),
  );
  const edges = [...phases.slice(0, 4), ...phases.slice(-4)].flatMap(({ start, end }) => [
    start,
    end - 1,
  ]);
  return [...new Set([...spread, ...edges])].sort((a, b) => a - b);
}

function expectInstrumentsToRead({ design, operation, inputs }, run) {
  const instruments = withDerivedInstruments(design.instruments(operation.id, inputs), run);
  const isDerived = Boolean(design.handshake);
  const { datapath, schedule } = instruments;
  const named = [
    ...(isDerived ? [] : [instruments.operationSignal]),
    ...instruments.signals.flatMap(({ signals }) => signals),
    ...datapath.blocks.flatMap(({ signals }) => signals),
  ];
  expect(named.filter((name) => !run.model.has(name))).toEqual([]);
  const blocks = datapath.blocks.map(({ id }) => id);
  expect(
    datapath.wires.flatMap(({ from, to }) => [from, to]).filter((id) => !blocks.includes(id)),
  ).toEqual([]);

  for (const cycle of sampleCycles(run)) {
    const frame = run.frame(cycle);
    const slots = schedule?.slots(frame) ?? [];
    const texts = [
      instruments.narrate(frame),
      ...slots.map(({ label }) => label),
      ...datapath.blocks.map((block) => block.caption?.(frame) ?? ''),
    ];
    expect(texts[0].length).toBeGreaterThan(10);
    expect(texts.join('\n')).not.toMatch(/undefined|NaN|\[object/);
    for (const { lane } of slots) expect(schedule.lanes.map(({ id }) => id)).toContain(lane);
    for (const wire of isDerived ? [] : datapath.wires)
      expect(wire.active(frame)).toBeTypeOf('boolean');
  }
}

function expectAsPredicted(operation, report) {
  for (const figure of ['cycles', 'totalCycles']) {
    const { min, max } = operation.predictCycles()[figure];
    expect(report[figure], figure).toBeGreaterThanOrEqual(min);
    expect(report[figure], figure).toBeLessThanOrEqual(max);
  }
}

describe.each(await loadAllCores())('$id', (core) => {
  it('has a first preset that holds the defaults', () => {
    const resolve = (settings) => resolveParameters(core.parameters, settings);
    expect(resolve(core.presets[0].settings)).toEqual(resolve({}));
  });

  it('elaborates in Icarus', async () => {
    const hardware = await compilationOf((await configureCore(core.id)).design.hardware(), sources);
    const { files } = hardware;
    const parameters = Object.entries(hardware.parameters).map(
      ([name, value]) => `-P${hardware.top}.${name}=${verilogLiteral(value)}`,
    );
    const output = await withScratchFolder(async (cwd) => {
      await writeFiles(cwd, files);
      const flags = ['-g2012', '-pRECURSIVE_MOD_LIMIT=20', '-s', hardware.top, ...parameters];
      return runTool('iverilog', [...flags, ...toolPaths(files)], { cwd });
    });
    expect(output).not.toMatch(/error/i);
  });

  describe.each(core.presets)('preset $id', ({ settings }) => {
    it('passes verilator --lint-only -Wall', async () => {
      const hardware = configure(core, settings, sources).design.hardware();
      expect(await lintOfHardware(hardware)).not.toMatch(/%Warning|%Error/);
    });

    it('is restored whole from the settings of its link', () => {
      const written = settingsOf(configure(core, settings, sources));
      expect(settingsOf(configure(core, written, sources))).toEqual(written);
    });
  });

  eachOf(core.presets, core.presets.slice(0, 3))(
    'runs preset $id right, in the predicted cycles, with instruments that read its model',
    async ({ settings }) => {
      const { design } = configure(core, settings, sources);
      for (const { id: op } of design.operations) {
        const { configuration, run, report } = await runCore(core.id, { ...settings, op });
        expect(report.matchesReference, op).toBe(true);
        expect(run.phases.at(-1).end).toBe(report.totalCycles);
        // The prediction is for one scalar.
        if (configuration.inputs.k.length <= 1) expectAsPredicted(configuration.operation, report);
        expectInstrumentsToRead(configuration, run);
      }
    },
  );
});

it.each(CORES)('the folder of $id has the files that every core has', ({ id, isAside }) => {
  const names = readdirSync(join(PACKAGE_ROOT, 'wasm/cores', id)).filter(
    // A core whose units and ports are all those of the library needs no file for them.
    (name) => !/\.test\.|^contracts|^safeguards/.test(name),
  );
  expect(
    names
      .map((name) => parse(name).name)
      .sort()
      .join(' '),
  ).toBe(
    `constants cost hardware index instruments operations parameters plan${isAside ? '' : ' published'}`,
  );
});
