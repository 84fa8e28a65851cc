import { useRef, type RefObject } from 'react';
import { useExportItems } from '../../state/contributions';

const FORMATS = [
  { format: 'svg', hint: 'Scales to any size, and stays editable' },
  { format: 'png', hint: 'At twice the size on screen' },
] as const;

/**
 * Offers the element that is given the ref in the Export menu. It may hold SVG, canvases and HTML;
 * `data-export="skip"` leaves a part out.
 */
export function usePictureExport<E extends Element = HTMLDivElement>(
  title: string,
): RefObject<E | null> {
  const ref = useRef<E>(null);
  useExportItems(
    FORMATS.map(({ format, hint }) => ({
      label: `${title} as ${format.toUpperCase()}`,
      hint,
      async run() {
        const { exportPicture } = await import('./export-picture');
        if (!ref.current?.getBoundingClientRect().width) {
          throw new Error(`“${title}” is not on screen. Show it, then export it.`);
        }
        await exportPicture(ref.current, title, format);
      },
    })),
  );
  return ref;
}
