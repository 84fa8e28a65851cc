import type { CostBlock, CostModel } from '#design';
import { cascadeDelay, lutCount, lutDelay, REGISTER_NS, squarerCost } from '#lib';
import { indexBits } from '#microcode';
import type { Unit } from './plan';

const STATE_BITS = 4;

function squarers(luts: CostBlock['logic'], modules: string[]): CostBlock {
  return { id: 'squarers', label: 'Squarers', kind: 'squarer', modules, logic: luts, flipFlops: 0 };
}

function inverterModel({ field, multiplier, cascade }: Unit): CostModel {
  const { bits } = field;
  const counters = indexBits(bits) + indexBits(indexBits(bits)) + indexBits(multiplier.latency + 1);
  const selection = { selection: lutDelay(5) };
  return {
    blocks: [
      multiplier.block(),
      squarers({ cascade: cascade * squarerCost(field).luts, taps: bits * lutCount(2 * cascade) }, [
        'square_cascade',
      ]),
      {
        id: 'registers',
        label: 'Registers and control',
        kind: 'storage',
        modules: [],
        logic: { selection: 2 * bits, control: 3 * counters },
        flipFlops: 2 * bits + counters + STATE_BITS,
      },
    ],
    paths: {
      ...multiplier.paths({}, selection),
      cascade: {
        register: REGISTER_NS,
        cascade: cascadeDelay(field, cascade),
        taps: lutDelay(2 * cascade),
        ...selection,
      },
      control: { register: REGISTER_NS, control: 3 * lutDelay(6) },
    },
    memoryBits: 0,
    multiplier: multiplier.gates,
  };
}

export function costModelOf(unit: Unit): CostModel {
  const { field, multiplier, handshake } = unit;
  if (handshake.does === 'inv') return inverterModel(unit);
  if (handshake.does === 'mul') {
    const blocks = [{ ...multiplier.block(), modules: [] }];
    return { blocks, paths: multiplier.paths({}, {}), memoryBits: 0, multiplier: multiplier.gates };
  }
  const { luts, delayNs } = squarerCost(field);
  return {
    blocks: [{ ...squarers({ squarer: luts }, []), label: 'Squarer' }],
    paths: { squarer: { squarer: delayNs } },
    memoryBits: 0,
    multiplier: null,
  };
}
