import type { RunHandle } from '#engine';
import type { Frame } from '#sim';
import type { Catalogue } from '../waveforms/catalogue';
import { fitValue, formatsFor } from '../waveforms/formats';

/** The value of a signal or a parameter. */
export function valueText(
  { run, frame, catalogue }: { run: RunHandle; frame: Frame; catalogue: Catalogue },
  path: string,
  maxChars: number,
): string {
  const facts = catalogue.facts(path);
  if (facts) return fitValue(facts.formats[0], frame.value(path), maxChars);
  const value = run.parameters.get(path) ?? 0n;
  return value >> 32n ? `'h${fitValue(formatsFor(1)[0], value, maxChars - 2)}` : String(value);
}
