/** Test vectors for rtl/export/testbench.sv: the driver's own steps, as bus transfers. */
import {
  inputSettings,
  resolveInputs,
  sameResults,
  type Design,
  type Handshake,
  type Inputs,
  type Operation,
} from '#design';
import { bitLength, SeededRandom } from '#math';
import { SimulationError, wordCount, type Pins } from '#sim';
import type { Guarding } from './guarding';
import { offCurvePoint } from './point-check';
import { addressText, COMMAND_ADDRESS, portNamed, type RegisterMap } from './register-map';
import { transcribe, type Step } from './transcript';

/** Icarus runs about a thousand cycles a second, so longer operations get only a short scalar. */
const LONGEST_FULL_RUN = 15_000;
const SHORT_SCALAR = 0b1011n;
const SPARE_POLLS = 100;

/** @param entries steps, and titles for them. */
function textOf(
  entries: readonly (Step | string)[],
  map: RegisterMap,
  spareCycles: number,
): string {
  const written = new Map<string, bigint>();
  const lines = entries.flatMap((step) => {
    if (typeof step === 'string') return `# ${step}`;
    if (step.kind === 'command') {
      const bits = step.strobes.map(
        ([name, value]) => value << BigInt(portNamed(map, name).lowBit),
      );
      return `write ${addressText(COMMAND_ADDRESS)} 1 ${bits.reduce((a, b) => a | b, 0n).toString(16)}`;
    }
    const { address, width } = portNamed(map, step.port);
    const start = `${step.kind} ${addressText(address)}`;
    if (step.kind === 'wait') return `${start} ${(step.cycles + spareCycles).toString(16)}`;
    if (step.kind === 'write') {
      if ((written.get(step.port) ?? 0n) === step.value) return [];
      written.set(step.port, step.value);
    }
    return `${start} ${wordCount(width).toString(16)} ${step.value.toString(16)}`;
  });
  return `${lines.join('\n')}\n`;
}

function samplesOf(operation: Operation, random: SeededRandom, handshake?: Handshake): Inputs[] {
  const defaults = resolveInputs(operation.inputs, {});
  const isShort = (operation.predictCycles?.().totalCycles.mean ?? 0) <= LONGEST_FULL_RUN;
  const operand = (like: bigint): bigint => (like === 0n ? 0n : 1n + random.below(like));
  if (operation.inputs.some(({ kind }) => kind === 'signature')) return [defaults];
  if (defaults.k.length === 0)
    return [defaults, { ...defaults, a: operand(defaults.a), b: operand(defaults.b) }];
  const short = SHORT_SCALAR % (1n << BigInt(bitLength(defaults.k[0])));
  // A module need not handle k = 0, and nothing predicts how long it takes.
  const scalars = isShort && !handshake ? [0n, defaults.k[0]] : [short];
  return scalars.map((k) => ({ ...defaults, k: [k] }));
}

/** The steps up to the end of the run, and then what the guard answers in place of the core. */
function refusal(steps: readonly Step[], secretPorts: readonly string[]): Step[] {
  const end = steps.findIndex((step) => step.kind === 'wait' && step.port === 'done_o');
  const answers = {
    error_o: 1n,
    infinity_o: 1n,
    ...Object.fromEntries(secretPorts.map((port) => [port, 0n])),
  };
  return [
    ...steps.slice(0, end + 1),
    ...Object.entries(answers).map(([port, value]): Step => ({ kind: 'expect', port, value })),
  ];
}

/**
 * Every result that the vectors expect equals the reference arithmetic.
 * @param fresh gives the pins of the model as it comes out of reset.
 */
export async function recordVectors(
  design: Design,
  fresh: () => Pins,
  { map, safeguards, checkCycles, wipe }: Guarding,
): Promise<string> {
  const { handshake, operations } = design;
  const pins = fresh();
  const random = new SeededRandom(1);
  const entries: (Step | string)[] = [];
  for (const operation of operations) {
    for (const inputs of samplesOf(operation, random, handshake)) {
      const settings = Object.entries(inputSettings(operation.inputs, inputs));
      const title = [operation.id, ...settings.map((entry) => entry.join('='))].join(' ');
      const { steps, outcome } = await transcribe(design, map, handshake ? fresh() : pins, {
        operation,
        inputs,
      });
      if (!sameResults(outcome.results, operation.expected(inputs))) {
        throw new SimulationError(
          `Nothing is exported: the hardware differs from the reference for ${title}.`,
        );
      }
      entries.push(title, ...steps);
    }
  }
  const operation = operations.find(({ id }) => id === 'kp');
  if (safeguards && operation) {
    const inputs = {
      ...resolveInputs(operation.inputs, {}),
      k: [1n],
      point: offCurvePoint(safeguards.curve),
    };
    const { steps } = await transcribe(design, map, fresh(), { operation, inputs });
    entries.push('a point off the curve is refused, and a secret input reads as 0');
    entries.push(...refusal(steps, safeguards.secretPorts));
  }
  if (wipe.cycles <= LONGEST_FULL_RUN) {
    entries.push(
      'clear',
      { kind: 'command', strobes: [['clear_i', 1n]] },
      { kind: 'expect', port: 'available_o', value: 0n },
      { kind: 'wait', port: 'available_o', cycles: wipe.cycles },
    );
  }
  return textOf(entries, map, (safeguards?.checks?.points ?? 1) * checkCycles + SPARE_POLLS);
}
