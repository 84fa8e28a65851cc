import { useContext, useRef, type RefObject } from 'react';
import { ExportSubject, mayWriteRun, useExportItems } from '#state';

const FORMATS = [
  { format: 'svg', hint: 'Scales to any size, and stays editable' },
  { format: 'png', hint: 'At twice the size on screen' },
] as const;

/** Calls `save` once the view has drawn all that it otherwise draws only on demand. */
export type Preparation = (save: () => Promise<void>) => Promise<void>;

/**
 * Offers the element that is given the ref in the Export menu. It may hold SVG, HTML and `Canvas`es.
 * `data-export="skip"` leaves a part out, and `"whole"` marks the scroller whose content is wanted.
 */
export function usePictureExport(
  title: string,
  prepared: Preparation = (save) => save(),
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const subject = useContext(ExportSubject);
  function onScreen(): HTMLElement {
    if (ref.current?.offsetWidth) return ref.current;
    throw new Error(`“${title}” is not on screen. Show it, then export it.`);
  }
  useExportItems(
    FORMATS.map(({ format, hint }) => ({
      label: `${title} as ${format.toUpperCase()}`,
      hint,
      async run() {
        const { exportPicture } = await import('./export-picture');
        onScreen();
        const fullTitle = subject ? `${subject}: ${title}` : title;
        // The question comes last, so that it is about the very run that is saved.
        async function save(): Promise<void> {
          if (await mayWriteRun()) await exportPicture(onScreen(), fullTitle, format);
        }
        await prepared(save);
      },
    })),
  );
  return ref;
}
