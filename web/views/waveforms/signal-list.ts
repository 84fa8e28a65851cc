/**
 * The signals on show, and their text in the link: `Group:name,name@15-8~binary/4;-Folded:name`.
 * After a name, `@` picks a range of bits, `~` a format and `/` splits it into parts of that many
 * bits. `*` stands for the core's default groups.
 */
import type { SignalGroup } from '#design';

export interface Row {
  readonly name: string;
  readonly range?: readonly [high: number, low: number];
  readonly format?: string;
  readonly partBits?: number;
}

export interface Group {
  readonly label: string;
  readonly folded: boolean;
  readonly rows: readonly Row[];
}

export type SignalList = readonly Group[];

export const DEFAULT_GROUPS = '*';
export const ADDED_GROUP = 'Added';

const GROUP = /^(-?)([^:]*):(.*)$/s;
const ROW = /^([^@~/]+)(?:@(\d+)-(\d+))?(?:~([^/]+))?(?:\/([1-9]\d*))?$/;

/** No two rows of a list have the same id. */
export function rowId({ name, range }: Row): string {
  return range ? `${name}@${range.join('-')}` : name;
}

function escapeLabel(label: string): string {
  return label.replace(/^-|[%:;]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
}

function unescapeLabel(text: string): string {
  return text.replace(/%(25|2d|3a|3b)/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
}

function formatRow(row: Row): string {
  return (
    rowId(row) + (row.format ? `~${row.format}` : '') + (row.partBits ? `/${row.partBits}` : '')
  );
}

export function formatSignalList(list: SignalList): string {
  return list
    .map(
      ({ label, folded, rows }) =>
        `${folded ? '-' : ''}${escapeLabel(label)}:${rows.map(formatRow).join(',')}`,
    )
    .join(';');
}

function parseRow(text: string): Row[] {
  const [, name, high, low, format, partBits] = ROW.exec(text) ?? [];
  if (!name) return [];
  const range = high ? ([Number(high), Number(low)] as const) : undefined;
  return [{ name, range, format, partBits: partBits ? Number(partBits) : undefined }];
}

export function groupOf(label: string, names: readonly string[]): Group {
  return { label, folded: false, rows: names.map((name) => ({ name })) };
}

/** Joins groups of one label, keeps the first of equal rows, and drops groups left empty. */
export function tidy(list: SignalList): SignalList {
  const seen = new Set<string>();
  const groups = new Map<string, Group>();
  for (const group of list) {
    const rows = group.rows.filter((row) => !seen.has(rowId(row)) && seen.add(rowId(row)));
    const earlier = groups.get(group.label)?.rows ?? [];
    if (rows.length > 0) groups.set(group.label, { ...group, rows: [...earlier, ...rows] });
  }
  return [...groups.values()];
}

/** Skips whatever makes no sense, since anyone can edit a link. */
export function parseSignalList(text: string, defaults: readonly SignalGroup[]): SignalList {
  return tidy(
    text.split(';').flatMap((part) => {
      if (part === DEFAULT_GROUPS) return defaults.map((set) => groupOf(set.label, set.signals));
      const [, folded, label, rows] = GROUP.exec(part) ?? [];
      if (!rows) return [];
      return {
        label: unescapeLabel(label),
        folded: !!folded,
        rows: rows.split(',').flatMap(parseRow),
      };
    }),
  );
}

function mapRows(list: SignalList, change: (row: Row) => Row | Row[]): SignalList {
  return tidy(list.map((group) => ({ ...group, rows: group.rows.flatMap(change) })));
}

export function removeRows(list: SignalList, unwanted: (row: Row) => boolean): SignalList {
  return mapRows(list, (row) => (unwanted(row) ? [] : row));
}

export function changeRow(list: SignalList, id: string, changes: Partial<Row>): SignalList {
  return mapRows(list, (row) => (rowId(row) === id ? { ...row, ...changes } : row));
}

export function insertAfter(list: SignalList, id: string, added: Row): SignalList {
  return mapRows(list, (row) => (rowId(row) === id ? [row, added] : row));
}

/** Puts a row next to another, in that one's group. */
export function moveRow(
  list: SignalList,
  moved: Row,
  targetId: string,
  side: 'before' | 'after',
): SignalList {
  if (rowId(moved) === targetId) return list;
  return mapRows(list, (row) => {
    if (rowId(row) === targetId) return side === 'before' ? [moved, row] : [row, moved];
    return rowId(row) === rowId(moved) ? [] : row;
  });
}

/** Makes the group if there is none of that label. */
export function moveToGroup(list: SignalList, moved: Row, label: string): SignalList {
  const others = removeRows(list, (row) => rowId(row) === rowId(moved));
  return tidy([...others, { label, folded: false, rows: [moved] }]);
}

export function foldGroup(list: SignalList, label: string, folded: boolean): SignalList {
  return list.map((group) => (group.label === label ? { ...group, folded } : group));
}
