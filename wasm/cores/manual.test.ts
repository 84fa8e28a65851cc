// Holds the manual's tables of results to the hardware. Other tests hold schedules to simulation.
import { costFor, DEFAULT_DEVICE } from '#design';
import {
  configureCore,
  eachOf,
  expectTableToHold,
  runCore,
  sources,
  synthesiseCore,
} from '#testing';
import { routeDesign } from '#tools';

const simulated = async (id, settings) => (await runCore(id, settings)).report.cycles;

async function scheduled(id, settings, figure = 'cycles') {
  return (await configureCore(id, settings)).operation.predictCycles()[figure].mean;
}

async function synthesised(id, settings) {
  const { operation } = await configureCore(id, settings);
  return costFor(await synthesiseCore(id, settings), operation.id);
}

async function clock(id, settings) {
  const { core, parameters } = await configureCore(id, settings);
  return (await routeDesign({ core, parameters, sources, device: DEFAULT_DEVICE })).fmaxMHz;
}

/** The figure that a row's or a column's title names. */
function measured(title, id, settings) {
  if (title.startsWith('Clock')) return clock(id, settings);
  if (title.startsWith('Time')) {
    const figures = [scheduled(id, settings, 'totalCycles'), clock(id, settings)];
    return Promise.all(figures).then(([cycles, megahertz]) => [cycles / megahertz, 1]);
  }
  const read = {
    '6-input LUTs': ({ lut6 }) => lut6,
    '4-input LUTs': ({ lut4 }) => lut4,
    'DSP blocks': ({ dsp }) => dsp,
    'Flip-flops': ({ flipFlops }) => flipFlops,
    'Logic delay': ({ delayNs }) => [delayNs, 2],
    '6-input LUTs of the divider': ({ blocks }) =>
      blocks.find((block) => block.id === 'divider').lut6,
  }[title.split(',')[0]];
  return read && synthesised(id, settings).then(read);
}

const flagsIn = (text) =>
  Object.fromEntries([...text.matchAll(/--(\w+) (\w+)/g)].map((flag) => flag.slice(1)));

function quadOf(row) {
  return {
    method: row.split(',')[0].toLowerCase(),
    inverter: row.includes('quads') ? 'quad' : 'square',
  };
}

const FROM_SCHEDULES = [
  {
    page: 'README.md',
    header: 'Default design',
    pattern: /[\d,]+(?= cycles)/,
    figure(row) {
      const [, id] = /`(\w+)`/.exec(row);
      // That of rsd is the mean of a sample of runs, which no schedule gives.
      if (id !== 'rsd') return scheduled(id, {}, id === 'ckm' ? 'totalCycles' : 'cycles');
    },
  },
  {
    page: 'docs/cores/prime.md',
    header: 'OTBN',
    figure: (row, column) => (column === 'Ours' ? scheduled('prime', flagsIn(row)) : undefined),
  },
  {
    page: 'docs/cores/ffcp.md',
    header: 'Arithmetic',
    figure: (row, column) =>
      column === 'Simulated'
        ? scheduled('ffcp', { op: 'kp', variant: row.split(',')[0] })
        : undefined,
  },
  {
    page: 'docs/cores/prime.md',
    header: 'Flip-flops',
    figure: (row, column) => (column === 'Cycles' ? scheduled('prime', flagsIn(row)) : undefined),
  },
  {
    page: 'docs/cores/ladder.md',
    header: 'Cycles of k·P',
    figure: (row, curve) => (row === 'Default' ? scheduled('ladder', { curve }) : undefined),
  },
  {
    page: 'docs/cores/ladder.md',
    header: 'Logic delay',
    figure: (row, column) => (column === 'Cycles' ? scheduled('ladder', flagsIn(row)) : undefined),
  },
  {
    page: 'docs/cores/quad.md',
    header: 'Cycles of an inversion',
    figure(row, column) {
      const curve = `sect${parseInt(column)}r1`;
      if (row.startsWith('Ours'))
        return scheduled('quad', { op: 'inv', curve, inverter: quadOf(row).inverter });
    },
  },
  {
    page: 'docs/cores/quad.md',
    header: 'Mean cycles',
    figure: (row, column) =>
      column === 'Mean cycles' ? scheduled('quad', quadOf(row)) : undefined,
  },
  {
    page: 'docs/cores/fap.md',
    header: 'Processors, multipliers',
    figure(row, curve) {
      const [processors, multipliers, split = 'none'] = row.split(', ');
      if (curve !== 'Paper') return scheduled('fap', { curve, processors, multipliers, split });
    },
  },
];

const FROM_YOSYS = [
  {
    page: 'docs/cores/ckm.md',
    header: 'Bits',
    figure(row, width) {
      if (!row.endsWith('synthesised')) return undefined;
      const method = row.split(',')[0];
      return synthesised('ckm', { width, method }).then(
        ({ multiplier }) => multiplier.and + multiplier.xor,
      );
    },
  },
  {
    page: 'docs/cores/ckm.md',
    header: 'Stages',
    figure: (row, stages) => measured(row, 'ckm', { width: 163, stages }),
  },
  {
    page: 'docs/cores/ffcp.md',
    header: 'Stages',
    figure: (row, stages) => measured(row, 'ffcp', { stages }),
  },
  {
    page: 'docs/cores/ladder.md',
    header: 'Logic delay',
    figure: (row, column) => measured(column, 'ladder', flagsIn(row)),
  },
  {
    page: 'docs/cores/prime.md',
    header: 'Flip-flops',
    figure: (row, column) => measured(column, 'prime', flagsIn(row)),
  },
  {
    page: 'docs/cores/ladder.md',
    header: 'LUTs × cycles',
    figure(row, column) {
      if (!row.startsWith('Our')) return undefined;
      const settings = row === 'Our default' ? {} : { multipliers: 3, stages: 1, cascade: 8 };
      if (column === 'Cycles') return simulated('ladder', settings);
      if (!column.includes('millions')) return measured(column, 'ladder', settings);
      return synthesised('ladder', settings).then(async ({ lut6 }) => [
        (lut6 * (await simulated('ladder', settings))) / 1e6,
        1,
      ]);
    },
  },
  {
    page: 'docs/side-channels.md',
    header: 'On B-163',
    figure: (row, column) => measured(column, 'ladder', flagsIn(row)),
  },
  {
    page: 'docs/cores/quad.md',
    header: 'Mean cycles',
    figure: (row, column) => measured(column, 'quad', quadOf(row)),
  },
  {
    page: 'docs/cores/rsd.md',
    header: 'Synthesised',
    figure: (row, column) => (column === 'Synthesised' ? measured(row, 'rsd', {}) : undefined),
  },
];

eachOf(FROM_YOSYS, FROM_SCHEDULES)(
  '$page: the table with $header',
  { timeout: 3_600_000 },
  expectTableToHold,
);
