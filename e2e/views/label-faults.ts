import type { Page } from '@playwright/test';

/** The labels of the pictures on the page that overlap another, or that their SVG cuts off. */
export async function labelFaults(page: Page): Promise<string[]> {
  // Rows glide to their places after a resize.
  await page.waitForFunction(() =>
    document.getAnimations().every((animation) => !(animation instanceof CSSTransition)),
  );
  return page.locator('[data-picture] svg').evaluateAll((pictures) =>
    pictures.flatMap((svg) => {
      // A text's box includes the font's leading, so lines that only touch are allowed a little.
      const slack = { x: 1, y: 4 };
      const frame = svg.getBoundingClientRect();
      const labels = [...svg.querySelectorAll('text')]
        .filter((text) => text.checkVisibility({ opacityProperty: true }))
        .map((text) => ({ text: text.textContent, box: text.getBoundingClientRect() }));
      return labels.flatMap(({ text, box }, index) => {
        const clipped =
          Math.max(frame.left - box.left, box.right - frame.right) > slack.x ||
          Math.max(frame.top - box.top, box.bottom - frame.bottom) > slack.y;
        const covered = labels
          .slice(index + 1)
          .filter(
            (other) =>
              Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left) > slack.x &&
              Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top) > slack.y,
          );
        return [
          ...(clipped ? [`"${text}" is cut off`] : []),
          ...covered.map((other) => `"${text}" overlaps "${other.text}"`),
        ];
      });
    }),
  );
}
