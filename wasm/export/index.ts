/** A configured core as files that need nothing of Curvescope. */
import { Model } from '../sim/model';
import { Recorder } from '../sim/recorder';
import { RtlIndex } from '../sim/rtl-index';
import type { Sources } from '../sim/types';
import type { DesignSynthesis } from '../design/cost-model';
import { compiledFiles, LICENCE, sourceText, systemVerilogPaths } from '../design/compiled-files';
import type { Core } from '../design/descriptor';
import type { Parameters } from '../design/parameters';
import { datasheet } from './datasheet';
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
}

const RTL_FOLDER = 'rtl/';

/** The text of each file, by its path. */
export async function exportFiles(request: ExportRequest): Promise<Record<string, string>> {
  const { core, parameters, sources } = request;
  const design = core.design(parameters, sources);
  const hardware = design.hardware();
  const model = await Model.load(request.model);
  const map = mapRegisters(model.signals, hardware.strobes);
  const modules = { configured: `${core.id}_configured`, axi: `${core.id}_axi` };

  const compiled = compiledFiles(hardware, sources, RTL_FOLDER);
  const wrappers = {
    [`${modules.configured}.sv`]: configuredModule(modules.configured, core.title, hardware, map),
    'axi_lite_registers.sv': sourceText(sources, 'export/axi_lite_registers.sv'),
    [`${modules.axi}.sv`]: axiModule(modules.axi, modules.configured, map),
  };
  const rtl = {
    ...compiled,
    ...Object.fromEntries(
      Object.entries(wrappers).map(([path, text]) => [RTL_FOLDER + path, text]),
    ),
  };
  const waivers = Object.keys(rtl).filter((path) => path.endsWith('.vlt'));
  const topText =
    compiled[new RtlIndex(compiled, hardware.top).modules.get(hardware.top)?.file ?? ''] ?? '';
  const pins = new Recorder(model, hardware.strobes, { cycleLimit: Infinity });

  return {
    ...rtl,
    [LICENCE]: sourceText(sources, LICENCE),
    'testbench.sv': sourceText(sources, 'export/testbench.sv'),
    'vectors.txt': await recordVectors(design, pins, map),
    Makefile: makefile({ rtl: systemVerilogPaths(rtl), waivers, axiTop: modules.axi }),
    'DATASHEET.md': datasheet({ ...request, design, map, modules, topText }),
  };
}
