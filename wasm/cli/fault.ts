/** Where a wrong run went wrong, for a terminal. */
import { withOwnPaths, type Core, type Fault } from '#design';

/** `X_{a}` and `x^{163}` without their braces. */
const plain = (rich: string): string => rich.replace(/_\{(\w+)\}/g, '$1').replace(/[{}]/g, '');

export function faultAsJson(core: Core, { source, cause, operation, ...rest }: Fault): object {
  const [file, line] = source
    ? withOwnPaths(core, `${source.file}:${source.line}`).split(/:(?=\d+$)/)
    : [];
  return {
    ...rest,
    cause: plain(cause),
    operation: operation && plain(operation),
    ...(source && { file, line: Number(line) }),
  };
}

export function reportFault(core: Core, fault: Fault): void {
  const { cycle, cause, source, unit, operation, operands = [], expected, actual } = fault;
  console.error(`\nIn cycle ${cycle}: ${plain(cause)}`);
  const rows = [
    ['line', source && withOwnPaths(core, `${source.file}:${source.line}`)],
    ['formula', operation && plain(operation)],
    ['unit', unit],
    ...operands.map((operand) => ['operand', operand]),
    ['expected', expected],
    ['actual', actual],
  ];
  for (const [name, value] of rows) if (value) console.error(`  ${name!.padEnd(8)}  ${value}`);
}
