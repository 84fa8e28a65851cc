/** Turns a study into designs, and designs into the values on its axes. */
import {
  resolveParameters,
  tryParameters,
  valuesOf,
  type Core,
  type Cost,
  type Figures,
  type Parameters,
  type ParameterSpec,
  type ParameterValue,
  type Quantity,
  type Study,
} from '#design';
import { findCurve } from '#math';
import { metricAmong, type Metric } from './metrics';

export interface StudyLine {
  readonly label: string;
  readonly swept: ParameterSpec;
  readonly op: string | undefined;
  readonly designs: readonly Parameters[];
}

/** The values of a sweep. Of curves, one for each field size: the given one where it can be. */
function sweptValues(spec: ParameterSpec, base: Parameters): ParameterValue[] {
  if (spec.kind !== 'curve') return valuesOf(spec, base);
  const given = spec.curves.filter(({ name }) => name === base[spec.name]);
  const bySize = new Map([...spec.curves, ...given].map((curve) => [curve.field.bits, curve.name]));
  return [...bySize].sort(([a], [b]) => a - b).map(([, name]) => name);
}

export function linesOf(core: Core, study: Study): StudyLine[] {
  return study.lines.map((line) => {
    const name = line.parameter ?? study.parameter;
    const swept = core.parameters.find((spec) => spec.name === name);
    if (!swept) throw new Error(`The study ${study.id} sweeps an unknown parameter: ${name}`);
    const settings = { ...study.settings, ...line.settings };
    const earlier = core.parameters.slice(0, core.parameters.indexOf(swept));
    const values =
      line.values ??
      study.values ??
      sweptValues(swept, { ...settings, ...resolveParameters(earlier, settings) });
    return {
      label: line.label,
      swept,
      op: settings.op === undefined ? undefined : String(settings.op),
      designs: values
        .map((value) => tryParameters(core.parameters, { ...settings, [name]: value }))
        .filter((parameters) => parameters !== null),
    };
  });
}

/** Where a parameter's value lies on an axis: a number itself, a curve's size, a choice's place. */
export function positionOf(spec: ParameterSpec, value: ParameterValue): number {
  if (spec.kind === 'curve') return findCurve(String(value))?.field.bits ?? NaN;
  if (typeof value === 'number' || spec.kind === 'integer') return Number(value);
  return spec.choices.findIndex((choice) => choice.value === value);
}

export function describeQuantity(
  quantity: Quantity,
  designs: readonly { readonly cost: Cost }[],
): Metric {
  return typeof quantity === 'string' ? metricAmong(quantity, designs) : quantity;
}

export function measure(
  quantity: Quantity,
  figures: Figures,
  first: Figures,
  parameters: Parameters,
): number {
  return typeof quantity === 'string' ? figures[quantity] : quantity.of(figures, first, parameters);
}
