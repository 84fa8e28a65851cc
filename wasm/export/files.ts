/** A configured core as files that need nothing of Curvescope. */
import { InputError } from '#base';
import {
  compiledFiles,
  dataFiles,
  generatedFiles,
  isByHand,
  LICENCE,
  namedPaths,
  Renamer,
  sourceText,
  toolPaths,
  withOverlay,
  type Core,
  type DesignSynthesis,
  type Parameters,
} from '#design';
import { ROLES } from '#design/own';
import { Model, Recorder, type Port, type Sources } from '#sim';
import { datasheet } from './datasheet';
import { HANDSHAKE_PROTOCOL, handshakeModule, handshakePorts } from './handshake';
import { makefile } from './makefile';
import { mapRegisters } from './register-map';
import { recordVectors } from './vectors';
import { axiModule, configuredModule } from './wrappers';

export interface ExportRequest {
  readonly core: Core;
  readonly parameters: Parameters;
  readonly sources: Sources;
  readonly model: Uint8Array;
  readonly synthesised: DesignSynthesis | null;
  /** The start of every module's name. The core's id, unless given. */
  readonly name?: string;
}

const RTL_FOLDER = 'rtl/';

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
  const map = adapted
    ? mapRegisters(adapted, ['start_i'])
    : mapRegisters(manifest.ports, hardware.strobes ?? []);
  const stem = core.id.replaceAll('-', '_').replace(/^(?=\d)/, 'core_');
  const [configured, adapter, axi] = ['configured', 'handshake', 'axi'].map(
    (part) => `${stem}_${part}`,
  );

  const paths = hardware.files ?? [...new Set([...(hardware.added ?? []), ...manifest.files])];
  const compiled = compiledFiles(
    paths,
    generatedFiles(hardware),
    withOverlay(sources, hardware),
    RTL_FOLDER,
  );
  // In the order of the register map, on which an instance without port names relies.
  const place = ({ name }: Port): number => map.ports.findIndex((port) => port.name === name);
  const wrappers = {
    [configured]: configuredModule(
      configured,
      core.title,
      hardware,
      adapted ? manifest.ports : manifest.ports.toSorted((a, b) => place(a) - place(b)),
    ),
    ...(handshake && {
      [adapter]: handshakeModule(adapter, configured, handshake, manifest.ports),
    }),
    axi_lite_registers: sourceText(sources, 'export/axi_lite_registers.sv'),
    [axi]: axiModule(axi, handshake ? adapter : configured, map),
  };
  const units = [...manifest.packages, ...Object.keys({ ...manifest.modules, ...wrappers })];
  const renamer = new Renamer(units, stem, request.name ?? stem);
  const wrapperFiles = Object.entries(wrappers).map(([name, text]) => [
    `${RTL_FOLDER}${name}.sv`,
    text,
  ]);
  const rtl = renamer.files(
    { ...compiled, ...Object.fromEntries(wrapperFiles) },
    namedPaths(compiled),
    dataFiles(compiled),
  );
  const modules = {
    configured: renamer.name(configured),
    axi: renamer.name(axi),
    adapter: handshake && renamer.name(adapter),
  };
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
