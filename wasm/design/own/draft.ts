/** The core.yaml that `add` writes, and what it says of it. */
import { Document, type YAMLMap } from 'yaml';
import { mask, type Field } from '#math';
import type { FieldTexts } from './core-file';
import { textOf } from './core-file-edits';
import { pinOf, ROLES, type OwnOperation, type Role } from './description';
import type { Guess } from './guess-ports';
import type { Outline } from './outline';
import { LARGEST_INTEGER } from './parameters';
import { FILL_IN } from './yaml-entry';

export interface Draft extends Guess {
  readonly name: string;
  readonly outline: Outline;
  readonly sources: readonly string[];
  readonly does?: OwnOperation;
  readonly field: FieldTexts;
  /** Those that size the module for the field, where its defaults do not. */
  readonly sized: Readonly<Record<string, bigint>>;
  /** Those that a person can vary. */
  readonly free: Readonly<Record<string, bigint>>;
  readonly latency?: number;
}

const MODULUS_NAME = /poly|irred|prime|modul|^(f|fx|p|q|mod)$/i;

const valueOf = ({ hex }: Outline['parameters'][number]): bigint | undefined =>
  hex === undefined ? undefined : BigInt(`0x${hex}`);

/** Where no operand is as wide as the field, a parameter with the width that they have is taken to set it. */
export function sizingFor({ ports, parameters }: Outline, field: Field): Record<string, bigint> {
  const widths = ports
    .filter(({ direction, width }) => direction === 'input' && width > 1)
    .map(({ width }) => width);
  const size = parameters.find((parameter) => widths.includes(Number(valueOf(parameter))));
  if (!size || widths.includes(field.bits)) return {};
  const modulus = parameters.find(
    (parameter) => parameter !== size && MODULUS_NAME.test(parameter.name) && valueOf(parameter),
  );
  const lacksTop = field.kind === 'binary' && modulus && valueOf(modulus)! >> valueOf(size)! === 0n;
  return {
    [size.name]: BigInt(field.bits),
    ...(modulus && { [modulus.name]: lacksTop ? field.modulus & mask(field.bits) : field.modulus }),
  };
}

/** The small numbers, but for the field's own size and modulus. */
export function freeParameters({ parameters }: Outline, bits = 0): Record<string, bigint> {
  const size = parameters.find((parameter) => bits && Number(valueOf(parameter)) === bits);
  const free = parameters.flatMap((parameter) => {
    const value = valueOf(parameter);
    const isSmall = value !== undefined && value <= LARGEST_INTEGER && parameter.width <= 32;
    return isSmall && parameter !== size && !(bits && MODULUS_NAME.test(parameter.name))
      ? [[parameter.name, value]]
      : [];
  });
  return Object.fromEntries(free);
}

const lacksLatency = ({ does, ports, latency }: Draft): boolean =>
  Boolean(does && ports.clock && !ports.done && latency === undefined);

export function draftText(draft: Draft): string {
  const { outline, sources, does, field, ports, tied, unknown, lacking, latency } = draft;
  const parameters = Object.entries({ ...draft.free, ...draft.sized }).map(([name, value]) => [
    name,
    [value > LARGEST_INTEGER ? `0x${value.toString(16)}` : String(value)],
  ]);
  const roles = (Object.keys(ROLES) as Role[]).filter(
    (role) => ports[role] ?? lacking.includes(role),
  );
  const sections = {
    parameters,
    ports: roles.map((role) => [role, ports[role] ?? FILL_IN]),
    tied: [...Object.entries(tied), ...unknown.map(({ name }) => [name, FILL_IN])],
  };
  const document = new Document(
    {
      name: draft.name,
      sources,
      top: outline.top,
      does,
      ...field,
      ...Object.fromEntries(
        Object.entries(sections).flatMap(([key, entries]) =>
          entries.length > 0 ? [[key, Object.fromEntries(entries)]] : [],
        ),
      ),
      latency: lacksLatency(draft) ? FILL_IN : latency?.toString(),
    },
    { schema: 'failsafe' },
  );
  const listed = document.get('parameters', true) as YAMLMap | undefined;
  if (listed)
    listed.commentBefore = ' The first value is the default. List more for sweeps and charts.';
  return textOf(document);
}

/** For each port, what it was taken for. */
export function portRows({
  outline,
  ports,
  tied,
  unknown,
  does,
}: Draft): [port: string, meaning: string][] {
  const meaningOf = (name: string): string[] =>
    (Object.entries(ports) as [Role, string][])
      .filter(([, written]) => pinOf(written).port === name)
      .map(([role, written]) => ROLES[role] + (pinOf(written).level ? '' : ', when low'));
  return outline.ports.map((port) => {
    const { name, direction, width } = port;
    const otherwise = unknown.includes(port)
      ? 'unknown'
      : direction === 'output'
        ? 'only shown'
        : 'set by hand';
    const meaning = name in tied ? `tied to ${tied[name]}` : meaningOf(name).join('; ');
    return [
      width > 1 ? `${name} (${width} bits)` : name,
      meaning || (does || direction === 'input' ? otherwise : 'an output'),
    ];
  });
}

/** What a person must still decide, each with its line in the text. */
export function openQuestions(draft: Draft, text: string): { line: number; question: string }[] {
  const { outline, lacking, unknown } = draft;
  const used = Object.values(draft.ports).map((written) => pinOf(written).port);
  const candidates = (role: Role): string => {
    const direction = role.startsWith('result') ? 'output' : 'input';
    const free = outline.ports.filter(
      (port) => port.direction === direction && port.width > 1 && !used.includes(port.name),
    );
    return free.length > 0
      ? `Choose from ${free.map(({ name, width }) => `${name} (${width} bits)`).join(', ')}.`
      : `It has no ${direction} left for it.`;
  };
  const questions = [
    ...lacking.map((role) => `Which port is ${ROLES[role]}? ${candidates(role)}`),
    ...unknown.map(
      ({ name }) =>
        `What is the input ${name} for? Give its value, or move it to "ports" under its role.`,
    ),
    'After how many clock edges is the result there? No port says so, and the right result did not show.',
  ];
  const lines = text
    .split('\n')
    .flatMap((line, index) => (line.endsWith(`: ${FILL_IN}`) ? index + 1 : []));
  return lines.map((line, index) => ({ line, question: questions[index] }));
}
