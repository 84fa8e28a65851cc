/** A configured core as files that need nothing of Curvescope. */
import { InputError } from '#base';
import {
  dataFiles,
  estimateOf,
  includedFiles,
  isByHand,
  LICENCE,
  resolveInputs,
  secretOperation,
  sourceText,
  toolPaths,
  type Core,
  type Design,
  type DesignSynthesis,
  type Parameters,
} from '#design';
import { ROLES } from '#design/own';
import { Model, Recorder, USUAL_CLOCKING, type Manifest, type Sources } from '#sim';
import { estimatePeriod } from '#space';
import { datasheet } from './datasheet';
import { driverFiles } from './driver';
import { guardedModules } from './guarded-module';
import { guardingOf } from './guarding';
import { HANDSHAKE_PROTOCOL, handshakePorts } from './handshake';
import { makefile } from './makefile';
import { projectFiles } from './project-files';
import { GUARD_PORTS, type GuardPort } from './register-map';
import { timingWarning } from './timing-warning';
import { recordVectors } from './vectors';
import { interiorOf, RTL_FOLDER, withPrefix, type Interior } from './wrapped';
import { axiModule } from './wrappers';

export interface ExportRequest {
  readonly core: Core;
  readonly parameters: Parameters;
  readonly sources: Sources;
  readonly model: Uint8Array;
  readonly synthesised: DesignSynthesis | null;
  /** The start of every module's name. The core's id, unless given. */
  readonly name?: string;
}

/** The share of the core's estimated clock rate that is asked of it with its guard, and the most. */
const CLOCK = { share: 0.7, most: 100, unknown: 25 };

/** For a port of the top module, the comment beside it. */
function meaningsOf(
  { handshake }: Design,
  manifest: Manifest,
  { compiled }: Interior,
): (port: string) => string {
  const adapted = handshake && handshakePorts(handshake, manifest.ports);
  const top = manifest.modules[manifest.top];
  const lines = compiled[RTL_FOLDER + top.file].split('\n');
  return (port) => {
    if (port in GUARD_PORTS) return GUARD_PORTS[port as GuardPort][1];
    if (adapted) return ROLES[adapted.find(({ name }) => name === port)!.role!];
    return /\/\/\s*(.*)/.exec(lines[top.variables[port].line - 1])?.[1] ?? '';
  };
}

function clockOf(
  { core, sources, synthesised }: ExportRequest,
  design: Design,
): { megahertz: number; origin: string } {
  const cost =
    synthesised ??
    estimateOf({ core, design, sources }, design.operations[0], design.costModel?.())?.cost;
  if (!cost)
    return { megahertz: CLOCK.unknown, origin: 'a guess, as the design has not been synthesised' };
  const estimated = 1000 / estimatePeriod(core, cost);
  return {
    megahertz: Math.min(CLOCK.most, Math.ceil(CLOCK.share * estimated)),
    origin: `which leaves a margin: the bare core is estimated at ${Math.round(estimated)} MHz on an ECP5`,
  };
}

/** The text of each file, by its path. */
export async function exportFiles(request: ExportRequest): Promise<Record<string, string>> {
  const { core, parameters, sources } = request;
  const design = core.design(parameters, sources);
  const { handshake, operations } = design;
  if (isByHand(operations[0]))
    throw new InputError(
      'An export needs "does" in core.yaml: its adapter and its test vectors follow from that.',
    );
  const model = await Model.load(request.model);
  const { manifest } = model;
  // A trial of the wipe does three operations in a row.
  const cycleLimit = handshake
    ? operations[0].cycleLimit && 4 * operations[0].cycleLimit
    : Infinity;
  const fresh = (): Recorder =>
    new Recorder(model.restart(), design.hardware().strobes, { cycleLimit });

  const subject = { ...request, design, manifest };
  const interior = interiorOf(subject);
  const guarding = await guardingOf(subject, interior, { model, fresh });
  const vectors = await recordVectors(design, fresh, guarding);
  const { stem } = interior;
  const { rtl, renamer } = withPrefix(subject, interior, {
    ...guardedModules(interior, guarding.map, guarding.wipe, guarding.safeguards, sources),
    [`${stem}_axi`]: axiModule(
      `${stem}_axi`,
      `${stem}_guarded`,
      guarding.map,
      USUAL_CLOCKING,
      guarding,
    ),
  });
  const [configured, guarded, axi] = ['configured', 'guarded', 'axi'].map((part) =>
    renamer.name(`${stem}_${part}`),
  );
  const modules = {
    configured,
    guarded,
    axi,
    inner: renamer.name(interior.top),
    registers: renamer.name('axi_lite_registers'),
  };

  const kp = secretOperation(operations);
  const common = {
    prefix: request.name ?? stem,
    title: core.title,
    warning: await timingWarning(core, design, parameters, sources),
    meaningOf: meaningsOf(design, manifest, interior),
    guarding,
    modules,
  };
  const clock = clockOf(request, design);
  const runCycles = kp ? (await kp.drive(fresh(), resolveInputs(kp.inputs, {}))).cycles : 0;
  const protocol = handshake
    ? HANDSHAKE_PROTOCOL
    : design.protocol?.(fresh()).map((step) => renamer.prose(step));
  return {
    ...rtl,
    ...driverFiles({ ...common, sources, rtl: fresh(), runCycles }),
    ...projectFiles({
      ...common,
      ...clock,
      top: axi,
      rtl: toolPaths(rtl),
      included: Object.keys(includedFiles(rtl)),
      data: Object.keys(dataFiles(rtl)),
    }),
    [LICENCE]: sourceText(sources, LICENCE),
    'formal/bus_properties.sv': renamer.code(sourceText(sources, 'export/bus_properties.sv')),
    'testbench.sv': sourceText(sources, 'export/testbench.sv'),
    'vectors.txt': vectors,
    Makefile: makefile({ ...common, rtl: toolPaths(rtl) }),
    'DATASHEET.md': datasheet({ ...request, ...common, design, protocol, clock }),
  };
}
