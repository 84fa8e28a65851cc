import type { Machine, Timing } from './machine';

interface Claim {
  readonly resource: string;
  readonly from: number;
  readonly cycles: number;
}

export interface Placement {
  readonly start: number;
  readonly instance: number;
  readonly portInstances: readonly number[];
}

export function claimsOf({ unit, interval = 1, ports = [] }: Timing): Claim[] {
  return [
    { resource: unit, from: 0, cycles: interval },
    ...ports.map(({ resource, at, cycles = 1 }) => ({ resource, from: at, cycles })),
  ];
}

/** Which unit is taken when. With a period, every claim repeats at that distance. */
export class Reservations {
  private readonly taken: Record<string, Claim[][]> = {};

  constructor(
    machine: Machine,
    private readonly period?: number,
  ) {
    for (const [resource, count] of Object.entries(machine.resources)) {
      this.taken[resource] = Array.from({ length: count }, () => []);
    }
  }

  /** Takes the first start from `earliest` to `latest` at which all claims are free. */
  place(claims: readonly Claim[], earliest: number, latest = Infinity): Placement | null {
    for (let start = earliest; start <= latest;) {
      const instances: number[] = [];
      let wait = 0;
      for (const { resource, from, cycles } of claims) {
        const claim = { resource, from: start + from, cycles };
        const waits = this.taken[resource].map((others) => this.wait(claim, others));
        wait = Math.min(...waits);
        if (wait > 0) break;
        instances.push(waits.indexOf(0));
        this.taken[resource][waits.indexOf(0)].push(claim);
      }
      if (wait === 0) return { start, instance: instances[0], portInstances: instances.slice(1) };
      this.drop(claims, instances);
      if (this.isHopeless(claims)) throw new Error('An operation needs more units than exist.');
      start += wait;
    }
    return null;
  }

  /** Undoes the latest placement. */
  release(claims: readonly Claim[], { instance, portInstances }: Placement): void {
    this.drop(claims, [instance, ...portInstances]);
  }

  private drop(claims: readonly Claim[], instances: readonly number[]): void {
    instances.forEach((instance, index) => this.taken[claims[index].resource][instance].pop());
  }

  private isHopeless(claims: readonly Claim[]): boolean {
    return claims.some(({ resource, from }) => {
      const rivals = claims.filter((other) => other.resource === resource && other.from === from);
      return rivals.length > this.taken[resource].length;
    });
  }

  /** How far the claim must move to pass the first of the others that is in its way. */
  private wait(claim: Claim, others: readonly Claim[]): number {
    const { period } = this;
    for (const other of others) {
      let lead = claim.from - other.from;
      if (period) {
        lead = ((lead % period) + period) % period;
        if (lead >= other.cycles) lead -= period;
      }
      if (lead < other.cycles && lead > -claim.cycles) return other.cycles - lead;
    }
    return 0;
  }
}
