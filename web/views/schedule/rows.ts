/** The vertical layout of the lanes. */
import type { Lane } from '#design';

export interface Rows {
  readonly laneHeight: number;
  readonly height: number;
  readonly tops: ReadonlyMap<Lane, number>;
  readonly headings: readonly { readonly label: string; readonly top: number }[];
}

export const HEADING_HEIGHT = 18;
const UNIT_GAPS = { roomy: 6, crowded: 2 };
const ROOMY_LANE_HEIGHT = 26;
const MIN_LANE_HEIGHT = 15;
const MAX_LANE_HEIGHT = 52;

/** The lanes share the room, down to a height at which a label still fits. */
export function layOutRows(lanes: readonly Lane[], room: number): Rows {
  const gap = room / lanes.length < ROOMY_LANE_HEIGHT ? UNIT_GAPS.crowded : UNIT_GAPS.roomy;
  const leads = lanes.map(({ group }, index) => {
    if (group && group === lanes[index - 1]?.group) return 0;
    return group ? HEADING_HEIGHT + (index > 0 ? gap / 2 : 0) : gap;
  });
  const share = Math.floor((room - leads.reduce((sum, lead) => sum + lead, 0)) / lanes.length);
  const laneHeight = Math.max(MIN_LANE_HEIGHT, Math.min(MAX_LANE_HEIGHT, share));
  const tops = new Map<Lane, number>();
  const headings: { label: string; top: number }[] = [];
  let height = 0;
  lanes.forEach((lane, index) => {
    height += leads[index];
    if (lane.group && leads[index] > 0) {
      headings.push({ label: lane.group, top: height - HEADING_HEIGHT });
    }
    tops.set(lane, height);
    height += laneHeight;
  });
  return { laneHeight, height, tops, headings };
}
