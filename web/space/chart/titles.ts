/** The names of charts and tables in files and links. */
import { useLinkState } from '#state';

export function slugOf(title: string): string {
  return (
    title
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'chart'
  );
}

/** View state of one of several charts or tables, which the link keeps as `<key>-<title>`. */
export function useStateOf(title: string, key: string): ReturnType<typeof useLinkState> {
  return useLinkState(`${key}-${slugOf(title)}`);
}
