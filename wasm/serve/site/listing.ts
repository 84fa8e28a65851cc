import {
  DEFAULT_DEVICE,
  designKey,
  type Core,
  type CoreCatalogue,
  type KnownRouting,
  type KnownSynthesis,
} from '#design';
import type { Sources } from '#sim';
import { knownRoutings, routeDesign, synthesiseDesign } from '#tools';
import type { ShippedDesign } from './plan';

export type Task = (signal: AbortSignal) => Promise<unknown>;

/** One core's list of models, syntheses and routings. */
export class CoreListing {
  private readonly models: CoreCatalogue['models'];
  private readonly syntheses: KnownSynthesis[] = [];
  private recorded: KnownRouting[] = [];
  private readonly routed: KnownRouting[] = [];
  readonly tasks: Task[];

  constructor(
    readonly core: Core,
    all: readonly ShippedDesign[],
    sources: Sources,
  ) {
    const designs = all.filter(({ configuration }) => configuration.core.id === core.id);
    const synthesised = designs
      .filter(({ synthesise }) => synthesise)
      .map(({ configuration }) => configuration);
    this.models = Object.fromEntries(
      designs.map(({ configuration, file }) => [designKey(configuration.parameters), file]),
    );
    this.tasks = synthesised.map(({ parameters }, index) => async (signal) => {
      this.syntheses[index] = {
        parameters,
        cost: await synthesiseDesign(core, parameters, sources, { signal }),
      };
    });
    const routings = designs
      .filter((design) => design.route)
      .map(({ configuration: { parameters } }, index): Task => async (signal) => {
        const routing = await routeDesign(
          { core, parameters, sources, device: DEFAULT_DEVICE },
          { signal },
        );
        this.routed[index] = { parameters, routing };
      });
    this.tasks.push(
      ...routings,
      async () => (this.recorded = await knownRoutings(core, sources, false)),
    );
  }

  catalogue(): CoreCatalogue {
    const routings = [...this.recorded, ...this.routed].map(
      (each) => [designKey(each.parameters), each] as const,
    );
    return {
      models: this.models,
      syntheses: this.syntheses,
      routings: [...new Map(routings).values()],
    };
  }
}
