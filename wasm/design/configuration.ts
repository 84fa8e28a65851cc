/** From the settings of a link or a command line to a checked design, operation and inputs. */
import { InputError, quote } from '#base';
import type { Sources } from '#sim';
import type { Core, Design } from './descriptor';
import { inputSettings, inputWarnings, resolveInputs } from './inputs';
import type { Instruments } from './instruments';
import type { Inputs, Operation } from './operation';
import { resolveParameters, type Parameters, type Settings } from './parameters';

export interface Configuration {
  readonly core: Core;
  readonly parameters: Parameters;
  readonly design: Design;
  readonly sources: Sources;
  readonly operation: Operation;
  readonly inputs: Inputs;
  /** About a design or inputs that run, but may not be what the person meant. */
  readonly warnings: readonly string[];
}

export function findOperation({ operations }: Design, id: string | number | undefined): Operation {
  if (id === undefined) return operations[0];
  const operation = operations.find((each) => each.id === String(id).toLowerCase());
  if (operation) return operation;
  const known = operations.map((each) => each.id).join(', ');
  throw new InputError(
    `This design has no operation ${quote(String(id))}. Choose from ${known}.`,
    'op',
  );
}

/** Throws an `InputError`. Settings that the core or the operation does not take are ignored. */
export function configure(core: Core, settings: Settings, sources: Sources): Configuration {
  const parameters = resolveParameters(core.parameters, settings);
  const design = core.design(parameters, sources);
  const operation = findOperation(design, settings.op);
  const inputs = resolveInputs(operation.inputs, settings);
  let warnings: string[] | undefined;
  return {
    core,
    parameters,
    design,
    sources,
    operation,
    inputs,
    // The subgroup test is a whole scalar multiplication, which most callers do not need.
    get warnings() {
      return (warnings ??= [...(design.notices ?? []), ...inputWarnings(operation.inputs, inputs)]);
    },
  };
}

/** Every parameter and input, so that a later change of defaults cannot alter a link. */
export function settingsOf({ parameters, operation, inputs }: Configuration): Settings {
  return { ...parameters, op: operation.id, ...inputSettings(operation.inputs, inputs) };
}

export function ownInstruments({ design, operation, inputs }: Configuration): Partial<Instruments> {
  return design.instruments?.(operation.id, inputs) ?? {};
}
