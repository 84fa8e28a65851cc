/** Colours designs by their core or by the value of any parameter. */
import { interpolateHcl } from 'd3';
import type { Core, ParameterSpec, ParameterValue } from '#design';
import { matters, type DesignPoint } from '#space';
import { markStyle, ownSeries, PLAIN_SERIES, seriesAt, type Series } from '../chart/marks';
import type { LegendEntry } from '../chart/scene';
import { coreName, valueLabel } from '../data/wording';

export interface Colouring {
  seriesOf(point: DesignPoint): Series;
  readonly legend: readonly LegendEntry[];
}

const MOST_BANDS = 8;
/** From blue through purple to orange, at one lightness, so that it suits both themes. */
const RAMP = interpolateHcl('#1a94c9', '#d9730d');

const entry = (label: string, series: Series): LegendEntry => ({
  label,
  mark: markStyle(series, false),
});

/** A core keeps its colour whichever others are on show. */
export function byCore(cores: readonly Core[], shown: readonly Core[]): Colouring {
  const own = cores.filter((core) => core.own);
  const series = new Map(
    cores.map((core, index) => [core, core.own ? ownSeries(own.indexOf(core)) : seriesAt(index)]),
  );
  const seriesOf = (core: Core): Series => series.get(core) ?? PLAIN_SERIES;
  return {
    seriesOf: ({ core }) => seriesOf(core),
    legend: shown.map((core) => entry(coreName(core), seriesOf(core))),
  };
}

/** Numbers take an ordered ramp, in bands if they are many. Choices take distinct colours. */
export function byParameter(spec: ParameterSpec, points: readonly DesignPoint[]): Colouring {
  const valueOf = ({ core, parameters }: DesignPoint): ParameterValue | undefined => {
    const own = core.parameters.find(({ name }) => name === spec.name);
    return own && matters(own, parameters) ? parameters[spec.name] : undefined;
  };
  const present = new Set(points.map(valueOf));
  const values = [...present].filter((value) => value !== undefined);
  const ordered = values.every((value) => typeof value === 'number');
  if (ordered) values.sort((a, b) => Number(a) - Number(b));
  const perBand = ordered ? Math.ceil(values.length / MOST_BANDS) : 1;
  const bands = Math.ceil(values.length / perBand) || 0;

  const series = new Map<ParameterValue | undefined, Series>();
  const legend = Array.from({ length: bands }, (_, band) => {
    const members = values.slice(band * perBand, (band + 1) * perBand);
    const look = {
      ...seriesAt(band),
      ...(ordered && { colour: RAMP(band / Math.max(1, bands - 1)) }),
    };
    for (const value of members) series.set(value, look);
    const ends = new Set([members[0], members[members.length - 1]]);
    const range = [...ends].map((value) => valueLabel(spec, value)).join(' to ');
    return entry(band === 0 ? `${spec.label}: ${range}` : range, look);
  });
  return {
    seriesOf: (point) => series.get(valueOf(point)) ?? PLAIN_SERIES,
    legend: present.has(undefined) ? [...legend, entry('Does not apply', PLAIN_SERIES)] : legend,
  };
}
