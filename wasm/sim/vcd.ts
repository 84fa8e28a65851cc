/** Writes a run as a Value Change Dump (IEEE 1364), piece by piece. */
import { InputError } from '#base';
import { ChangeDetector } from './change-detector';
import { isClock } from './manifest';
import type { ModelSignal } from './model';
import type { Run } from './run';

export interface VcdOptions {
  /** The name of the outermost scope. */
  readonly top: string;
  /** The first and the last cycle. Without them, the whole run. */
  readonly from?: number;
  readonly to?: number;
  /** Without them, every signal. */
  readonly names?: readonly string[];
}

export interface VcdPiece {
  readonly text: string;
  /** The share of the cycles that is written so far. */
  readonly progress: number;
}

/** The clock period is nominal: the model knows only cycles. */
export const NS_PER_CYCLE = 10;
const PIECE_LENGTH = 2 ** 17;
const CLOCK_CODE = '!';
/** Marks the cycles of a design that has no clock. */
const NOMINAL_CLOCK = 'cycle_clock';
const FIRST_CHARACTER = 33;
const CHARACTER_COUNT = 94;

function identifierCode(number: number): string {
  const last = String.fromCharCode(FIRST_CHARACTER + (number % CHARACTER_COUNT));
  return number < CHARACTER_COUNT
    ? last
    : identifierCode(Math.floor(number / CHARACTER_COUNT)) + last;
}

interface Scope {
  readonly variables: string[];
  readonly children: Map<string, Scope>;
}

function declareScope(name: string, { variables, children }: Scope): string {
  const inner = [...children].map(([childName, child]) => declareScope(childName, child));
  return `$scope module ${name} $end\n${variables.join('')}${inner.join('')}$upscope $end\n`;
}

function header(
  top: string,
  clock: string,
  signals: readonly ModelSignal[],
  codes: readonly string[],
): string {
  const root: Scope = {
    variables: [`$var wire 1 ${CLOCK_CODE} ${clock} $end\n`],
    children: new Map(),
  };
  signals.forEach(({ name, width }, index) => {
    const path = name.split('.');
    const reference = path.pop() + (width > 1 ? ` [${width - 1}:0]` : '');
    let scope = root;
    for (const part of path) {
      if (!scope.children.has(part))
        scope.children.set(part, { variables: [], children: new Map() });
      scope = scope.children.get(part)!;
    }
    scope.variables.push(`$var wire ${width} ${codes[index]} ${reference} $end\n`);
  });
  return (
    '$version Curvescope $end\n' +
    `$comment Cycle c starts with the rising clock edge at ${NS_PER_CYCLE} c ns. $end\n` +
    `$timescale 1ns $end\n${declareScope(top, root)}$enddefinitions $end\n`
  );
}

function* pieces(run: Run, options: Required<VcdOptions>): Generator<VcdPiece> {
  const { model } = run;
  const { top, from, to, names } = options;
  const signals = names
    .filter((name) => !isClock(run.manifest, name))
    .map((name) => model.signal(name));
  const codes = signals.map((_, index) => identifierCode(index + 1));
  let text = header(top, run.manifest.clocking.clock ?? NOMINAL_CLOCK, signals, codes);

  function writeValue(index: number): void {
    const signal = signals[index];
    const digits = (signal.width > 32 ? model.read(signal) : model.readWord(signal)).toString(2);
    text += signal.width > 1 ? `b${digits} ${codes[index]}\n` : `${digits}${codes[index]}\n`;
  }

  run.seek(from);
  const detector = new ChangeDetector(
    model,
    signals.map(({ name, width }) => ({ name, low: 0, width })),
  );
  text += `#${from * NS_PER_CYCLE}\n$dumpvars\n1${CLOCK_CODE}\n`;
  signals.forEach((_, index) => writeValue(index));
  text += '$end\n';
  for (let cycle = from + 1; ; cycle++) {
    text += `#${(cycle - 0.5) * NS_PER_CYCLE}\n0${CLOCK_CODE}\n#${cycle * NS_PER_CYCLE}\n`;
    if (cycle > to) break;
    run.seek(cycle);
    text += `1${CLOCK_CODE}\n`;
    detector.compare(writeValue);
    if (text.length < PIECE_LENGTH) continue;
    yield { text, progress: (cycle - from) / (to - from) };
    text = '';
  }
  yield { text, progress: 1 };
}

/** Refuses a bad range at once. The run may be used for other things between two pieces. */
export function writeVcd(run: Run, options: VcdOptions): Generator<VcdPiece> {
  const { top, from = 0, to = run.totalCycles } = options;
  if (![from, to].every(Number.isInteger) || from < 0 || from > to || to > run.totalCycles) {
    throw new InputError(
      `Cycles ${from} to ${to} are not a part of the run, which goes from 0 to ${run.totalCycles}.`,
    );
  }
  return pieces(run, {
    top,
    from,
    to,
    names: options.names ?? run.signals.map(({ name }) => name),
  });
}
