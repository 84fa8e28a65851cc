/** Makes a core of one of ours and a person's changes to it. */
import type { Sources } from '#sim';
import { designKey } from '../catalogue';
import { withOverlay } from '../compiled-files';
import type { Core, Design } from '../descriptor';
import {
  resolveParameters,
  type Parameters,
  type ParameterSpec,
  type Settings,
} from '../parameters';
import type { MultiplierTiming, PluggedMultiplier, VariantDescription } from './description';
import { instanceOf } from './instance';
import { handshakeOf } from './module-core';
import { flagOf, literalsOf, problemSpec } from './parameters';

type Multiplier = NonNullable<VariantDescription['multiplier']>;

function withDefault(spec: ParameterSpec, defaults: Settings): ParameterSpec {
  const value = defaults[spec.name];
  if (value === undefined) return spec;
  const custom = spec.kind === 'curve' && 'poly' in defaults ? { custom: defaults } : {};
  return { ...spec, ...custom, fallback: () => value } as ParameterSpec;
}

/** The multiplier's parameters keep their names, unless the core has one of the same. */
function flagIn(base: Core, name: string): string {
  return base.parameters.some((spec) => spec.name === name) ? `param-${name}` : flagOf({ name });
}

function chosenOf(base: Core, { module }: Multiplier, parameters: Parameters): Parameters {
  const entries = module.parameters.map((each) => [
    flagOf(each),
    parameters[flagIn(base, each.name)],
  ]);
  return Object.fromEntries(entries);
}

/** Only the listed designs have been measured, so each parameter is a choice among those. */
function multiplierSpecs(base: Core, multiplier: Multiplier): ParameterSpec[] {
  const { module, timings } = multiplier;
  return module.parameters.map(({ name, values }, index) => ({
    kind: 'choice',
    name: flagIn(base, name),
    label: name,
    help: `The parameter ${name} of ${module.top}, at one of the values that its core.yaml lists.`,
    choices: values.map((value) => ({ value, label: String(value) })),
    fallback: () => values[0],
    refuse(parameters) {
      if (index < module.parameters.length - 1) return undefined;
      const timing = timings[designKey(chosenOf(base, multiplier, parameters))];
      return typeof timing === 'string' ? timing : undefined;
    },
  }));
}

function pluggedOf(base: Core, multiplier: Multiplier, parameters: Parameters): PluggedMultiplier {
  const { module, timings } = multiplier;
  const chosen = chosenOf(base, multiplier, parameters);
  return {
    ...(timings[designKey(chosen)] as MultiplierTiming),
    instance: (nets) =>
      instanceOf({
        module: module.top,
        name: 'u_own',
        parameters: literalsOf(module, chosen),
        handshake: handshakeOf(module, chosen),
        pins: module.pins,
        nets: { ...nets, reset: '!rst_ni' },
      }),
  };
}

function specsOf(base: Core, { defaults, multiplier }: VariantDescription): ParameterSpec[] {
  if (!multiplier) return base.parameters.map((spec) => withDefault(spec, defaults));
  const kept = base.parameters.filter(
    ({ name, kind }) => kind !== 'curve' && !base.multiplierParameters!.includes(name),
  );
  return [
    withDefault(problemSpec(multiplier.module), defaults),
    ...multiplierSpecs(base, multiplier),
    ...kept.map((spec) => withDefault(spec, defaults)),
  ];
}

/** It has no estimates, which would put it on a chart whether or not it works. */
export function variantCore(variant: VariantDescription, base: Core): Core {
  const { id, name, files: overlay, given: added, multiplier } = variant;
  function design(parameters: Parameters, sources: Sources): Design {
    const ours = resolveParameters(base.parameters, parameters);
    const plugged = multiplier && pluggedOf(base, multiplier, parameters);
    const made = base.design(ours, withOverlay(sources, { overlay }), plugged);
    return { ...made, hardware: () => ({ ...made.hardware(), overlay, added }) };
  }
  return {
    id,
    title: name,
    summary: `${base.title}, with ${changesOf(variant)}.`,
    papers: base.papers,
    own: variant,
    isBare: base.isBare,
    parameters: specsOf(base, variant),
    catalogue: [
      Object.fromEntries(
        multiplier?.module.parameters.map(({ name, values }) => [flagIn(base, name), values]) ?? [],
      ),
    ],
    design,
  };
}

function changesOf({ files, multiplier }: VariantDescription): string {
  const own = Object.keys(files).filter((path) => !(multiplier && path in multiplier.module.files));
  const changes = [
    ...(multiplier ? [`${multiplier.module.top} as its multiplier`] : []),
    ...own.map((path) => `its own ${path.replace(/.*\//, '')}`),
  ];
  return new Intl.ListFormat('en-GB').format(changes) || 'other defaults';
}
