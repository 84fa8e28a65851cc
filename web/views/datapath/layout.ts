/** Places the blocks of a diagram and routes its wires at right angles between them. */
import { assignLayers, type Extent, type Layers, type Link, type Stop } from './layers';
import { assignTracks, type Terminals } from './tracks';

export type Direction = 'right' | 'down';
export type Position = readonly [x: number, y: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

export interface Layout extends Size {
  readonly direction: Direction;
  readonly boxes: ReadonlyMap<string, Box>;
  /** The corners of each link, from its source to its target. */
  readonly routes: readonly (readonly Position[])[];
}

const MARGIN = 6;
const TRACK_PITCH = 7;
/** From a layer to the first track, and from the last track to the next layer, with its arrows. */
const LEAD_OUT = 9;
const LEAD_IN = 13;
const PORT_PITCH = 12;

/** A link's way through one channel. Channel c lies just before layer c. */
interface Hop {
  readonly channel: number;
  readonly bus: Terminals;
  readonly from: number;
  readonly to: number;
}

/** Where each link enters its target: straight on if that is possible, else evenly spread. */
function assignPorts(
  extents: ReadonlyMap<string, Extent>,
  links: readonly Link[],
  { blocks, passages }: Layers,
): number[] {
  const ports: number[] = [];
  for (const [id, { across: centre }] of blocks) {
    const reach = (extents.get(id) as Extent).across / 2 - PORT_PITCH;
    const arrivals = links
      .map((link, index) => ({ link, index }))
      .filter(({ link }) => link.to === id)
      .map(({ link, index }) => ({
        index,
        origin: ((passages[index].at(-1) ?? blocks.get(link.from)) as Stop).across,
      }))
      .sort((a, b) => a.origin - b.origin);
    const pitch = (2 * reach) / arrivals.length;
    const places = arrivals.map((_, rank) => Math.round(centre - reach + (rank + 0.5) * pitch));
    arrivals.forEach(({ index, origin }, rank) => {
      const low = rank > 0 ? places[rank - 1] + PORT_PITCH : centre - reach;
      const high = rank + 1 < places.length ? places[rank + 1] - PORT_PITCH : centre + reach;
      if (origin >= low && origin <= high) places[rank] = origin;
      ports[index] = places[rank];
    });
  }
  return ports;
}

function traceHops(links: readonly Link[], layers: Layers, ports: number[]): Hop[][] {
  const buses = new Map<string, Terminals>();
  return links.map((link, index) => {
    const source = layers.blocks.get(link.from) as Stop;
    const target = { layer: (layers.blocks.get(link.to) as Stop).layer, across: ports[index] };
    const goesBack = target.layer <= source.layer;
    const stops = [source, ...layers.passages[index], target];
    return stops.slice(1).map((to, step) => {
      const from = stops[step];
      const leavesForwards = !goesBack || step === 0;
      const channel = from.layer + (leavesForwards ? 1 : 0);
      const key = `${channel} ${link.from}`;
      const bus = buses.get(key) ?? { before: [], after: [] };
      buses.set(key, bus);
      for (const { layer, across } of [from, to]) {
        const side = layer < channel ? bus.before : bus.after;
        if (!side.includes(across)) side.push(across);
      }
      return { channel, bus, from: from.across, to: to.across };
    });
  });
}

export function layOut(
  sizes: ReadonlyMap<string, Size>,
  links: readonly Link[],
  direction: Direction,
): Layout {
  const orient = (along: number, across: number): Position =>
    direction === 'right' ? [along, across] : [across, along];
  const extents = new Map(
    [...sizes].map(([id, { width, height }]) => {
      const [along, across] = orient(width, height);
      return [id, { along, across }];
    }),
  );
  const layers = assignLayers(extents, links);
  const hops = traceHops(links, layers, assignPorts(extents, links, layers));
  const blocks = [...layers.blocks].map(([id, stop]) => ({
    id,
    stop,
    extent: extents.get(id) as Extent,
  }));

  const trackPlaces = new Map<Terminals, number>();
  const layerCentres: number[] = [];
  let length = MARGIN;
  for (let layer = 0; layer <= Math.max(...blocks.map(({ stop }) => stop.layer)) + 1; layer++) {
    const buses = new Set(hops.flat().flatMap((hop) => (hop.channel === layer ? [hop.bus] : [])));
    const tracks = assignTracks([...buses]);
    const members = blocks.filter(({ stop }) => stop.layer === layer);
    if (buses.size > 0) {
      if (length > MARGIN) length += LEAD_OUT;
      for (const [bus, track] of tracks) trackPlaces.set(bus, length + track * TRACK_PITCH);
      length += Math.max(0, ...tracks.values()) * TRACK_PITCH + (members.length > 0 ? LEAD_IN : 0);
    }
    const thickness = Math.max(0, ...members.map(({ extent }) => extent.along));
    layerCentres.push(length + thickness / 2);
    length += thickness;
  }

  const edges = [
    ...blocks.flatMap(({ stop, extent }) =>
      [-1, 1].map((side) => stop.across + (side * extent.across) / 2),
    ),
    ...layers.passages.flat().map(({ across }) => across),
  ];
  const shift = MARGIN - Math.min(...edges);
  const faceOf = (id: string, side: -1 | 1): number =>
    layerCentres[(layers.blocks.get(id) as Stop).layer] +
    (side * (extents.get(id) as Extent).along) / 2;

  const [width, height] = orient(length + MARGIN, Math.max(...edges) + shift + MARGIN);
  return {
    direction,
    width,
    height,
    boxes: new Map(
      blocks.map(({ id, stop, extent }) => {
        const [x, y] = orient(faceOf(id, -1), stop.across - extent.across / 2 + shift);
        return [id, { x, y, ...(sizes.get(id) as Size) }];
      }),
    ),
    routes: links.map(({ from, to }, index) => [
      orient(faceOf(from, 1), hops[index][0].from + shift),
      ...hops[index]
        .filter((hop) => hop.from !== hop.to)
        .flatMap((hop) =>
          [hop.from, hop.to].map((across) =>
            orient(trackPlaces.get(hop.bus) as number, across + shift),
          ),
        ),
      orient(faceOf(to, -1), (hops[index].at(-1) as Hop).to + shift),
    ]),
  };
}
