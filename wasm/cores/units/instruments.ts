import type { Instruments } from '#design';
import { topicOf } from '#design/own';
import type { Unit } from './plan';

/** The rest follows from the RTL, as for a module of a person's own. */
export function instrumentsOf({ handshake }: Unit): Partial<Instruments> {
  return { topic: (frame) => topicOf(handshake, frame) };
}
