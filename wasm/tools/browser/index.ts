export { type Program } from './archive';
export { Builder, type Subject } from './builder';
export type { Supervisor } from './host';
