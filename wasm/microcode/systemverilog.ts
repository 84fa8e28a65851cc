/** Writes every generated file: packages of sizes and tables, and ROMs. */
import type { Fields } from './rom';
import type { SourceLine } from './source';

type Lines = readonly string[];

/** A number, or an expression such as the name of an enum's member. */
export type Expressed = number | string;

const indented = (lines: Lines): string[] => lines.map((line) => line && `  ${line}`);
const remarked = (code: string, remark?: string): string =>
  remark ? `${code}  // ${remark}` : code;

export function comment(...lines: Lines): string[] {
  return lines.map((line) => `// ${line}`);
}

export function literal(bits: bigint, width: number): string {
  return `${width}'h${bits.toString(16).padStart(Math.ceil(width / 4), '0')}`;
}

/** `double_any_a` as the RTL's constants are spelt: `DoubleAnyA`. */
export function constantName(name: string): string {
  return name.replace(/(?:^|[_-])(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export function constants(type: string, values: Readonly<Record<string, Expressed>>): string[] {
  return Object.entries(values).map(([name, value]) => `localparam ${type} ${name} = ${value};`);
}

/** Yosys lets a package name the constant of another only inside a function. */
export function constantFunction(name: string, value: Expressed): string[] {
  return [`function automatic int ${name}();`, `  ${name} = ${value};`, 'endfunction'];
}

export interface TableRow {
  readonly value: string;
  readonly remark?: string;
}

/** Row 0 takes the lowest bits, and so comes last. */
export function table(type: string, name: string, rows: readonly TableRow[]): string[] {
  const lines = rows.map(({ value, remark }, row) =>
    remarked(row > 0 ? `${value},` : value, remark),
  );
  return [`localparam ${type} ${name} = {`, ...indented(lines.reverse()), '};'];
}

const MEMBERS_PER_LINE = 4;

export function enumeration(bits: Expressed, name: string, members: Lines): string[] {
  const lines = members
    .map((_, index) => members.slice(index, index + MEMBERS_PER_LINE).join(', '))
    .filter((_, index) => index % MEMBERS_PER_LINE === 0)
    .map((line, index, all) => (index < all.length - 1 ? `${line},` : line));
  return [`typedef enum logic [${bits}-1:0] {`, ...indented(lines), `} ${name};`];
}

/** @param fields the type of each, from the top. */
export function struct(name: string, fields: Readonly<Record<string, string>>): string[] {
  const lines = Object.entries(fields).map(([field, type]) => `${type} ${field};`);
  return ['typedef struct packed {', ...indented(lines), `} ${name};`];
}

const ORIGIN = 'Generated for each design. The copy in rtl/ is only there for linters and editors.';

export const isGenerated = (text: string): boolean => text.includes(ORIGIN);

function file(name: string, about: string, lines: Lines): Record<string, string> {
  return { [`${name}.sv`]: [...comment(about, ORIGIN), ...lines, ''].join('\n') };
}

/** The text of a package by its file's name. Empty lines part the sections. */
export function writePackage(
  name: string,
  about: string,
  sections: readonly Lines[],
): Record<string, string> {
  const body = sections.flatMap((section) => ['', ...indented(section)]);
  return file(name, about, [`package ${name};`, ...body, '', 'endpackage']);
}

export interface RomEntry {
  /** Its place in the list, unless given. */
  readonly address?: string;
  readonly fields: Fields;
  /** By field. */
  readonly remarks?: Readonly<Record<string, string>>;
  readonly sources: readonly SourceLine[];
}

export interface Rom {
  readonly name: string;
  readonly about: string;
  readonly addressType: string;
  /** The type of each output. */
  readonly outputs: Readonly<Record<string, string>>;
  readonly entries: readonly RomEntry[];
}

function romEntry({ address, fields, remarks = {}, sources }: RomEntry, index: number): string[] {
  const places = sources.map(({ file, line }) => `${file.split('/').at(-1)}:${line}`);
  const assignments = Object.entries(fields)
    .filter(([field, value]) => value || field in remarks)
    .map(([field, value]) => remarked(`${field} = ${value === true ? 1 : value};`, remarks[field]));
  return [
    remarked(`${address ?? index}: begin`, places.join(' ')),
    ...indented(assignments),
    'end',
  ];
}

/** A module that fills its outputs field by field. What an entry leaves out is 0. */
export function writeRom({
  name,
  about,
  addressType,
  outputs,
  entries,
}: Rom): Record<string, string> {
  const ports = [
    `input  ${addressType} address_i`,
    ...Object.entries(outputs).map(([port, type]) => `output ${type} ${port}`),
  ];
  const process = [
    ...Object.keys(outputs).map((port) => `${port} = '0;`),
    ...comment('Block RAM would take as long to read as five levels of logic.'),
    '(* rom_style = "logic" *)',
    'case (address_i)',
    ...indented([...entries.flatMap(romEntry), 'default: ;']),
    'endcase',
  ];
  return file(name, about, [
    ...comment('Synthesis merges it into its parent, which then drops the bits that never change.'),
    '(* flatten *)',
    `module ${name} (`,
    ...indented(ports.join(',\n').split('\n')),
    ');',
    '',
    ...indented(['always_comb begin', ...indented(process), 'end']),
    '',
    'endmodule',
  ]);
}
