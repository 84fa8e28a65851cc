/** What the hosted site ships. File names are hashes of their inputs, so they are known unbuilt. */
import { basename } from 'node:path';
import {
  catalogueOf,
  configure,
  designKey,
  presetsOf,
  resolveParameters,
  tryParameters,
  type Configuration,
  type Core,
} from '#design';
import { lessonDesigns } from '#lessons';
import type { Sources } from '#sim';
import { modelEntry } from '#tools';

export const CATALOGUE_FOLDER = 'catalogue';

export interface SiteContents {
  readonly cores: readonly Core[];
  readonly sources: Sources;
  /** The Markdown of each lesson, by its slug. */
  readonly lessons: Readonly<Record<string, string>>;
  /** Leaves out the grids of the cores' catalogues. */
  readonly presetsOnly: boolean;
}

export interface ShippedDesign {
  readonly configuration: Configuration;
  /** The model's path in the site. Curves over one field share it. */
  readonly file: string;
  readonly synthesise: boolean;
  readonly inLesson: boolean;
}

export async function planSite({
  cores,
  sources,
  lessons,
  presetsOnly,
}: SiteContents): Promise<ShippedDesign[]> {
  const designs = new Map<string, Omit<ShippedDesign, 'file'>>();
  const ship = (configuration: Configuration, synthesise: boolean, inLesson: boolean): void => {
    const key = `${configuration.core.id} ${designKey(configuration.parameters)}`;
    const earlier = designs.get(key);
    designs.set(key, {
      configuration: earlier?.configuration ?? configuration,
      synthesise: synthesise || (earlier?.synthesise ?? false),
      inLesson: inLesson || (earlier?.inLesson ?? false),
    });
  };

  // Lessons come first, so that a mistake in one is reported before the slow work.
  for (const { configuration, synthesise } of await lessonDesigns(lessons, sources)) {
    ship(configuration, synthesise, true);
  }
  for (const core of cores) {
    for (const { settings } of presetsOf(core))
      ship(configure(core, settings, sources), true, false);
    const original = cores.find(({ id }) => core.own?.kind === 'variant' && id === core.own.base);
    // A design of a person's own has no figures but those of synthesis.
    for (const settings of presetsOnly && !core.own ? [] : catalogueOf(core)) {
      const parameters = tryParameters(core.parameters, settings);
      if (!parameters) continue;
      ship(configure(core, settings, sources), Boolean(core.own), false);
      // The two may differ by less than an estimate's error.
      if (original)
        ship(
          configure(original, resolveParameters(original.parameters, parameters), sources),
          true,
          false,
        );
    }
  }
  const shipped: ShippedDesign[] = [];
  for (const design of designs.values()) {
    const entry = await modelEntry(design.configuration.design.hardware(), sources);
    shipped.push({ ...design, file: `${CATALOGUE_FOLDER}/${basename(entry)}` });
  }
  return shipped;
}
