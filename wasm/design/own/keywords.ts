/** Words that SystemVerilog reserves and Verilog-2001 lets a design use as names. */
import { COMMENT_OR_STRING } from '../named-files';

const KEYWORDS = new Set(
  `alias assert assume before bind bins bit break byte checker class clocking const constraint context
  continue cover cross dist do enum expect export extends extern final foreach global iff import inside int
  interface intersect let local logic longint matches modport new null package packed priority program
  property protected pure rand ref restrict return sequence shortint soft solve static string strong
  struct super tagged this throughout type typedef union unique until var virtual void weak with within`.split(
    /\s+/,
  ),
);

const WORD = new RegExp(`${COMMENT_OR_STRING.source}|\\\\\\S+|[\\w$'\`]+`, 'g');

/** An escaped name is the same name, and no keyword, to every tool. */
export const escaped = (name: string): string => (KEYWORDS.has(name) ? `\\${name} ` : name);

export const withKeywordsEscaped = (verilog: string): string => verilog.replace(WORD, escaped);
