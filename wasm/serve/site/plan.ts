/** What the hosted site ships. File names are hashes of their inputs, so they are known unbuilt. */
import { basename } from 'node:path';
import {
  catalogueOf,
  chosenParameters,
  configure,
  designKey,
  presetsOf,
  resolveParameters,
  tryParameters,
  type Configuration,
  type Core,
  type Settings,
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
  /**
   * Besides what the lessons need: each core's first design, all its presets, those and their
   * neighbours in the core's grid, or the whole grid.
   */
  readonly reach: 'defaults' | 'presets' | 'near' | 'grid';
}

export interface ShippedDesign {
  readonly configuration: Configuration;
  /** The model's path in the site. Curves over one field share it. */
  readonly file: string;
  /** Its place in the cache. */
  readonly entry: string;
  readonly synthesise: boolean;
  /** A lesson quotes its routed figures, so it is routed if they are not on record. */
  readonly route: boolean;
  readonly inLesson: boolean;
}

/** One click from the first preset, or one step of a slider from any. Values that follow a change may do so. */
function nearPresets(core: Core): Settings[] {
  const presets = presetsOf(core).map(({ settings }) =>
    resolveParameters(core.parameters, settings),
  );
  return catalogueOf(core).filter((settings) => {
    const parameters = tryParameters(core.parameters, settings);
    if (!parameters) return false;
    return presets.some((preset, index) => {
      const chosen = {
        ...chosenParameters(core.parameters, preset),
        ...chosenParameters(core.parameters, parameters),
      };
      const changed = Object.keys(chosen).filter((name) => preset[name] !== parameters[name]);
      const step = Math.abs(Number(preset[changed[0]]) - Number(parameters[changed[0]]));
      return changed.length === 1 && (index === 0 || step === 1);
    });
  });
}

const GRID_PARTS: Record<SiteContents['reach'], (core: Core) => Settings[]> = {
  defaults: () => [],
  presets: () => [],
  near: nearPresets,
  grid: catalogueOf,
};

export async function planSite({
  cores,
  sources,
  lessons,
  reach,
}: SiteContents): Promise<ShippedDesign[]> {
  const designs = new Map<string, Omit<ShippedDesign, 'file' | 'entry'>>();
  const ship = (
    configuration: Configuration,
    synthesise: boolean,
    inLesson: boolean,
    route = false,
  ): void => {
    const key = `${configuration.core.id} ${designKey(configuration.parameters)}`;
    const earlier = designs.get(key);
    designs.set(key, {
      configuration: earlier?.configuration ?? configuration,
      synthesise: synthesise || (earlier?.synthesise ?? false),
      route: route || (earlier?.route ?? false),
      inLesson: inLesson || (earlier?.inLesson ?? false),
    });
  };

  // Lessons come first, so that a mistake in one is reported before the slow work.
  for (const { configuration, synthesise, route } of await lessonDesigns(lessons, sources)) {
    ship(configuration, synthesise, true, route);
  }
  for (const core of cores) {
    for (const { settings } of presetsOf(core).slice(0, reach === 'defaults' ? 1 : undefined))
      ship(configure(core, settings, sources), true, false);
    const original = cores.find(({ id }) => core.own?.kind === 'variant' && id === core.own.base);
    // A design of a person's own has no figures but those of synthesis.
    for (const settings of core.own ? catalogueOf(core) : GRID_PARTS[reach](core)) {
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
    shipped.push({ ...design, entry, file: `${CATALOGUE_FOLDER}/${basename(entry)}` });
  }
  return shipped;
}
