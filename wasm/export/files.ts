/** A configured core as files that need nothing of Curvescope. */
import { InputError } from '#base';
import {
  isByHand,
  LICENCE,
  sourceText,
  toolPaths,
  type Core,
  type DesignSynthesis,
  type Parameters,
} from '#design';
import { ROLES } from '#design/own';
import { Model, Recorder, type Sources } from '#sim';
import { datasheet } from './datasheet';
import { HANDSHAKE_PROTOCOL, handshakePorts } from './handshake';
import { makefile } from './makefile';
import { recordVectors } from './vectors';
import { RTL_FOLDER, wrap } from './wrapped';

export interface ExportRequest {
  readonly core: Core;
  readonly parameters: Parameters;
  readonly sources: Sources;
  readonly model: Uint8Array;
  readonly synthesised: DesignSynthesis | null;
  /** The start of every module's name. The core's id, unless given. */
  readonly name?: string;
}

/** The text of each file, by its path. */
export async function exportFiles(request: ExportRequest): Promise<Record<string, string>> {
  const { core, parameters, sources } = request;
  const design = core.design(parameters, sources);
  const { handshake } = design;
  if (isByHand(design.operations[0]))
    throw new InputError(
      'An export needs "does" in core.yaml: its adapter and its test vectors follow from that.',
    );
  const hardware = design.hardware();
  const model = await Model.load(request.model);
  const { manifest } = model;
  const adapted = handshake && handshakePorts(handshake, manifest.ports);
  const { rtl, compiled, map, modules, renamer } = wrap({ ...request, design, manifest });
  const top = manifest.modules[manifest.top];
  const topLines = compiled[RTL_FOLDER + top.file].split('\n');
  const meaningOf = (port: string): string =>
    adapted
      ? ROLES[adapted.find(({ name }) => name === port)!.role!]
      : (/\/\/\s*(.*)/.exec(topLines[top.variables[port].line - 1])?.[1] ?? '');
  const cycleLimit = handshake ? design.operations[0].cycleLimit : Infinity;
  const fresh = (): Recorder => new Recorder(model.restart(), hardware.strobes, { cycleLimit });
  const protocol = handshake
    ? HANDSHAKE_PROTOCOL
    : design.protocol?.(fresh()).map((step) => renamer.prose(step));

  return {
    ...rtl,
    [LICENCE]: sourceText(sources, LICENCE),
    'testbench.sv': sourceText(sources, 'export/testbench.sv'),
    'vectors.txt': await recordVectors(design, fresh, map),
    Makefile: makefile({ rtl: toolPaths(rtl), axiTop: modules.axi }),
    'DATASHEET.md': datasheet({ ...request, design, map, modules, protocol, meaningOf }),
  };
}
