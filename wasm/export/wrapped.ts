/** A configured core behind its bus wrapper: what an export holds, and what is placed and routed. */
import {
  compiledFiles,
  dataFiles,
  generatedFiles,
  namedPaths,
  Renamer,
  sourceText,
  withOverlay,
  type Core,
  type Design,
} from '#design';
import { USUAL_CLOCKING, type Manifest, type Port, type Sources } from '#sim';
import { handshakeModule, handshakePorts } from './handshake';
import { mapRegisters, type RegisterMap } from './register-map';
import { axiModule, configuredModule } from './wrappers';

export const RTL_FOLDER = 'rtl/';
export const REGISTER_BLOCK = 'export/axi_lite_registers.sv';

export interface Wrapped {
  /** By path. */
  readonly rtl: Sources;
  /** The core's own files, before their modules got a prefix. */
  readonly compiled: Sources;
  readonly map: RegisterMap;
  readonly modules: {
    readonly configured: string;
    readonly axi: string;
    readonly adapter?: string;
  };
  readonly renamer: Renamer;
  /** The core's top module within the wrapper, with a final dot. */
  readonly instance: string;
}

export interface WrapRequest {
  readonly core: Core;
  readonly design: Design;
  readonly sources: Sources;
  readonly manifest: Manifest;
  /** The start of every module's name. The core's id, unless given. */
  readonly name?: string;
}

export function wrap({ core, design, sources, manifest, name }: WrapRequest): Wrapped {
  const { handshake } = design;
  const hardware = design.hardware();
  const clocking = handshake ? USUAL_CLOCKING : manifest.clocking;
  const map = handshake
    ? mapRegisters(handshakePorts(handshake, manifest.ports), ['start_i'], clocking)
    : mapRegisters(manifest.ports, hardware.strobes ?? [], clocking);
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
      handshake ? manifest.ports : manifest.ports.toSorted((a, b) => place(a) - place(b)),
    ),
    ...(handshake && {
      [adapter]: handshakeModule(adapter, configured, handshake, manifest.ports),
    }),
    axi_lite_registers: sourceText(sources, REGISTER_BLOCK),
    [axi]: axiModule(axi, handshake ? adapter : configured, map, clocking),
  };
  const units = [...manifest.packages, ...Object.keys({ ...manifest.modules, ...wrappers })];
  const renamer = new Renamer(units, stem, name ?? stem);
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
  return { rtl, compiled, map, modules, renamer, instance: 'u_core.'.repeat(handshake ? 3 : 2) };
}

/** The wrappers of a made-up module. They change whenever the way of writing them does. */
export function sampleWrappers({ handshake }: Design): string[] {
  const port = (name: string, direction: Port['direction']): Port => ({
    name,
    direction,
    width: 33,
  });
  const ports = [port('a', 'input'), port('b', 'output')];
  const pins = Object.values(handshake?.ports ?? {}).map((name) => port(name, 'input'));
  return [
    configuredModule('outer', '', { top: 'inner' }, ports),
    axiModule('outer', 'inner', mapRegisters(ports, [], USUAL_CLOCKING), USUAL_CLOCKING),
    ...(handshake ? [handshakeModule('outer', 'inner', handshake, pins)] : []),
  ];
}
