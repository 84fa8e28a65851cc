export { clockingOf, driveModule } from './driver';
