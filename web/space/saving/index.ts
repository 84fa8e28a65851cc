/** The code that writes files is fetched only when one is saved. */
import type { ExportItem } from '#state';
import type * as Tables from './tables';

/** "… as CSV" and "… as LaTeX" */
export function tableItems(
  subject: string,
  save: (format: Tables.TableFormat, tables: typeof Tables) => Promise<void>,
): ExportItem[] {
  return (['CSV', 'LaTeX'] as const).map((format) => ({
    label: `${subject} as ${format}`,
    run: async () => save(format, await import('./tables')),
  }));
}
