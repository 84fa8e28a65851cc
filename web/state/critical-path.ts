/** The routed critical path, while the reader wants it lit in the views. */
import { create } from 'zustand';
import { designKey, type RoutedDesign } from '#design';
import type { ViewProps } from './view';

type Subject = Pick<ViewProps, 'configuration' | 'sources'>;

const useLit = create<{ subject?: Subject; routed?: RoutedDesign }>(() => ({}));

const keyOf = ({ configuration: { core, parameters } }: Subject): string =>
  `${core.id} ${designKey(parameters)}`;

export function lightCriticalPath(subject: Subject, routed: RoutedDesign): void {
  useLit.setState({ subject, routed });
}

export function hideCriticalPath(): void {
  useLit.setState({}, true);
}

/** Undefined unless the lit path is one of this very hardware. */
export function useCriticalPath(shown: Subject): RoutedDesign | undefined {
  const { subject, routed } = useLit();
  return subject?.sources === shown.sources && keyOf(subject) === keyOf(shown) ? routed : undefined;
}
