/** Joins the slots of single cycles into operations, and finds what depends on what. */
import type { Lane, Schedule, Slot, SourceLine } from '#design';
import type { Frame } from '#sim';

/** An operation's time in one lane: cycles `start` to `end - 1`. */
export interface Stay {
  readonly lane: Lane;
  readonly start: number;
  end: number;
}

export interface Operation {
  readonly label: string;
  /** One for each pipeline stage that it passes. */
  readonly stays: Stay[];
  /** Each name with the cycle in which it is first read. */
  readonly consumes: Map<string, number>;
  readonly produces: Set<string>;
  readonly lines: readonly SourceLine[];
}

export interface Dependency {
  readonly name: string;
  readonly producer: Operation;
  readonly consumer: Operation;
}

export function firstStay({ stays }: Operation): Stay {
  return stays[0];
}

/** Names an operation by where a window shows it. A loop looks the same in the next window. */
export function placeIn(windowStart: number, operation: Operation): string {
  const { lane, start } = firstStay(operation);
  return `${lane.id}@${start - windowStart}`;
}

export function lastStay({ stays }: Operation): Stay {
  return stays[stays.length - 1];
}

/** `frames` are consecutive. Operations come in the order in which they start. */
export function operationsOf(schedule: Schedule, frames: readonly Frame[]): Operation[] {
  const laneIndices = new Map(schedule.lanes.map(({ id }, index) => [id, index]));
  const operations: Operation[] = [];
  let before = new Map<Lane, Operation>();

  function indexOf(slot: Slot): number {
    const index = laneIndices.get(slot.lane);
    if (index === undefined) throw new Error(`The schedule has no lane "${slot.lane}".`);
    return index;
  }

  function place(slot: Slot, lane: Lane, above: Lane | undefined, cycle: number): Operation {
    const held = before.get(lane);
    if (slot.continues && held && lastStay(held).lane === lane) {
      lastStay(held).end = cycle + 1;
      return held;
    }
    const stay = { lane, start: cycle, end: cycle + 1 };
    const inStageAbove = above && lane.group && above.group === lane.group && before.get(above);
    if (inStageAbove && inStageAbove.label === slot.label && lastStay(inStageAbove).end === cycle) {
      inStageAbove.stays.push(stay);
      return inStageAbove;
    }
    const operation: Operation = {
      label: slot.label,
      stays: [stay],
      consumes: new Map(),
      produces: new Set(),
      lines: slot.source ? [slot.source] : [],
    };
    operations.push(operation);
    return operation;
  }

  for (const frame of frames) {
    const slots = schedule.slots(frame);
    const now = new Map<Lane, Operation>();
    for (const slot of slots.toSorted((a, b) => indexOf(a) - indexOf(b))) {
      const index = indexOf(slot);
      const lane = schedule.lanes[index];
      const operation = place(slot, lane, schedule.lanes[index - 1], frame.cycle);
      for (const name of slot.produces ?? []) operation.produces.add(name);
      for (const name of slot.consumes ?? []) {
        if (!operation.consumes.has(name)) operation.consumes.set(name, frame.cycle);
      }
      now.set(lane, operation);
    }
    before = now;
  }
  return operations;
}

export function dependenciesOf(operations: readonly Operation[]): Dependency[] {
  const producers = new Map<string, Operation[]>();
  for (const operation of operations.toSorted((a, b) => lastStay(a).end - lastStay(b).end)) {
    for (const name of operation.produces) {
      if (!producers.get(name)?.push(operation)) producers.set(name, [operation]);
    }
  }
  return operations.flatMap((consumer) =>
    [...consumer.consumes].flatMap(([name, cycle]) => {
      const producer = producers.get(name)?.findLast((other) => lastStay(other).end <= cycle);
      return producer ? [{ name, producer, consumer }] : [];
    }),
  );
}

/** For each lane, the share of the frames in which it works. */
export function utilisationOf(schedule: Schedule, frames: readonly Frame[]): Map<string, number> {
  const busy = new Map(schedule.lanes.map(({ id }) => [id, 0]));
  for (const frame of frames) {
    for (const lane of new Set(schedule.slots(frame).map((slot) => slot.lane))) {
      busy.set(lane, (busy.get(lane) ?? 0) + 1);
    }
  }
  return new Map([...busy].map(([lane, cycles]) => [lane, cycles / Math.max(1, frames.length)]));
}

/** The length of stay that half of all busy time is spent in, or in shorter ones. */
export function typicalStay(operations: readonly Operation[]): number {
  const lengths = operations.flatMap(({ stays }) => stays.map(({ start, end }) => end - start));
  let half = lengths.reduce((sum, length) => sum + length, 0) / 2;
  return lengths.sort((a, b) => a - b).find((length) => (half -= length) <= 0) ?? 1;
}
