/** All that an export puts around a core, worked out once for its RTL, its driver and its datasheet. */
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { InputError } from '#base';
import { curveOf, designKey, secretOperation, type Parameters, type Safeguards } from '#design';
import { mask } from '#math';
import { wordCount } from '#sim';
import { handshakeSafeguards } from './handshake';
import { checkCyclesOf } from './point-check';
import {
  GUARD_PORTS,
  portNamed,
  withGuardPorts,
  type GuardPort,
  type RegisterMap,
} from './register-map';
import { planWipe, type Bench, type Wipe } from './wipe';
import type { Interior, WrapRequest } from './wrapped';
import type { Completion } from './wrappers';

export interface Guarding extends Completion {
  /** The core's ports, and those that are added. */
  readonly map: RegisterMap;
  /** For a core that does k·P. */
  readonly safeguards?: Safeguards;
  readonly wipe: Wipe;
  /** For one point. */
  readonly checkCycles: number;
}

type Request = WrapRequest & { readonly parameters: Parameters };

async function safeguardsOf(
  { design, parameters }: Request,
  map: RegisterMap,
): Promise<Safeguards | undefined> {
  if (!secretOperation(design.operations)) return undefined;
  if (design.handshake) return handshakeSafeguards(curveOf(parameters), map);
  if (design.safeguards) return design.safeguards();
  throw new InputError(
    'Nothing is exported: a core that does k·P needs "safeguards" in its design.',
  );
}

/** Eight letters of the core's id; the kind of field and its size; and a hash of all parameters. */
function identityOf({ core, design, parameters }: Request): number[] {
  const wordsOf = (bytes: Uint8Array): number[] =>
    [0, 4].map((start) => new DataView(bytes.buffer).getUint32(start, true));
  const [input] = design.operations[0].inputs;
  const field = 'curve' in input ? input.curve.field : 'field' in input ? input.field : undefined;
  const kind = field ? { binary: 1, prime: 2 }[field.kind] : 0;
  const bits = field?.bits ?? ('bits' in input ? input.bits : 0);
  const [hash] = wordsOf(sha256(utf8ToBytes(`${core.id} ${designKey(parameters)}`)));
  return [...wordsOf(utf8ToBytes(core.id.padEnd(8, '\0'))), (kind << 16) | bits, hash];
}

export async function guardingOf(
  request: Request,
  interior: Interior,
  bench: Bench,
): Promise<Guarding> {
  const safeguards = await safeguardsOf(request, interior.map);
  const taken = interior.map.ports.find(
    ({ name }) => name in GUARD_PORTS || name === 'irq_o' || name === 'wiping_o',
  );
  if (taken)
    throw new InputError(
      `Nothing is exported: rename the port ${taken.name}, as an export adds one of that name.`,
    );
  const isNeeded = { error_o: safeguards, write_constant_i: safeguards?.spareConstant };
  const added = (Object.keys(GUARD_PORTS) as GuardPort[]).filter(
    (name) => !(name in isNeeded) || isNeeded[name as keyof typeof isNeeded],
  );
  const map = withGuardPorts(interior.map, added);
  const secretWords = (safeguards?.secretPorts ?? [])
    .map((name) => portNamed(map, name))
    .reduce(
      (bits, { width, lowBit }) => bits | (mask(wordCount(width)) << BigInt(lowBit / 32)),
      0n,
    );
  return {
    map,
    safeguards,
    secretWords,
    identity: identityOf(request),
    wipe: await planWipe(bench, request.design, interior.map, safeguards),
    checkCycles: safeguards ? checkCyclesOf(safeguards) : 0,
  };
}
