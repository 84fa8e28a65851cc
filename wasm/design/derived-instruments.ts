/** What the views show of a design that says nothing of itself beyond its RTL. */
import {
  isRegister,
  phaseAt,
  stateNamesOf,
  type Frame,
  type Manifest,
  type Part,
  type Phase,
  type Signal,
} from '#sim';
import type { Block, Diagram, Instruments, SignalGroup, Wire } from './instruments';

export interface Elaborated {
  readonly manifest: Manifest;
  readonly signals: readonly Signal[];
  readonly phases: readonly Phase[];
}

const MOST_NARRATED_STATES = 3;
const PORT_BLOCKS: Partial<Record<Part['kind'], string>> = { input: 'Inputs', output: 'Outputs' };

/** The model lists the elements of an array one by one. */
function signalsOf({ name, outputs }: Part, signals: readonly Signal[]): string[] {
  const paths = outputs?.map((port) => `${name}.${port}`) ?? [name];
  return signals
    .filter((signal) => paths.some((path) => `${signal.name}[`.startsWith(`${path}[`)))
    .toSorted((a, b) => b.width - a.width)
    .map((signal) => signal.name);
}

/** All inputs share a block, and so do all outputs. */
const blockOf = ({ name, kind }: Part): string => PORT_BLOCKS[kind] ?? name;

/** Without the generate blocks around it. */
const ownName = (path: string): string => path.replace(/.*\./, '');

function blocksOf({ manifest: { parts }, signals }: Elaborated): Block[] {
  const blocks = [...new Set(parts.map(blockOf))].map((id): Block => {
    const own = parts.filter((part) => blockOf(part) === id);
    const shown = signals.filter(({ name }) => own.some((part) => part.name === name));
    if (own[0].kind in PORT_BLOCKS) {
      const widestFirst = shown.toSorted((a, b) => b.width - a.width).map(({ name }) => name);
      return { id, label: id, kind: 'bus', shape: 'port', signals: widestFirst };
    }
    const look = own[0].module
      ? ({ kind: 'control', shape: 'logic' } as const)
      : ({ kind: 'storage', shape: 'register' } as const);
    const isUnique = parts.filter(({ name }) => ownName(name) === ownName(id)).length === 1;
    return { id, label: isUnique ? ownName(id) : id, ...look, signals: signalsOf(own[0], signals) };
  });
  const place = ({ id }: Block): number =>
    Number(id === PORT_BLOCKS.output) - Number(id === PORT_BLOCKS.input);
  return blocks.sort((a, b) => place(a) - place(b));
}

/** A wire that closes a loop is marked as feedback, so that the layout can follow the others. */
function wiresOf({ parts }: Manifest, blocks: readonly Block[]): Wire[] {
  const feeds = (from: string, to: string): boolean =>
    parts.some(
      (part) =>
        blockOf(part) === to &&
        parts.some((source) => blockOf(source) === from && part.sources.includes(source.name)),
    );
  const wires: Wire[] = [];
  const visited = new Set<string>();
  const visit = (from: string, upstream: readonly string[]): void => {
    if (visited.has(from)) return;
    visited.add(from);
    for (const { id: to } of blocks.filter(({ id }) => id !== from && feeds(from, id))) {
      wires.push({ from, to, feedback: upstream.includes(to) });
      visit(to, [...upstream, from]);
    }
  };
  for (const { id } of blocks) visit(id, []);
  return wires;
}

function diagramOf(design: Elaborated): Diagram {
  const blocks = blocksOf(design);
  return { blocks, wires: wiresOf(design.manifest, blocks) };
}

function groupsOf({ manifest, signals }: Elaborated): SignalGroup[] {
  const labels = { register: 'Registers', instance: 'Instances', ...PORT_BLOCKS };
  return Object.entries(labels)
    .map(([kind, label]) => ({
      label,
      signals: manifest.parts
        .filter((part) => part.kind === kind)
        .flatMap((part) => signalsOf(part, signals).slice(0, 1)),
    }))
    .filter((group) => group.signals.length > 0);
}

function narratorOf(
  { manifest, signals, phases }: Elaborated,
  topic: Instruments['topic'],
): (frame: Frame) => string {
  const states = signals
    .filter(
      ({ name, width }) =>
        width <= 32 && isRegister(manifest, name) && stateNamesOf(manifest, name),
    )
    .slice(0, MOST_NARRATED_STATES);
  return (frame) => {
    const phase = topic?.(frame) ?? phaseAt(phases, frame.cycle)?.label ?? 'Run';
    const clauses = states.map(({ name }) => `${name} is ${frame.state(name)}`);
    return clauses.length > 0 ? `${phase}; ${clauses.join(', ')}.` : `${phase}.`;
  };
}

export function withDerivedInstruments(own: Partial<Instruments>, design: Elaborated): Instruments {
  return {
    ...own,
    signals: own.signals ?? groupsOf(design),
    datapath: own.datapath ?? diagramOf(design),
    narrate: own.narrate ?? narratorOf(design, own.topic),
  };
}
