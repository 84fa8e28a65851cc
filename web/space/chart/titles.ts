/** The names of charts and tables in files and links. */
import type { Table } from '#space';
import { useLinkState } from '#state';
import { download } from '#ui';

export function slugOf(title: string): string {
  return (
    title
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'chart'
  );
}

export async function saveTable(title: string, table: Table): Promise<void> {
  const { toCsv } = await import('#space/csv');
  download(`${slugOf(title)}.csv`, new Blob([toCsv(table)], { type: 'text/csv' }));
}

/** View state of one of several charts or tables, which the link keeps as `<key>-<title>`. */
export function useStateOf(title: string, key: string): ReturnType<typeof useLinkState> {
  return useLinkState(`${key}-${slugOf(title)}`);
}
