import { loadAllCores } from '#cores';
import { presetsOf, resolveParameters, valuesOf, type Core } from '#design';
import { CURVE25519, CURVES } from '#math';
import type { Sources } from '#sim';
import {
  addJsonFlag,
  describeValues,
  EXIT,
  printJson,
  printTable,
  type CommandSpec,
} from '../command';

function operationsOf(core: Core, sources: Sources): string[] {
  return core
    .design(resolveParameters(core.parameters, {}), sources)
    .operations.map(({ id }) => id);
}

function coreAsJson(core: Core, sources: Sources): object {
  const defaults = resolveParameters(core.parameters, {});
  const parameters = core.parameters.map((spec) => ({
    name: spec.name,
    help: spec.help,
    default: defaults[spec.name],
    ...(spec.kind === 'integer'
      ? { min: spec.range(defaults)[0], max: spec.range(defaults)[1] }
      : { choices: valuesOf(spec, defaults) }),
  }));
  const { id, title, papers, presets } = core;
  return { id, title, papers, parameters, operations: operationsOf(core, sources), presets };
}

function printCore(core: Core, sources: Sources): void {
  const defaults = resolveParameters(core.parameters, {});
  console.log(`${core.id}: ${core.title}`);
  printTable([
    ...core.parameters.map((spec) => [
      `  --${spec.name}`,
      `${describeValues(spec, defaults)} (default ${defaults[spec.name]})`,
    ]),
    ['  --op', operationsOf(core, sources).join(', ')],
    ...presetsOf(core).map(({ label, settings }, index) => [
      index === 0 ? '  presets' : '',
      [
        label,
        Object.entries(settings)
          .map(([name, value]) => `--${name} ${value}`)
          .join(' '),
      ]
        .filter(Boolean)
        .join(': '),
    ]),
  ]);
  console.log();
}

export const list: CommandSpec = {
  name: 'list',
  summary: 'list the cores, their parameters and presets, and the curves',
  example: 'list --json',
  takesCore: false,
  define: addJsonFlag,
  async run(invocation) {
    const { sources } = invocation;
    const cores = await loadAllCores();
    const curves = [...CURVES, CURVE25519].map(({ name, nistName, field }) => ({
      name,
      nistName: nistName ?? null,
      field: field.kind,
      bits: field.bits,
    }));
    if (invocation.has('json')) {
      printJson({ cores: cores.map((core) => coreAsJson(core, sources)), curves });
      return EXIT.done;
    }
    for (const core of cores) printCore(core, sources);
    console.log('curves:');
    printTable(
      curves.map((curve) => [
        `  ${curve.name}`,
        curve.nistName ?? '',
        `${curve.bits}-bit ${curve.field} field`,
      ]),
    );
    return EXIT.done;
  },
};
