/** Finds the statement at which a changed listing stops meaning what ours does. */
import { execute, parseListing, type Assigned, type Statement } from '#microcode';
import type { Sources } from '#sim';
import type { Audit, Pass } from './fault';

type Values = Map<string, bigint>;
type Sections = ReadonlyMap<string, readonly Statement[]>;

export interface Departure {
  readonly pass: Pass;
  /** Missing where no statement is wrong, but one is lacking. */
  readonly statement?: Statement;
  readonly name: string;
  readonly expected: bigint;
  readonly actual: bigint;
}

function sectionsIn(
  files: readonly string[],
  sources: Sources,
  { kind }: Audit['field'],
): Sections {
  const sections = files.flatMap((file) => parseListing(file, sources[file], kind).sections);
  return new Map(sections.map(({ name, statements }) => [name, statements]));
}

/** Two listings side by side on one pass. Other temporaries, or another scale of a point, are no fault. */
class Comparison {
  private readonly ourValues: Values;
  private readonly theirValues: Values;
  private readonly ourResults: Assigned[];
  private readonly theirResults: Assigned[];
  private readonly statements: readonly Statement[];

  constructor(
    private readonly audit: Required<Audit>,
    private readonly ours: Sections,
    theirs: Sections,
    private readonly pass: Pass,
  ) {
    this.statements = theirs.get(pass.section) ?? [];
    this.ourValues = new Map([...pass.entry, audit.listings.b]);
    this.theirValues = new Map(pass.entry);
    this.ourResults = this.run(ours.get(pass.section) ?? [], this.ourValues);
    this.theirResults = this.run(this.statements, this.theirValues);
  }

  /** The names that ours sets, and that theirs leaves otherwise. */
  get differing(): string[] {
    const names = new Set(this.ourResults.map(({ target }) => target));
    return [...names].filter(
      (name) =>
        this.theirValues.has(name) && this.theirValues.get(name) !== this.ourValues.get(name),
    );
  }

  get matters(): boolean {
    return this.differing.length > 0 && !this.leadsToOurResult(this.theirValues);
  }

  /** The first statement whose mending mends the pass, or else the first that differs. */
  departure(): Departure {
    const { pass, statements } = this;
    const suspects = statements.flatMap((statement, index) => {
      const { target: name, value: actual } = this.theirResults[index];
      const own = this.ourResults.filter(({ target }) => target === name).map(({ value }) => value);
      const earlier = statements.slice(0, index).filter(({ target }) => target === name).length;
      const expected = own[earlier] ?? own.at(-1);
      return expected === undefined || expected === actual
        ? []
        : { pass, statement, name, expected, actual };
    });
    const [name] = this.differing;
    return (
      suspects.find(({ statement, expected }) => this.isMendedBy(statement, expected)) ??
      suspects[0] ?? {
        pass,
        name,
        expected: this.ourValues.get(name)!,
        actual: this.theirValues.get(name)!,
      }
    );
  }

  private run(statements: readonly Statement[], values: Values): Assigned[] {
    return execute(statements, this.audit.field, values, this.audit.listings.byLine);
  }

  private isMendedBy(wrong: Statement, value: bigint): boolean {
    const stand = 'mended value';
    const values = new Map([...this.pass.entry, [stand, value]]);
    const mended: Statement = { ...wrong, expression: { kind: 'name', name: stand } };
    this.run(
      this.statements.map((each) => (each === wrong ? mended : each)),
      values,
    );
    return this.leadsToOurResult(values);
  }

  private leadsToOurResult(values: Values): boolean {
    const { closing, results, b } = this.audit.listings;
    const rest = closing
      .slice(closing.indexOf(this.pass.section) + 1)
      .flatMap((name) => this.ours.get(name) ?? []);
    const [ours, theirs] = [this.ourValues, values].map((start) => {
      const end = new Map([...start, b]);
      this.run(rest, end);
      return results.map((name) => end.get(name)).join();
    });
    return ours === theirs;
  }
}

/** @param shipped the listings as they come with Curvescope. */
export function firstDeparture(audit: Audit, sources: Sources, shipped: Sources): Departure | null {
  const { listings, passes } = audit;
  if (!listings || listings.files.every((file) => sources[file] === shipped[file])) return null;
  const [theirs, ours] = [sources, shipped].map((each) =>
    sectionsIn(listings.files, each, audit.field),
  );
  let firstDifferent: Comparison | undefined;
  for (const pass of passes) {
    const comparison = new Comparison({ ...audit, listings }, ours, theirs, pass);
    if (comparison.matters) return comparison.departure();
    if (comparison.differing.length > 0) firstDifferent ??= comparison;
  }
  return firstDifferent?.departure() ?? null;
}
