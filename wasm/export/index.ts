export { exportFiles } from './files';
