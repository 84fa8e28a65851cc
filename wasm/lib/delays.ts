/** First guesses of 7-series logic delay and area, which each core's fitted constants scale. */

/** From the clock edge to a flip-flop's output. */
export const REGISTER_NS = 0.4;

const LUT_INPUTS = 6;
/** The slowest pin that a LUT of 0 to 6 inputs has to use. */
const LUT_NS = [0, 0, 0.24, 0.41, 0.47, 0.63, 0.64];

/** What one level of 4-input LUTs stands for among these delays. */
export const LEVEL_NS = LUT_NS[4];

/** The delay of a tree of LUTs that combines so many inputs. */
export function lutDelay(inputs: number): number {
  if (inputs <= LUT_INPUTS) return LUT_NS[Math.ceil(inputs)];
  const branches = Math.ceil(inputs / LUT_INPUTS);
  return lutDelay(inputs / branches) + lutDelay(branches);
}

/** The LUTs in that tree. */
export function lutCount(inputs: number): number {
  return Math.max(0, Math.ceil((inputs - 1) / (LUT_INPUTS - 1)));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
