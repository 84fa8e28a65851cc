/** Proves a design's binary-field arithmetic from its gates. docs/proofs.md explains the method. */
import {
  writePins,
  type Compilation,
  type Contract,
  type CounterExample,
  type Design,
  type Proof,
  type ProofVerdict,
  type UnitProof,
} from '#design';
import { toHex } from '#math';
import { constantOf, USUAL_CLOCKING, type Manifest } from '#sim';
import type { Pause } from './algebra';
import type { Blif } from './blif';
import { decide, type Failure, type Unit } from './decide';
import { flatten } from './netlist';
import { ownContract } from './own-contract';
import { unitFolder } from './replay';
import { Undecided } from './undecided';
import { findUnits, type FoundUnit, type GateLevel } from './units';

export interface ProofRequest {
  readonly design: Design;
  readonly compilation: Compilation;
  readonly manifest: Manifest;
  /** The release that makes the gates. */
  readonly yosys: string;
  gates(): Promise<GateLevel>;
  readonly signal?: AbortSignal;
  readonly onProgress?: (step: string) => void;
}

const SLICE_MS = 50;
const NOTHING_TO_PROVE =
  'This design has no unit that the method applies to. It proves products, squares and sums in a binary field.';
const OF_A_CORE = [
  'The logic around these units: control, storage, adders and the formulas of the listings',
];
const OF_A_MODULE = ['Any operation after the first, and operands that change while it works'];
const OF_ALL = ['The mapping of these gates to an FPGA, and their timing'];

function pauser(signal?: AbortSignal): Pause {
  let start = performance.now();
  async function breathe(): Promise<void> {
    await new Promise((resume) => setTimeout(resume));
    signal?.throwIfAborted();
    start = performance.now();
  }
  return () => (performance.now() - start > SLICE_MS ? breathe() : undefined);
}

async function contractsOf({ design, manifest }: ProofRequest): Promise<readonly Contract[]> {
  if (design.contracts) return design.contracts({ constant: (name) => constantOf(manifest, name) });
  const own = design.handshake && ownContract(design.handshake, design.operations[0], manifest);
  return own ? [own] : [];
}

function counterExampleOf(
  failure: Failure,
  bits: readonly number[],
  found: FoundUnit,
  unit: Unit,
  request: ProofRequest,
): CounterExample {
  const { pins, cycle } = failure;
  const hex = (value: bigint): string => toHex(value, bits[0]);
  const operands = { a: hex(failure.a), ...(bits.length > 1 && { b: hex(failure.b) }) };
  const replay = request.design.contracts
    ? {
        files: unitFolder(
          found.contract.module,
          found.literals,
          unit.netlist,
          unit.clocking,
          request.compilation,
        ),
        settings: { pins: writePins(pins), cycles: cycle + 1 },
      }
    : { settings: operands };
  return {
    b: null,
    ...operands,
    expected: hex(failure.expected),
    actual: hex(failure.actual),
    replay: { ...replay, cycle },
  };
}

async function proveUnit(
  found: FoundUnit,
  blif: Blif,
  request: ProofRequest,
  pause: Pause,
): Promise<UnitProof> {
  const {
    contract: { module, operandPorts },
    instances,
  } = found;
  const { statement, trials } = found.contract.claim(found.numbers);
  const subject = { module, instances, statement };
  const clocking = module === request.manifest.top ? request.manifest.clocking : USUAL_CLOCKING;
  request.onProgress?.(`Proving ${module}`);
  try {
    const unit = { netlist: flatten(blif, found.name, clocking.clock), clocking, operandPorts };
    for (const trial of trials) {
      const failure = await decide(unit, trial, pause);
      if (!failure) continue;
      const counterExample = counterExampleOf(failure, trial.meaning.bits, found, unit, request);
      return { ...subject, verdict: 'counter-example', counterExample };
    }
    return { ...subject, verdict: 'proved' };
  } catch (error) {
    if (!(error instanceof Undecided)) throw error;
    return { ...subject, verdict: 'cannot decide', reason: error.message };
  }
}

export async function prove(request: ProofRequest): Promise<Proof> {
  const method = `Exact algebra over GF(2), on the gates that Yosys ${request.yosys} synthesises`;
  const contracts = await contractsOf(request);
  if (contracts.length === 0)
    return {
      proved: false,
      verdict: 'cannot decide',
      method,
      reason: NOTHING_TO_PROVE,
      units: [],
      notProved: [],
    };

  const { blif, units: found } = findUnits(await request.gates(), request.manifest.top, contracts);
  const pause = pauser(request.signal);
  const units: UnitProof[] = [];
  for (const contract of contracts) {
    const own = found.filter((unit) => unit.contract === contract);
    for (const unit of own) units.push(await proveUnit(unit, blif, request, pause));
    if (own.length > 0 || contract.isOptional) continue;
    const reason = 'The design has no instance of it.';
    units.push({
      module: contract.module,
      instances: 0,
      statement: '',
      verdict: 'cannot decide',
      reason,
    });
  }
  const worst = (['counter-example', 'cannot decide'] as const).find((verdict) =>
    units.some((unit) => unit.verdict === verdict),
  );
  const verdict: ProofVerdict = worst ?? 'proved';
  const notProved = [...(request.design.contracts ? OF_A_CORE : OF_A_MODULE), ...OF_ALL];
  return { proved: verdict === 'proved', verdict, method, units, notProved };
}
