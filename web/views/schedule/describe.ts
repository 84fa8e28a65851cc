import { firstStay, lastStay, type Dependency, type Operation } from './operations';

function periodOf(operation: Operation, edges: readonly number[]): string {
  const [{ start }, { end }] = [firstStay(operation), lastStay(operation)];
  const [startsEarlier, endsLater] = [edges.includes(start), edges.includes(end)];
  if (startsEarlier) return endsLater ? 'in all these cycles' : `until cycle ${end - 1}`;
  if (endsLater) return `from cycle ${start}`;
  return end - start === 1 ? `in cycle ${start}` : `in cycles ${start} to ${end - 1}`;
}

/** `edges` are the cycles beyond which nothing is known. */
export function describe(
  operation: Operation,
  dependencies: readonly Dependency[],
  edges: readonly number[],
): string {
  const sentence = (
    verb: string,
    own: 'producer' | 'consumer',
    other: 'producer' | 'consumer',
  ): string => {
    const labels = new Set(
      dependencies.filter((each) => each[own] === operation).map((each) => each[other].label),
    );
    return labels.size > 0 ? ` ${verb} ${[...labels].join('; ')}.` : '';
  };
  const relations =
    sentence('Needs', 'consumer', 'producer') + sentence('Feeds', 'producer', 'consumer');
  return `${operation.label} ${periodOf(operation, edges)}.${relations}`;
}
