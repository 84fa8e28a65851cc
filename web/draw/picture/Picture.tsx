import { useRef, type ReactNode } from 'react';
import { useSize, type Size } from '#ui';
import styles from './Picture.module.css';
import { Tools } from './Tools';
import { useKeptScroll } from './use-kept-scroll';
import { usePictureExport } from './use-picture-export';

/** What the longest of the usual captions takes on one line. */
const CAPTION_WIDTH = 740;

interface PictureProps {
  /** The accessible name, the entry in the Export menu and the file's name. */
  readonly title: string;
  readonly toolbar?: ReactNode | ((room: Size) => ReactNode);
  /** Between the toolbar and the picture. */
  readonly notice?: ReactNode;
  /** A line below the picture that stays in view. */
  readonly caption?: ReactNode;
  /** Draws for the room there is. What is larger scrolls. */
  children(room: Size): ReactNode;
}

/** The frame of a view: it fills its panel, measures the room and can be exported. */
export function Picture({ title, toolbar, notice, caption, children }: PictureProps): ReactNode {
  const exported = usePictureExport(title);
  const scroller = useRef<HTMLDivElement>(null);
  const keepScroll = useKeptScroll(scroller, title);
  const [measured, room] = useSize();
  const captionLines = Math.ceil(CAPTION_WIDTH / (room.width || CAPTION_WIDTH));
  return (
    <div ref={exported} className={styles.picture}>
      {toolbar && <Tools>{typeof toolbar === 'function' ? toolbar(room) : toolbar}</Tools>}
      {notice}
      <div className={styles.stage}>
        {/* Measured apart from the content, so that a scroll bar cannot start a resizing loop. */}
        <div ref={measured} className={styles.gauge} />
        <div
          ref={scroller}
          role="group"
          aria-label={title}
          tabIndex={0}
          className={styles.scroller}
          data-picture
          data-export="whole"
          onScroll={keepScroll}
        >
          {room.width > 0 && children(room)}
        </div>
      </div>
      {caption && (
        <div className={styles.caption} style={{ height: `calc(${captionLines * 1.45}em + 13px)` }}>
          <div>{caption}</div>
        </div>
      )}
    </div>
  );
}
