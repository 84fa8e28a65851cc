import type { RtlMessages } from '#engine';

export function hasMessages({ lint, printout }: RtlMessages): boolean {
  return lint.length + printout.lines.length > 0;
}
