import type { OwnPort } from './description';

/** What Verilator finds at the top of a person's files. */
export interface Outline {
  readonly top: string;
  readonly ports: readonly OwnPort[];
  /** Those that can be set from outside. The value is in hex, and missing unless it is a number. */
  readonly parameters: readonly {
    readonly name: string;
    readonly width: number;
    readonly hex?: string;
  }[];
  /** The inputs on whose rising or falling edge something happens. */
  readonly edges: Readonly<Record<string, 'rising' | 'falling'>>;
  /** Every module and package. */
  readonly units: readonly string[];
}
