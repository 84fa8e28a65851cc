/** Looks at a person's files, and drafts their core.yaml. */
import { relative, resolve } from 'pathe';
import { InputError, nullIfUnbuildable } from '#base';
import { resolveParameters, type AddedDesign, type Literal } from '#design';
import {
  draftText,
  fieldOf,
  guessPorts,
  freeParameters,
  moduleCore,
  openQuestions,
  parseCoreFile,
  portRows,
  readField,
  readOperation,
  requireField,
  sizingFor,
  tryPorts,
  type Draft,
  type FieldTexts,
  type Outline,
} from '#design/own';
import { buildModel } from '../model';
import { outlineOf } from '../verilator/outline';
import type { Disk } from './disk';
import { readOwnFile } from './files';
import { chooseTop, describeModule, moduleFiles, type ModuleFiles } from './module';

const MOST_PROBED = 32;

export interface AddRequest {
  readonly disk: Disk;
  readonly paths: readonly string[];
  /** The folder that core.yaml will lie in. */
  readonly folder: string;
  /** Unless given, that of the top module. */
  readonly name?: string;
  readonly top?: string;
  readonly does?: string;
  readonly field: FieldTexts;
  readonly onProgress?: (step: string) => void;
}

export interface Drafted extends Pick<AddedDesign, 'findings' | 'questions'> {
  readonly text: string;
}

type Values = Record<string, bigint>;

function literalsOf(values: Values): Record<string, Literal> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, value < 2 ** 31 ? Number(value) : value]),
  );
}

/** A parameter that follows another must go on doing so when that one is varied, so it is not listed. */
async function withoutDerived(
  free: Values,
  own: ModuleFiles,
  { top, parameters }: Outline,
  sized: Values,
): Promise<Values> {
  const kept = { ...free };
  for (const [name, value] of Object.entries(free).slice(0, MOST_PROBED)) {
    const others = literalsOf({ ...sized, [name]: value > 1n ? value / 2n : 2n });
    const changed = await outlineOf(own, top, others).catch(nullIfUnbuildable);
    for (const [index, parameter] of changed?.parameters.entries() ?? []) {
      if (parameter.name !== name && parameter.hex !== parameters[index].hex)
        delete kept[parameter.name];
    }
  }
  return kept;
}

/** Settles what the names leave open: the reset's polarity, whether a start is held, and the latency. */
async function tried(draft: Draft, own: ModuleFiles, { onProgress }: AddRequest): Promise<Draft> {
  const { does, ports, unknown, lacking } = draft;
  if (!does || !ports.clock || unknown.length + lacking.length > 0) return draft;
  const file = parseCoreFile(
    'core.yaml',
    draftText({ ...draft, latency: ports.done ? undefined : 0 }),
  );
  const core = moduleCore(
    await describeModule(file, { id: 'trial', name: 'trial', folder: '.' }, own),
  );
  const { hardware, handshake, operations } = core.design(
    resolveParameters(core.parameters, {}),
    {},
  );
  const model = await buildModel(hardware(), {}, { onProgress });
  return { ...draft, ...(await tryPorts(model, handshake!, operations[0])) };
}

function findingsOf(draft: Draft): Drafted['findings'] {
  const { outline, sized, latency, ports, does } = draft;
  const parameters = outline.parameters.map(({ name }): [string, string] => [
    name,
    name in sized
      ? 'a parameter, set for the field'
      : name in draft.free
        ? 'a parameter that you can vary'
        : 'a parameter, left as it is',
  ]);
  const timing =
    latency !== undefined
      ? `${latency} clock ${latency === 1 ? 'edge' : 'edges'}, as simulated`
      : does && !ports.clock && 'combinational';
  return [
    [outline.top, 'the top module'],
    ...parameters,
    ...portRows(draft),
    ...(timing ? [['latency', timing] as const] : []),
  ];
}

export async function draftDesign(request: AddRequest): Promise<Drafted> {
  const { disk, paths, folder } = request;
  const does = request.does === undefined ? undefined : readOperation(request.does);
  const settings = readField(request.field);
  if (does) requireField(does, settings);
  else if (Object.keys(settings).length > 0)
    throw new InputError('A field needs does, the operation: add, sqr, mul, inv or kp.');
  const field = does && fieldOf({ field: settings });
  const listed = new Map(paths.map((path) => [resolve(path), readOwnFile(path, disk)]));
  const own = await moduleFiles(listed, resolve(folder), disk);
  const top = chooseTop(own, request.top, '--top');
  const sized = field ? sizingFor(await outlineOf(own, top), field) : {};
  const outline = await outlineOf(own, top, literalsOf(sized));
  const free = await withoutDerived(freeParameters(outline, field?.bits), own, outline, sized);
  const guess: Draft = {
    ...guessPorts(outline, does, field?.bits ?? 0),
    ...{ name: request.name ?? top, outline, does, sized, free, field: request.field },
    sources: [...listed.keys()].map((path) => relative(folder, path)),
  };
  const draft = await tried(guess, own, request);
  const text = draftText(draft);
  return { text, findings: findingsOf(draft), questions: openQuestions(draft, text) };
}
