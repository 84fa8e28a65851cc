import type { Locator } from '@playwright/test';
import { test as base, type ExplorerPage } from '../fixtures';

export class PicturePage {
  readonly picture: Locator;

  constructor(readonly explorer: ExplorerPage) {
    this.picture = explorer.stage.locator('[data-picture]');
  }

  part(selector: string): Locator {
    return this.picture.locator(selector);
  }

  /** The values of one attribute, from the top of the screen down. */
  attributes(selector: string, name: string): Promise<(string | null)[]> {
    return this.part(selector).evaluateAll(
      (parts, name) =>
        parts
          .toSorted((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y)
          .map((part) => part.getAttribute(name)),
      name,
    );
  }

  async choose(selector: string): Promise<void> {
    await this.part(selector).first().click();
    await this.explorer.page.mouse.move(0, 0);
    await this.explorer.idle();
  }
}

export const test = base.extend<{ view: PicturePage }>({
  view: ({ explorer }, use) => use(new PicturePage(explorer)),
});
