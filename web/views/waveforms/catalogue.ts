/** What the model, its manifest and the core's instruments say about each signal. */
import { memoise, perObject } from '#base';
import type { UnitKind } from '#design';
import { fieldsOf, isRegister, stateNamesOf } from '#sim';
import type { ViewProps } from '#state';
import { fieldsFormat, formatsFor, type Format } from './formats';

export interface SignalFacts {
  readonly name: string;
  readonly width: number;
  readonly unit: UnitKind;
  readonly formats: readonly Format[];
}

export interface Catalogue {
  /** Undefined for a name that the model lacks. */
  facts(name: string): SignalFacts | undefined;
}

type RunProps = Pick<ViewProps, 'instruments' | 'run'>;

const MAX_CONTROL_BITS = 4;

function makeCatalogue({ instruments, run }: RunProps): Catalogue {
  const { manifest } = run;
  const widths = new Map(run.signals.map(({ name, width }) => [name, width]));

  function unitOf(name: string, width: number): UnitKind {
    const block = instruments.datapath.blocks.find(({ signals }) => signals.includes(name));
    if (block) return block.kind;
    if (manifest.ports.some((port) => port.name === name)) return 'bus';
    return width > MAX_CONTROL_BITS && isRegister(manifest, name) ? 'storage' : 'control';
  }

  function facts(name: string): SignalFacts | undefined {
    const width = widths.get(name);
    if (width === undefined) return undefined;
    const fields = fieldsOf(manifest, name);
    const own = [
      ...(instruments.formats?.filter((format) => format.appliesTo(name, width)) ?? []),
      ...(fields ? [fieldsFormat(fields, manifest)] : []),
    ];
    const formats = formatsFor(width, { own, states: stateNamesOf(manifest, name) });
    return { name, width, unit: unitOf(name, width), formats };
  }
  return { facts: memoise(facts, ([name]) => name) };
}

const catalogues = perObject((run: RunProps['run']) =>
  perObject((instruments: RunProps['instruments']) => makeCatalogue({ instruments, run })),
);

/** The same object for as long as the run is shown. */
export function catalogueOf({ instruments, run }: RunProps): Catalogue {
  return catalogues(run)(instruments);
}
