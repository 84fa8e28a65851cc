import type { RunHandle, VcdRequest } from '#engine';
import { download } from '#ui';

/** The text streams into a blob, which the browser keeps outside the page's memory. */
export async function saveVcd(
  run: RunHandle,
  fileName: string,
  request?: VcdRequest,
): Promise<void> {
  download(fileName, await new Response(run.vcd(request)).blob());
}
