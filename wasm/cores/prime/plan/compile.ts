/** The steps from listings to schedules, each done only when asked for, and only once. */
import { memoise } from '#base';
import { curveOf } from '#design';
import type { PrimeCurve } from '#math';
import { schedule, type Schedule } from '#microcode';
import type { Sources } from '#sim';
import { lowerRoute, type LoweredRoute } from './listings';
import { machineOf, type Units } from './machine';
import { operationIdsOn, ROUTES, type OperationId } from './routes';
import type { Shape } from './shape';

export interface CompiledRoute {
  readonly lowered: LoweredRoute;
  /** By leg. */
  schedules(): readonly Schedule[];
}

const compilerFor = memoise((op: OperationId, curve: string, listings: Sources) => {
  const lowered = lowerRoute(ROUTES[op], curveOf<PrimeCurve>({ curve }), listings);
  const scheduleFor = memoise((units: Units) =>
    lowered.legs.map(({ dataflow }) => schedule(dataflow, machineOf(units))),
  );
  return { lowered, scheduleFor };
});

export function compile(op: OperationId, shape: Shape, sources: Sources): CompiledRoute {
  const { curve, segments, stages, multipliers } = shape;
  const listings = Object.fromEntries(ROUTES[op].files.map((file) => [file, sources[file]]));
  const { lowered, scheduleFor } = compilerFor(op, curve.name, listings);
  return { lowered, schedules: () => scheduleFor({ segments, stages, multipliers }) };
}

/** Without the few that only steer. */
export function instructionCount(shape: Shape, sources: Sources): number {
  const legs = operationIdsOn(shape.curve).flatMap(
    (op) => compile(op, shape, sources).lowered.legs,
  );
  return legs.reduce((sum, { dataflow }) => sum + dataflow.operations.length, 0);
}
