/** Finds out how a multiplier is timed, so that a core's microcode can be scheduled around it. */
import { SeededRandom, type Field } from '#math';
import { Model, Recorder, RunStopped } from '#sim';
import { edgeValues } from '../check/samples';
import { resolveInputs } from '../inputs';
import type { Inputs } from '../operation';
import type { Handshake, MultiplierTiming } from './description';
import { awaitResult, operandPins, switched } from './driver';
import { cycleLimitOf } from './module-core';

const RANDOM_PAIRS = 12;
const STREAM_LENGTH = 4;
/** The cycles that a multiplier may need after one product before it takes the next. */
const LONGEST_REST = 4;

interface Subject {
  readonly model: Model;
  readonly handshake: Handshake;
  readonly field: Field;
}

const operands = (a: bigint, b: bigint): Inputs => ({ ...resolveInputs([], {}), a, b });
const shown = ({ a, b }: Inputs): string => `--a ${a.toString(16)} --b ${b.toString(16)}`;

function fresh({ model, field }: Subject): Recorder {
  return new Recorder(model.restart(), [], {
    cycleLimit: STREAM_LENGTH * cycleLimitOf('mul', field)!,
  });
}

/** The edges that every product takes, or why there is no such number. */
async function edgesOf(subject: Subject): Promise<number | string> {
  const { handshake, field } = subject;
  const random = new SeededRandom(1);
  const edgy = edgeValues(field);
  const samples = [
    ...Array.from({ length: RANDOM_PAIRS }, () =>
      operands(random.bits(field.bits), random.bits(field.bits)),
    ),
    ...edgy.flatMap((a) => edgy.map((b) => operands(a, b))),
  ];
  let first: number | undefined;
  for (const inputs of samples) {
    const { edges, result } = await awaitResult(fresh(subject), handshake, inputs);
    if (!('value' in result) || result.value !== field.mul(inputs.a, inputs.b))
      return `its product is wrong for ${shown(inputs)}`;
    if (edges !== (first ??= edges))
      return `its timing depends on the data, and a schedule needs the same for every product: it takes ${edges} cycles for ${shown(inputs)}, and ${first} for other operands`;
  }
  return first!;
}

interface Stream {
  readonly spacing: number;
  readonly readAfter: number;
  readonly holds: boolean;
}

/** Whether products come out right when they are started this often. */
function sustains(
  { handshake, field }: Subject,
  pins: Recorder,
  { spacing, readAfter, holds }: Stream,
): boolean {
  const { ports } = handshake;
  const random = new SeededRandom(spacing);
  const draw = (): Inputs => operands(random.bits(field.bits), random.bits(field.bits));
  const products = Array.from({ length: STREAM_LENGTH }, draw);
  for (let cycle = 0; cycle <= spacing * (STREAM_LENGTH - 1) + readAfter; cycle++) {
    const starting = products[cycle / spacing];
    const applied = starting ?? (holds ? undefined : draw());
    pins.set({
      ...(applied && operandPins(pins, handshake, applied)),
      ...switched(ports.start, Boolean(starting)),
    });
    const due = products[(cycle - readAfter) / spacing];
    if (due && pins.read(ports.result!) !== field.mul(due.a, due.b)) return false;
    pins.step();
  }
  return true;
}

function timingFor(subject: Subject, edges: number, holds: boolean): MultiplierTiming | null {
  const works = (spacing: number, readAfter = edges): boolean => {
    try {
      return sustains(subject, fresh(subject), { spacing, readAfter, holds });
    } catch (error) {
      // Its own assertion may object to a start that comes too soon.
      if (error instanceof RunStopped) return false;
      throw error;
    }
  };
  const longest = edges + 1 + LONGEST_REST;
  let interval = longest + 1;
  while (interval > 1 && works(interval - 1)) interval--;
  // A core takes the product no sooner than in the last cycle before it may start the next.
  const isUsable = interval <= longest && (interval <= edges + 1 || works(interval, interval - 1));
  return isUsable ? { edges, interval, holds } : null;
}

/** Its timing, or why no core can use it. */
export async function measureMultiplier(
  bytes: Uint8Array,
  handshake: Handshake,
  field: Field,
): Promise<MultiplierTiming | string> {
  if (handshake.ports.enable)
    return 'it needs its enable held, and a core gives a start of one cycle';
  if (handshake.oneshot) return 'it needs a reset before each product';
  const subject = { model: await Model.load(bytes), handshake, field };
  const edges = await edgesOf(subject).catch((error: unknown) => {
    if (error instanceof RunStopped)
      return `it gives no product. ${error.message.replace(/\.$/, '')}`;
    throw error;
  });
  if (typeof edges === 'string') return edges;
  return (
    timingFor(subject, edges, false) ??
    timingFor(subject, edges, true) ??
    `one product is right, but not the next if it starts within ${LONGEST_REST} cycles of that`
  );
}
