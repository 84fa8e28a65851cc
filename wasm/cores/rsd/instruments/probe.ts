/** What the processor is doing in one cycle, read from its signals. */
import type { Frame } from '#sim';
import { MNEMONICS, type Mnemonic } from '../plan/assembler';
import type { Shape } from '../plan/shape';
import { fromBus, type SignedDigits } from './digits';

export type Unit = 'adder' | 'multiplier' | 'divider';

/** Writing Q puts the result in Qy. */
const REGISTER_LABELS: Readonly<Record<string, string>> = {
  Zero: '0',
  RegPx: 'P_{x}',
  RegPy: 'P_{y}',
  RegA: 'a',
  RegQx: 'Q_{x}',
  RegQy: 'Q_{y}',
  RegSlope: 'λ',
  RegT: 't',
  RegU: 'u',
  RegQ: 'Q_{y}',
};
/** A field operation has its operands where P would be. */
const FIELD_REGISTER_LABELS = { ...REGISTER_LABELS, RegPx: 'a', RegPy: 'b' };

const SIGNS: Readonly<Record<string, string>> = {
  Add: ' + ',
  Subtract: ' − ',
  Multiply: '·',
  Divide: ' / ',
};

/** One line of `rsd_formulas` in progress. */
export interface Step {
  /** Its member of `rsd_pkg::step_e`. */
  readonly name: string;
  readonly unit: Unit;
  /** `u = P_{y} − Q_{y}` */
  readonly formula: string;
  readonly left: string;
  readonly right: string;
  readonly destination: string;
  /** Qx takes t as the result is stored. */
  readonly completesPoint: boolean;
  readonly dummy: boolean;
  /** The unit starts, or its result is stored, at the coming clock edge. */
  readonly starting: boolean;
  readonly storing: boolean;
}

export function isHigh(frame: Frame, signal: string): boolean {
  return frame.number(signal) === 1;
}

export function readDigits(frame: Frame, signal: string, length: number): SignedDigits {
  return fromBus(frame.value(signal), length);
}

/** @param name a member of `rsd_pkg::function_e`. */
export function unitOf(name: string | undefined): Unit {
  return name === 'Multiply' ? 'multiplier' : name === 'Divide' ? 'divider' : 'adder';
}

export function readStep(frame: Frame): Step | null {
  const starting = isHigh(frame, 'issue');
  if (!starting && !isHigh(frame, 'u_sequencer.waiting_q')) return null;
  const labels: typeof REGISTER_LABELS = isHigh(frame, 'is_kp')
    ? REGISTER_LABELS
    : FIELD_REGISTER_LABELS;
  const [destination, left, right] = ['destination', 'left_select', 'right_select'].map(
    (select) => labels[frame.state(select)] ?? frame.state(select),
  );
  const unitFunction = frame.state('unit_function');
  const name = frame.state('step');
  return {
    name,
    unit: unitOf(unitFunction),
    formula: `${destination} = ${left}${SIGNS[unitFunction]}${right}`,
    left,
    right,
    destination,
    completesPoint: frame.state('destination') === 'RegQ',
    dummy: name.startsWith('Dummy'),
    starting,
    storing: isHigh(frame, 'store'),
  };
}

export interface RunningInstruction {
  readonly address: number;
  readonly word: number;
  readonly mnemonic: Mnemonic;
  /** False while a point instruction waits for its steps. */
  readonly starting: boolean;
}

export function readInstruction(frame: Frame): RunningInstruction | null {
  if (frame.state('u_controller.state_q') === 'Stopped') return null;
  const opcode = frame.number('u_controller.opcode');
  return {
    address: frame.number('u_controller.pc_q'),
    word: (opcode << 8) | (frame.number('u_controller.instruction') & 0x1f),
    mnemonic: MNEMONICS[opcode],
    starting: isHigh(frame, 'u_controller.executing'),
  };
}

/** Pair i of x times pair j of y. */
export interface Iteration {
  readonly i: number;
  readonly j: number;
}

export function iterationLabel({ i, j }: Iteration): string {
  return `x_{${i}}y_{${j}}`;
}

/** The iteration that enters the pipeline at the coming edge. */
export function readIssued(frame: Frame): Iteration | null {
  if (!isHigh(frame, 'u_multiplier.issue')) return null;
  return { i: frame.number('u_multiplier.i_q'), j: frame.number('u_multiplier.j_q') };
}

/** What each stage's register holds. The last is accumulated at the coming edge. */
export function readPipeline(frame: Frame, { stages, indexBits }: Shape): (Iteration | null)[] {
  const [valid, i, j] = ['valid', 'i', 'j'].map((tag) =>
    frame.number(`u_multiplier.stage_${tag}_q`),
  );
  const indexAt = (indices: number, stage: number): number =>
    (indices >>> (stage * indexBits)) % 2 ** indexBits;
  return Array.from({ length: stages }, (_, stage) =>
    (valid >> stage) & 1 ? { i: indexAt(i, stage), j: indexAt(j, stage) } : null,
  );
}

/** The multiple of p that a modular adder adds in this cycle, because its sum is a digit too long. */
export function readCorrection(frame: Frame, adder: string): '− p' | '+ p' | null {
  const overflow = frame.number(`${adder}.overflow_q`);
  if (overflow === 0) return null;
  return overflow === 2 ? '− p' : '+ p';
}

/** The index of the term that the reduction adds in this cycle. */
export function readTermIndex(frame: Frame): number | null {
  return isHigh(frame, 'u_reduction.take_term') ? frame.number('u_reduction.index_q') : null;
}

export interface DividerMove {
  readonly kind: 'quarter' | 'halve' | 'add' | 'subtract' | 'stop';
  readonly swap: boolean;
}

export function readDividerMove(frame: Frame, { bits }: Shape): DividerMove | null {
  const high = (name: string): boolean => isHigh(frame, `u_divider.${name}`);
  if (!high('busy_q')) return null;
  const { plus, minus } = readDigits(frame, 'u_divider.a_q', bits);
  const swap = high('swap');
  if (plus === minus) return { kind: 'stop', swap };
  if (high('odd')) return { kind: high('subtract') ? 'subtract' : 'add', swap };
  return { kind: high('halve') ? 'halve' : 'quarter', swap };
}

/** The name of the converter's pass, while it works. */
export function readConverterPass(frame: Frame): string | null {
  return isHigh(frame, 'u_converter.converting') ? frame.state('u_converter.pass_q') : null;
}
