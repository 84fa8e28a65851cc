/** A configured core as files that need nothing of Curvescope. */
import {
  compiledFiles,
  dataFiles,
  generatedFiles,
  LICENCE,
  namedPaths,
  sourceText,
  toolPaths,
  type Core,
  type DesignSynthesis,
  type Parameters,
} from '#design';
import { Model, Recorder, type Sources } from '#sim';
import { datasheet } from './datasheet';
import { makefile } from './makefile';
import { Renamer } from './prefix';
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
  const hardware = design.hardware();
  const model = await Model.load(request.model);
  const { manifest } = model;
  const map = mapRegisters(model.signals, hardware.strobes ?? []);
  const [configured, axi] = [`${core.id}_configured`, `${core.id}_axi`];

  const compiled = compiledFiles(manifest.files, generatedFiles(hardware), sources, RTL_FOLDER);
  const wrappers = {
    [configured]: configuredModule(configured, core.title, hardware, map),
    axi_lite_registers: sourceText(sources, 'export/axi_lite_registers.sv'),
    [axi]: axiModule(axi, configured, map),
  };
  const units = [...manifest.packages, ...Object.keys({ ...manifest.modules, ...wrappers })];
  const renamer = new Renamer(units, core.id, request.name ?? core.id);
  const wrapperFiles = Object.entries(wrappers).map(([name, text]) => [
    `${RTL_FOLDER}${name}.sv`,
    text,
  ]);
  const rtl = renamer.files(
    { ...compiled, ...Object.fromEntries(wrapperFiles) },
    namedPaths(compiled),
    dataFiles(compiled),
  );
  const modules = { configured: renamer.name(configured), axi: renamer.name(axi) };
  const top = manifest.modules[manifest.top];
  const topLines = compiled[RTL_FOLDER + top.file].split('\n');
  const meaningOf = (port: string): string =>
    /\/\/\s*(.*)/.exec(topLines[top.variables[port].line - 1])?.[1] ?? '';
  const pins = new Recorder(model, hardware.strobes, { cycleLimit: Infinity });

  const protocol = design.protocol?.(pins).map((step) => renamer.prose(step));

  return {
    ...rtl,
    [LICENCE]: sourceText(sources, LICENCE),
    'testbench.sv': sourceText(sources, 'export/testbench.sv'),
    'vectors.txt': await recordVectors(design, pins, map),
    Makefile: makefile({ rtl: toolPaths(rtl), axiTop: modules.axi }),
    'DATASHEET.md': datasheet({ ...request, design, map, modules, protocol, meaningOf }),
  };
}
