/** The public work with which a clear overwrites a core, and the trial that it leaves nothing. */
import { InputError } from '#base';
import {
  randomInputs,
  resolveInputs,
  secretOperation,
  type Design,
  type Safeguards,
} from '#design';
import { escaped } from '#design/own';
import { SeededRandom } from '#math';
import type { Model, Pins } from '#sim';
import type { MappedPort, RegisterMap } from './register-map';
import { transcribe, type Job, type Step } from './transcript';
import { declare, list } from './wrappers';

/** As in guard_wiper.sv: those of one reset, and of the pause behind it. */
const RESET_CYCLES = 8;
const TRIED_SCALARS = 4;

export interface Bench {
  readonly model: Model;
  /** The model's pins, as it comes out of its first reset. */
  fresh(): Pins;
}

export interface Wipe {
  readonly steps: readonly Step[];
  readonly cycles: number;
}

/** A module that has no reset may first finish what it was doing, and so gets the job twice. */
function jobsOf({ operations, handshake }: Design, safeguards?: Safeguards): Job[] {
  const further = operations.filter(({ id }) => safeguards?.alsoWipedBy?.includes(id));
  const wiping = safeguards ? [secretOperation(operations)!, ...further] : operations;
  const jobs = wiping.map((operation) => ({
    operation,
    inputs: resolveInputs(operation.inputs, safeguards?.wipeInputs ?? {}),
  }));
  return handshake && !handshake.ports.reset ? [...jobs, ...jobs] : jobs;
}

function reset(pins: Pins): void {
  const { reset } = pins.manifest.clocking;
  for (const level of reset ? [reset.level, 1 - reset.level] : []) {
    for (let cycle = 0; cycle < RESET_CYCLES; cycle++) pins.step({ [reset!.port]: level });
  }
}

async function wipeOn(
  pins: Pins,
  design: Design,
  map: RegisterMap,
  jobs: readonly Job[],
): Promise<Step[]> {
  const steps: Step[] = [];
  for (const job of jobs) {
    reset(pins);
    steps.push(...(await transcribe(design, map, pins, job)).steps);
  }
  reset(pins);
  return steps;
}

/** Refuses a design in which, after k·P and a wipe, any register still depends on the scalar. */
async function requireNothingLeft(
  { model, fresh }: Bench,
  design: Design,
  map: RegisterMap,
  jobs: readonly Job[],
): Promise<void> {
  const [{ operation, inputs }] = jobs;
  const random = new SeededRandom(1);
  const { registers } = model;
  let first: bigint[] | undefined;
  for (let trial = 0; trial < TRIED_SCALARS; trial++) {
    const pins = fresh();
    const { k } = randomInputs(operation.inputs, inputs, random, inputs.k.length);
    await operation.drive(pins, { ...inputs, k });
    await wipeOn(pins, design, map, jobs);
    const values = registers.map((signal) => model.read(signal));
    const left = registers.find((_, index) => values[index] !== (first ??= values)[index]);
    if (left) {
      throw new InputError(
        `Nothing is exported, because a clear would leave a trace of the scalar in ${left.name}. It must be set by the reset, or overwritten by every k·P.`,
      );
    }
  }
}

export async function planWipe(
  bench: Bench,
  design: Design,
  map: RegisterMap,
  safeguards?: Safeguards,
): Promise<Wipe> {
  const jobs = jobsOf(design, safeguards);
  if (safeguards) await requireNothingLeft(bench, design, map, jobs);
  const steps = await wipeOn(bench.fresh(), design, map, jobs);
  const lengths = steps.map((step) =>
    step.kind === 'wait' ? step.cycles + 1 : Number(step.kind === 'command'),
  );
  return { steps, cycles: lengths.reduce((a, b) => a + b, 4 * RESET_CYCLES) };
}

export const awaitedPorts = ({ steps }: Wipe): string[] => [
  ...new Set(steps.flatMap((step) => (step.kind === 'wait' ? step.port : []))),
];

/** The statements of each cycle: the inputs that are not 0, and what it waits for. */
function rowsOf({ steps }: Wipe, inputs: readonly MappedPort[]): string[][] {
  const held = new Map<string, bigint>();
  const assignments = (values: Iterable<readonly [string, bigint]>): string[] =>
    [...values]
      .filter(([, value]) => value !== 0n)
      .map(([port, value]) => {
        const { width } = inputs.find(({ name }) => name === port)!;
        return `${escaped(port)} = ${width}'h${value.toString(16)};`;
      });
  return steps.flatMap((step) => {
    if (step.kind === 'write') held.set(step.port, step.value);
    if (step.kind === 'command') return [assignments([...held, ...step.strobes])];
    return step.kind === 'wait' ? [[...assignments(held), `proceed = ${escaped(step.port)};`]] : [];
  });
}

export function wipeTable(
  name: string,
  wipe: Wipe,
  inputs: readonly MappedPort[],
): { text: string; steps: number } {
  const rows = rowsOf(wipe, inputs);
  const stepBits = rows.length.toString(2).length;
  const declarations = [
    declare('input', stepBits, 'step'),
    declare('output', 1, 'proceed'),
    ...inputs.map((port) => declare('output', port.width, port.name)),
    ...awaitedPorts(wipe).map((port) => declare('input', 1, port)),
  ];
  const text = `// The fixed, public work with which a clear overwrites the core. Ports have the core's names.
module ${name} (
${list(declarations, '  ')}
);
  always_comb begin
    proceed = 1'b1;
    {${inputs.map((port) => escaped(port.name)).join(', ')}} = '0;
    (* rom_style = "logic" *)
    case (step)
${rows.map((row, index) => `      ${stepBits}'d${index + 1}: begin ${row.join(' ')} end`).join('\n')}
      default: ;
    endcase
  end
endmodule
`;
  return { text, steps: rows.length };
}
