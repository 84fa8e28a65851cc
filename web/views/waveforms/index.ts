export { OverviewStrip } from './OverviewStrip';
export { useAddSignals } from './store';
export { Waveforms } from './Waveforms';
