/** Names the first wrong operation of a k·P. */
import { isOnCurve, toHex } from '#math';
import { formatExpression, formatName } from '#microcode';
import { LiveFrame, type Frame, type Run } from '#sim';
import { shippedListings, withOverlay } from '../compiled-files';
import { ownInstruments, type Configuration } from '../configuration';
import type { Audit, Fault, Step } from './fault';
import { firstDeparture, type Departure } from './listing-fault';
import { comparison } from './words';

function firstCycle(run: Run, from: number, holds: (frame: Frame) => boolean): number | undefined {
  let found: number | undefined;
  run.replay(from, run.totalCycles, (cycle) => {
    if (holds(new LiveFrame(run.model))) found = cycle;
    return found !== undefined;
  });
  return found;
}

function details({ source, unit, label, operands }: Step, bits: number): Partial<Fault> {
  return { source, unit, operation: label, operands: operands.map((value) => toHex(value, bits)) };
}

function hardwareFault(step: Step, bits: number): Fault {
  const { cycle, unit, expected, actual, isOperand } = step;
  const cause = isOperand
    ? `The ${unit} is given a wrong operand, although all before was right. Look at the registers and multiplexers.`
    : `The ${unit} gives a wrong result, although all before was right.`;
  return { cycle, cause, ...details(step, bits), ...comparison(expected, actual, bits) };
}

function listingFault(
  departure: Departure,
  configuration: Configuration,
  run: Run,
  bits: number,
): Fault {
  const { pass, statement, name, expected, actual } = departure;
  const values = comparison(expected, actual, bits);
  if (!statement) {
    const cause = `The section "${pass.section}" leaves ${formatName(name)} without the value that ours gives it. A line may be missing.`;
    return { cycle: pass.steps.at(-1)?.cycle ?? pass.start, cause, ...values };
  }
  const { source, expression } = statement;
  const isItsLine = (each?: { file: string; line: number }): boolean =>
    each?.file === source.file && each.line === source.line;
  const step = pass.steps.findLast(
    (each) => !each.isOperand && each.target === name && isItsLine(each.source),
  );
  const { program } = ownInstruments(configuration);
  return {
    cycle:
      step?.cycle ??
      firstCycle(run, pass.start, (frame) => program!.lines(frame).some(isItsLine)) ??
      pass.start,
    cause: `The hardware does what this line says, but the line is wrong: from the same values, our listing gets another ${formatName(name)}.`,
    ...(step && details(step, bits)),
    source,
    operation: `${formatName(name)} = ${formatExpression(expression)}`,
    ...values,
  };
}

/** For a fault that lies in no operation, or in a listing that has no original to stand beside. */
function lostPoint(configuration: Configuration, run: Run): Fault {
  const { points, program } = ownInstruments(configuration);
  const { curve } = configuration.operation.inputs.find((spec) => 'curve' in spec)!;
  const isLost = (frame: Frame): boolean =>
    points?.(frame)?.some(({ point }) => point && !isOnCurve(curve, point)) ?? false;
  const cycle = firstCycle(run, 0, isLost);
  const right = 'Every unit does as it is told';
  if (cycle === undefined) {
    const cause = `${right}, so the fault lies in ${program ? 'a formula, ' : ''}the control or the path to the outputs.`;
    return { cycle: run.totalCycles, cause };
  }
  return {
    cycle,
    cause: `${right}, but by here a working point has left the curve. Look at the formulas just before.`,
  };
}

export function firstWrongOperation(configuration: Configuration, run: Run, audit: Audit): Fault {
  const { sources, design } = configuration;
  const { bits } = audit.field;
  const [wrong] = audit.passes
    .flatMap(({ steps }) => steps.filter(({ expected, actual }) => expected !== actual))
    .sort((a, b) => a.cycle - b.cycle);
  if (wrong) return hardwareFault(wrong, bits);
  const departure = firstDeparture(
    audit,
    withOverlay(sources, design.hardware()),
    shippedListings(sources),
  );
  return departure
    ? listingFault(departure, configuration, run, bits)
    : lostPoint(configuration, run);
}
