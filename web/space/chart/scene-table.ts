/** A chart's table is made from its marks, so that it can lack neither a point nor an axis. */
import { designTable, type Cell } from '#space';
import type { ChartTable } from './DataTable';
import type { Axis, Scene } from './scene';

const columnOf = ({ column, title }: Axis): string => column ?? title;

export function cellOn({ ticks }: Axis, value: number): Cell {
  const name = ticks?.find((tick) => tick.value === value)?.label;
  if (name && name !== String(value)) return name;
  return Number.isFinite(value) ? Number(value.toPrecision(8)) : null;
}

/** The columns of `sweep` for the designs, then the marks' own, then the axes that those lack. */
export function tableOf({ marks, x, y }: Scene): ChartTable {
  const points = marks.flatMap(({ design }) => design ?? []);
  const designs = points.length > 0 ? designTable(points) : { columns: [], rows: [] };
  const designRows = new Map(points.map((point, index) => [point, designs.rows[index]]));
  const records = marks.map(({ design, cells, ...position }): Record<string, Cell> => {
    const row = (design && designRows.get(design)) ?? [];
    const record = {
      ...Object.fromEntries(row.map((cell, column) => [designs.columns[column], cell])),
      ...cells,
    };
    record[columnOf(x)] ??= cellOn(x, position.x);
    record[columnOf(y)] ??= cellOn(y, position.y);
    return record;
  });
  const columns = [
    ...new Set([...designs.columns, ...records.flatMap(Object.keys), columnOf(x), columnOf(y)]),
  ];
  return {
    columns,
    rows: records.map((record) => columns.map((name) => record[name] ?? null)),
    linkOf: marks.some(({ link }) => link) ? (row) => marks[row].link?.() : undefined,
  };
}

/** For the screen, where the last columns are out of sight: the axes lead, under their titles. */
export function tableWithAxesFirst(scene: Scene): ChartTable {
  const { columns, rows, linkOf } = tableOf(scene);
  const titles = new Map([scene.x, scene.y].map((axis) => [columnOf(axis), axis.title]));
  const names = [...new Set([...titles.keys(), ...columns])];
  const order = names.map((name) => columns.indexOf(name));
  return {
    columns: names.map((name) => titles.get(name) ?? name),
    rows: rows.map((row) => order.map((column) => row[column])),
    linkOf,
  };
}
