export { CostPanel, SpacePage } from './lazy';
