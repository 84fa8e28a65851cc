/** A failing case opens through a link that holds what its file expected. */
import {
  meets,
  readExpectation,
  settingsOf,
  writeExpectation,
  type Expectation,
  type Settings,
} from '#design';
import { toHex } from '#math';
import { useLink, type Shown } from '#state';

const INPUTS = ['curve', 'poly', 'curve-a', 'curve-b', 'op', 'k', 'x', 'y'];
const FURTHER_INPUTS = ['hash', 'r', 's', 'u'];

export interface FailedCase {
  readonly caption: string;
  readonly expected: readonly (readonly [name: string, value: string])[];
  readonly note: string;
}

/** The link's keys outlive an edit. The expectation holds for any design, but only these inputs. */
function checksumOf(settings: Settings): string {
  const further = FURTHER_INPUTS.filter((name) => name in settings);
  const text = [...INPUTS, ...further].map((name) => settings[name]).join();
  const sum = [...text].reduce((total, each) => (total * 31 + each.charCodeAt(0)) >>> 0, 0);
  return sum.toString(36);
}

/** @param source the file and the place in it. */
export function failedCaseQuery(
  settings: Settings,
  expected: Expectation,
  source: string,
): Settings {
  return {
    ...settings,
    case: source,
    expect: `${writeExpectation(expected)}:${checksumOf(settings)}`,
  };
}

function rowsOf(expected: Expectation, bits: number): FailedCase['expected'] {
  if ('valid' in expected)
    return [['', `The signature is ${expected.valid ? 'valid' : 'not valid'}`]];
  const { value, negated } = expected;
  if (!value) return [['', negated ? 'Any point but infinity' : 'The point at infinity']];
  const x = [negated ? 'x ≠' : 'x', toHex(value.x, bits)] as const;
  return value.y === undefined ? [x] : [x, ['y', toHex(value.y, bits)]];
}

/** Null unless the run on screen is a case of a vector file, and differs from that file. */
export function useFailedCase(shown: Shown | null): FailedCase | null {
  const source = useLink(({ query }): string | undefined => query.case);
  const [text, checksum] = useLink(({ query }) => query.expect ?? '').split(':');
  const expected = readExpectation(text);
  if (!shown || !expected || checksum !== checksumOf(settingsOf(shown.configuration))) return null;
  const { results, matchesReference } = shown.run.report;
  if (!results[0] || meets(results[0], expected)) return null;
  return {
    caption: `Expected by ${source ?? 'the file'}`,
    expected: rowsOf(expected, shown.configuration.operation.resultBits),
    note: matchesReference
      ? 'The hardware agrees with the reference arithmetic, so look at the file.'
      : 'The reference arithmetic does not confirm this result either.',
  };
}
