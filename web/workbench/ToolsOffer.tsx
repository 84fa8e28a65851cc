/** Asks before the hosted site fetches the tools, and shows how far that is. */
import { Download } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { connect } from '#engine';
import { trackWork } from '#state';
import { Button, Notice } from '#ui';
import { downloadTools, useToolDownload } from './tool-download';
import styles from './workbench.module.css';

interface ToolsOfferProps {
  /** Says what needs them. */
  readonly children: ReactNode;
  /** Other ways on. */
  readonly more?: ReactNode;
  onReady?(): void;
}

const megabytes = (bytes: number): number => Math.round(bytes / 1e6);

/** Infinite where the site has no tools. */
function useMissingBytes(isFetching: boolean): number | undefined {
  const [missing, setMissing] = useState<number>();
  useEffect(() => {
    const ask = async (): Promise<number> => (await (await connect()).builder!()).missingBytes();
    if (!isFetching) void trackWork(ask().then(setMissing));
  }, [isFetching]);
  return missing;
}

export default function ToolsOffer({ children, more, onReady }: ToolsOfferProps): ReactNode {
  const { arrived, error, cancel } = useToolDownload();
  const missing = useMissingBytes(arrived !== null) ?? (arrived === null ? undefined : NaN);
  if (missing === undefined) return null;
  const start = (): void => void downloadTools().then((isReady) => isReady && onReady?.());
  return (
    <Notice tone={error ? 'bad' : 'info'}>
      <div className={styles.offer}>
        <p>
          {children}{' '}
          {missing === Infinity
            ? 'This site has no tools to build it. A local Curvescope has.'
            : 'That takes Verilator, Clang and Yosys, which are downloaded once and then work offline.'}{' '}
          {error}
        </p>
        <div className={styles.actions}>
          {arrived !== null ? (
            <>
              <progress aria-label="Download of the tools" value={arrived / missing || undefined} />
              <span aria-hidden>{megabytes(arrived)} MB</span>
              <Button onClick={cancel}>Cancel</Button>
            </>
          ) : (
            missing < Infinity && (
              <Button variant="primary" icon={Download} onClick={start}>
                Download the tools ({Math.max(1, megabytes(missing))} MB)
              </Button>
            )
          )}
          {more}
        </div>
      </div>
    </Notice>
  );
}
