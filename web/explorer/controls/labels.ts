import type { Core } from '#design';

const LABELS: Readonly<Record<string, string>> = {
  op: 'Operation',
  a: 'Operand a',
  b: 'Operand b',
  k: 'Scalar k',
  x: 'Point x',
  y: 'Point y',
  u: 'Coordinate u',
  hash: 'Hash',
  r: 'Signature r',
  s: 'Signature s',
  entropy: 'Random bits',
  program: 'Program',
  pins: 'Inputs',
  cycles: 'Cycles',
  poly: 'Polynomial',
  'curve-a': 'Curve constant a',
  'curve-b': 'Curve constant b',
};

/** The label of the control with this name. Only the core knows those of its parameters. */
export function labelOf(field: string, core?: Core): string {
  const [, index] = /^k(\d+)$/.exec(field) ?? [];
  if (index) return `Scalar ${Number(index) + 1}`;
  return LABELS[field] ?? core?.parameters.find(({ name }) => name === field)?.label ?? field;
}
