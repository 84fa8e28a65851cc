export { additionChain } from './addition-chain';
export { constantsOf, replacementStep, spareNames, type Constants, type Room } from './constants';
export { compute, execute, squared, type Assigned, type Computed } from './evaluate';
export {
  flagsRead,
  valuesRead,
  type Dataflow,
  type Operand,
  type Operation,
  type Value,
} from './dataflow';
export { formatExpression, formatName, formatPower, type Expression } from './expression';
export {
  allowSections,
  parseListing,
  sectionOf,
  type Listing,
  type Section,
  type Statement,
} from './listing';
export { scheduleLoop } from './loop';
export { lower } from './lower';
export {
  firstWrite,
  isChained,
  readyAt,
  type Machine,
  type Schedule,
  type Slot,
  type Timing,
} from './machine';
export { allocate, type Storage } from './registers';
export { compress, indexBits, type Fields, type RomWord } from './rom';
export { schedule } from './schedule';
export { distinctLines, ListingError, type SourceLine } from './source';
export {
  comment,
  constantFunction,
  constantName,
  constants,
  enumeration,
  isGenerated,
  literal,
  struct,
  table,
  writePackage,
  writeRom,
  type RomEntry,
  type TableRow,
} from './systemverilog';
export { productsIn } from './expression';
