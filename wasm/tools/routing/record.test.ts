import { describe, expect, it } from 'vitest';
import { loadAllCores, loadCore } from '#cores';
import { DEFAULT_DEVICE, findDevice, periodOf, presetsOf, resolveParameters } from '#design';
import { estimatePeriod, estimatePoint, relativeError, summarise } from '#space';
import { edited, FULL, sources } from '#testing';
import { knownRouting, RECORDS, routeAfresh, routingHash } from './index';

async function subjectOf(id, settings = {}, changes = {}) {
  const core = await loadCore(id);
  const parameters = resolveParameters(core.parameters, settings);
  return { core, parameters, sources, device: DEFAULT_DEVICE, ...changes };
}

const routed = async (id, settings) => knownRouting(await subjectOf(id, settings));

describe('the hash of a routed design', () => {
  const hashWith = async (changes) => routingHash(await subjectOf('ckm', {}, changes));
  const withEdit = (...edit) => hashWith({ sources: edited(...edit) });

  it('changes with the logic, the bus wrapper, the parameters and the part', async () => {
    const hashes = [
      await hashWith({}),
      await withEdit('lib/karatsuba.sv', ' ^ ', ' | '),
      await withEdit('export/axi_lite_registers.sv', "SlaveError = 2'b10", "SlaveError = 2'b11"),
      await routingHash(await subjectOf('ckm', { stages: 2 })),
      await hashWith({ device: findDevice('ecp5-45k') }),
    ];
    expect(new Set(hashes).size).toBe(hashes.length);
  });

  it('stays for a comment, and for another core’s RTL', async () => {
    expect(await withEdit('lib/karatsuba.sv', '\nmodule ', '\n// A note.\nmodule ')).toBe(
      await hashWith({}),
    );
    expect(await withEdit('cores/fap/xor_tree.sv', '\nmodule ', '\nmodule my_')).toBe(
      await hashWith({}),
    );
  });

  it('keeps a recorded result from edited RTL', async () => {
    const changes = { sources: edited('lib/karatsuba.sv', ' ^ ', ' | ') };
    expect(await knownRouting(await subjectOf('ckm', {}, changes))).toBeNull();
  });
});

/** docs/routing.md says why these have no record. */
const TOO_CONGESTED = /^(quad (?!toy)|ladder three-multipliers)/;

// After a change to the RTL, `npm run route` takes hours to make these true again.
describe.runIf(FULL)('the record', () => {
  it('has every preset, for today’s RTL', async () => {
    const missing = [];
    for (const core of await loadAllCores()) {
      for (const { id, settings } of presetsOf(core)) {
        const hash = await routingHash(await subjectOf(core.id, settings));
        if (!RECORDS.some((record) => record.hash === hash)) missing.push(`${core.id} ${id}`);
      }
    }
    expect(missing.filter((name) => !TOO_CONGESTED.test(name))).toEqual([]);
  }, 600_000);

  it('is what the tools give', async () => {
    const subject = await subjectOf('ffcp');
    const hash = await routingHash(subject);
    expect(await routeAfresh(subject)).toEqual(
      RECORDS.find((record) => record.hash === hash).routing,
    );
  }, 900_000);

  it.each([
    ['ladder', { curve: 'sect113r1' }, 3],
    ['ffcp', { segments: 2 }, 4],
  ])('shows that stages make the clock of %s half as fast again', async (id, settings, stages) => {
    const [one, best] = [
      await routed(id, { ...settings, stages: 1 }),
      await routed(id, { ...settings, stages }),
    ];
    expect(best.fmaxMHz / one.fmaxMHz).toBeGreaterThan(1.5);
  });

  it('holds the estimated period within 15% at the median, on designs that its fit has not seen', async () => {
    const [errors, large] = [[], new Set()];
    for (const { core: id, settings } of RECORDS.filter(({ purpose }) => purpose === 'held out')) {
      const { core, parameters } = await subjectOf(id, settings);
      const { cost } = estimatePoint(core, parameters, undefined, sources);
      errors.push(relativeError(estimatePeriod(core, cost), periodOf(await routed(id, settings))));
      if (Number(/\d+/.exec(parameters.curve ?? parameters.width)) >= 163) large.add(id);
    }
    expect(errors.length).toBeGreaterThanOrEqual(12);
    expect([...large].sort()).toEqual((await loadAllCores()).map(({ id }) => id).sort());
    expect(summarise(errors).median).toBeLessThan(0.15);
  }, 600_000);
});
