/** What the model, the RTL text and the core's instruments say about each signal. */
import { useMemo } from 'react';
import { compiledFiles } from '../../../wasm/design/compiled-files';
import type { UnitKind } from '../../../wasm/design/instruments';
import { RtlIndex } from '../../../wasm/sim/rtl-index';
import { isRegister } from '../../../wasm/sim/signals';
import type { Sources } from '../../../wasm/sim/types';
import type { ViewProps } from '../../state/view';
import { formatsFor, type Format } from './formats';

export interface SignalFacts {
  readonly name: string;
  readonly width: number;
  readonly unit: UnitKind;
  readonly formats: readonly Format[];
}

export interface Catalogue {
  /** The text that was compiled, by path. */
  readonly files: Sources;
  readonly index: RtlIndex;
  readonly topFile: string | undefined;
  /** Undefined for a name that the model lacks. */
  facts(name: string): SignalFacts | undefined;
}

type RunProps = Pick<ViewProps, 'configuration' | 'instruments' | 'sources' | 'run'>;

const MAX_CONTROL_BITS = 4;

function makeCatalogue({ configuration, instruments, sources, run }: RunProps): Catalogue {
  const hardware = configuration.design.hardware();
  const files = compiledFiles(hardware, sources);
  const index = new RtlIndex(files, hardware.top);
  const widths = new Map(run.signals.map(({ name, width }) => [name, width]));
  const known = new Map<string, SignalFacts>();

  function unitOf(name: string, width: number): UnitKind {
    const block = instruments.datapath.blocks.find(({ signals }) => signals.includes(name));
    if (block) return block.kind;
    if (/^\w+_[io]$/.test(name)) return 'bus';
    return width > MAX_CONTROL_BITS && isRegister(name) ? 'storage' : 'control';
  }

  function facts(name: string): SignalFacts | undefined {
    const width = widths.get(name);
    if (width !== undefined && !known.has(name)) {
      const own = instruments.formats?.filter((format) => format.appliesTo(name, width));
      const formats = formatsFor(width, { own, states: index.stateNames(name) });
      known.set(name, { name, width, unit: unitOf(name, width), formats });
    }
    return known.get(name);
  }
  return { files, index, topFile: index.modules.get(hardware.top)?.file, facts };
}

export function useCatalogue({ configuration, instruments, sources, run }: RunProps): Catalogue {
  return useMemo(
    () => makeCatalogue({ configuration, instruments, sources, run }),
    [configuration, instruments, sources, run],
  );
}
