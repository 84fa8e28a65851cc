export { OverviewStrip, SchedulePuzzle, Waveforms } from './lazy';
export { panelsFor } from './panels';
