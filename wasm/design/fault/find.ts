import { MissingNameError } from '#sim';
import type { Fault } from './fault';
import { firstWrongOperation } from './wrong-operation';
import { wrongResult, type WrongRun } from './wrong-result';

const POINT_OPERATIONS = ['kp', 'verify', 'x25519'];

export async function findFault(wrong: WrongRun): Promise<Fault> {
  const { configuration, run } = wrong;
  const { design, operation, inputs } = configuration;
  try {
    if (design.audit && POINT_OPERATIONS.includes(operation.id))
      return firstWrongOperation(configuration, run, await design.audit(run, inputs, operation.id));
  } catch (error) {
    // An edit may have renamed what the audit reads.
    if (!(error instanceof MissingNameError)) throw error;
  }
  return wrongResult(wrong);
}
