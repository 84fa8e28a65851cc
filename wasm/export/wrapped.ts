/** A configured core on the ports that the bus maps, and behind the plain wrapper that is placed and routed. */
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
import { USUAL_CLOCKING, type Clocking, type Manifest, type Port, type Sources } from '#sim';
import { handshakeModule, handshakePorts } from './handshake';
import { mapRegisters, type RegisterMap } from './register-map';
import { axiModule, configuredModule } from './wrappers';

export const RTL_FOLDER = 'rtl/';
export const REGISTER_BLOCK = 'export/axi_lite_registers.sv';

export interface WrapRequest {
  readonly core: Core;
  readonly design: Design;
  readonly sources: Sources;
  readonly manifest: Manifest;
  /** The start of every module's name. The core's id, unless given. */
  readonly name?: string;
}

/** The core on the ports that the bus maps. Names have no prefix yet. */
export interface Interior {
  readonly stem: string;
  /** The core's own files, by path. */
  readonly compiled: Sources;
  /** Ours around it, by module. */
  readonly modules: Sources;
  readonly top: string;
  readonly clocking: Clocking;
  readonly map: RegisterMap;
}

/** A generated package has the same constants for every design, and one design need not use them all. */
function withLintWaiver(generated: Sources): Sources {
  const waived = (text: string): string =>
    text.replace(
      /^(package \w+;)([\s\S]*)^endpackage/m,
      '$1  /* verilator lint_off UNUSEDPARAM */$2endpackage  /* verilator lint_on UNUSEDPARAM */',
    );
  return Object.fromEntries(Object.entries(generated).map(([path, text]) => [path, waived(text)]));
}

export function interiorOf({ core, design, sources, manifest }: WrapRequest): Interior {
  const { handshake } = design;
  const hardware = design.hardware();
  const clocking = handshake ? USUAL_CLOCKING : manifest.clocking;
  const map = handshake
    ? mapRegisters(handshakePorts(handshake, manifest.ports), ['start_i'], clocking)
    : mapRegisters(manifest.ports, hardware.strobes ?? [], clocking);
  const stem = core.id.replaceAll('-', '_').replace(/^(?=\d)/, 'core_');
  const [configured, adapter] = [`${stem}_configured`, `${stem}_handshake`];

  const paths = hardware.files ?? [...new Set([...(hardware.added ?? []), ...manifest.files])];
  const compiled = compiledFiles(
    paths,
    withLintWaiver(generatedFiles(hardware)),
    withOverlay(sources, hardware),
    RTL_FOLDER,
  );
  // In the order of the register map, on which an instance without port names relies.
  const place = ({ name }: Port): number => map.ports.findIndex((port) => port.name === name);
  const ports = handshake ? manifest.ports : manifest.ports.toSorted((a, b) => place(a) - place(b));
  const modules = {
    [configured]: configuredModule(configured, core.title, hardware, ports),
    ...(handshake && {
      [adapter]: handshakeModule(adapter, configured, handshake, manifest.ports),
    }),
    axi_lite_registers: sourceText(sources, REGISTER_BLOCK),
  };
  return { stem, compiled, modules, top: handshake ? adapter : configured, clocking, map };
}

/** All the files, with the prefix on every module. @param outer further modules, by name. */
export function withPrefix(
  { manifest, name }: WrapRequest,
  { stem, compiled, modules }: Interior,
  outer: Sources,
): { rtl: Sources; renamer: Renamer } {
  const ours = { ...modules, ...outer };
  const units = [...manifest.packages, ...Object.keys({ ...manifest.modules, ...ours })];
  const renamer = new Renamer(units, stem, name ?? stem);
  const files = Object.entries(ours).map(([module, text]) => [`${RTL_FOLDER}${module}.sv`, text]);
  const rtl = renamer.files(
    { ...compiled, ...Object.fromEntries(files) },
    namedPaths(compiled),
    dataFiles(compiled),
  );
  return { rtl, renamer };
}

export interface Wrapped {
  /** By path. */
  readonly rtl: Sources;
  readonly top: string;
  /** The core's top module within the wrapper, with a final dot. */
  readonly instance: string;
}

/** Without an export's guard, so that its figures compare with those of the papers. */
export function wrap(request: WrapRequest): Wrapped {
  const interior = interiorOf(request);
  const { stem, top, map, clocking } = interior;
  const axi = `${stem}_axi`;
  const { rtl, renamer } = withPrefix(request, interior, {
    [axi]: axiModule(axi, top, map, clocking),
  });
  return {
    rtl,
    top: renamer.name(axi),
    instance: 'u_core.'.repeat(request.design.handshake ? 3 : 2),
  };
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
