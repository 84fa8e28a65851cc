/** The one download of the tools, which goes on whichever offer of it is on screen. */
import { create } from 'zustand';
import { connect } from '#engine';
import { messageOf, showToast, trackWork } from '#state';

interface ToolDownload {
  /** Null unless it is under way. */
  readonly arrived: number | null;
  readonly error: string | null;
  cancel(): void;
}

export const useToolDownload = create<ToolDownload>(() => ({
  arrived: null,
  error: null,
  cancel() {},
}));

/** Resolves to whether the tools are there. */
export async function downloadTools(): Promise<boolean> {
  const controller = new AbortController();
  useToolDownload.setState({ arrived: 0, error: null, cancel: () => controller.abort() });
  const count = (bytes: number): void =>
    useToolDownload.setState(({ arrived }) => ({ arrived: arrived! + bytes }));
  const fetchAll = async (): Promise<boolean> =>
    (await (await connect()).builder!()).fetchTools(controller.signal, count);
  try {
    if (!(await trackWork(fetchAll())))
      showToast({
        tone: 'info',
        text: 'This browser refuses to store the tools. They last until this tab is closed.',
      });
    return true;
  } catch (error) {
    if (!controller.signal.aborted) useToolDownload.setState({ error: messageOf(error) });
    return false;
  } finally {
    useToolDownload.setState({ arrived: null });
  }
}
