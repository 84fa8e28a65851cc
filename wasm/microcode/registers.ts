/** Gives a register to every result that outlives its cycle. */
import { valuesRead } from './dataflow';
import { firstWrite, isChained, readyAt, type Schedule, type Slot } from './machine';

export interface Storage {
  /** The registers of variables. An output that has none is given one like any other value. */
  readonly homes: Readonly<Record<string, number>>;
  /** Registers from this one up are free. */
  readonly firstTemporary: number;
  /** Registers below this number exist anyway, so using them costs nothing. */
  readonly existing?: number;
  /** Variables that are not needed afterwards: their homes are free after their last use. */
  readonly expiring?: readonly string[];
  /** Picks one of the free registers, such as the one that needs least wiring. Default: the first. */
  choose?(slot: Slot, free: readonly number[]): number;
}

export interface Allocation {
  /** By operation id. Undefined for a result that is only chained, and for a test. */
  readonly registerOf: readonly (number | undefined)[];
  /** One more than the highest register. */
  readonly count: number;
}

/** The cycles in which a register holds a value, both ends included. */
interface Life {
  readonly from: number;
  readonly to: number;
}

function overlap(a: Life, b: Life, period: number | undefined): boolean {
  const shifts = period ? [-2 * period, -period, 0, period, 2 * period] : [0];
  return shifts.some((shift) => a.from + shift <= b.to && b.from <= a.to + shift);
}

/** The last cycle in which each stored result (by id) and each variable (by name) is read. */
function lastReads({ slots }: Schedule): Map<number | string, number> {
  const last = new Map<number | string, number>();
  for (const reader of slots) {
    const cycle = reader.start;
    for (const value of valuesRead(reader.operation)) {
      if (value.kind === 'constant') continue;
      if (value.kind === 'result' && isChained(slots[value.id], reader)) continue;
      const key = value.kind === 'result' ? value.id : value.name;
      last.set(key, Math.max(cycle, last.get(key) ?? 0));
    }
  }
  return last;
}

function lifeOf(slot: Slot, lastRead: number | undefined): Life | undefined {
  const from = slot.start + firstWrite(slot.timing) + 1;
  if (slot.operation.output) return { from, to: Infinity };
  const worksInPlace = from < readyAt(slot);
  if (lastRead === undefined && !worksInPlace) return undefined;
  return { from, to: lastRead ?? readyAt(slot) };
}

export function allocate(schedule: Schedule, storage: Storage): Allocation {
  const { homes, firstTemporary, existing = 0, expiring = [] } = storage;
  const last = lastReads(schedule);
  const pool = new Map<number, Life[]>();
  let count = Math.max(firstTemporary, existing);
  for (const name of expiring) pool.set(homes[name], [{ from: 0, to: last.get(name) ?? -1 }]);
  for (let register = firstTemporary; register < count; register++) pool.set(register, []);

  const registerOf: (number | undefined)[] = schedule.slots.map(() => undefined);
  const homeless: { slot: Slot; life: Life }[] = [];
  for (const slot of schedule.slots) {
    const { id, output } = slot.operation;
    const life = lifeOf(slot, last.get(id));
    if (!life) continue;
    if (output && Object.hasOwn(homes, output)) {
      registerOf[id] = homes[output];
      pool.get(homes[output])?.push(life);
    } else {
      homeless.push({ slot, life });
    }
  }

  for (const { slot, life } of homeless.sort((a, b) => a.life.from - b.life.from)) {
    const isFree = (register: number): boolean =>
      !pool.get(register)!.some((other) => overlap(life, other, schedule.period));
    const free = [...pool.keys()].filter(isFree);
    if (free.length === 0) {
      pool.set(count, []);
      free.push(count++);
    }
    const register = storage.choose?.(slot, free) ?? free[0];
    pool.get(register)!.push(life);
    registerOf[slot.operation.id] = register;
  }
  return { registerOf, count };
}
