export { exportFiles } from './files';
export { REGISTER_BLOCK, sampleWrappers, wrap, type Wrapped } from './wrapped';
