import { Component, Suspense, type ReactNode } from 'react';
import { MissingNameError } from '#sim';
import { isLostModule, messageOf, useBusy } from '#state';
import { Button, Notice, Placeholder } from '#ui';

export function Loading({ quiet }: { quiet?: boolean }): ReactNode {
  useBusy(true);
  return quiet ? null : <Placeholder>Loading…</Placeholder>;
}

interface BoundaryProps {
  readonly children: ReactNode;
  /** A failed view is tried again when this changes. */
  readonly resetOn?: unknown;
  /** Shows nothing while loading, where there is no room for a message. */
  readonly quiet?: boolean;
}

/** Keeps a view that is still loading, or has failed, from blanking the rest of the page. */
export class Boundary extends Component<BoundaryProps, { error: unknown }> {
  override state: { error: unknown } = { error: null };

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override componentDidUpdate(previous: BoundaryProps): void {
    if (this.state.error && previous.resetOn !== this.props.resetOn) this.setState({ error: null });
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error)
      return (
        <Suspense fallback={<Loading quiet={this.props.quiet} />}>{this.props.children}</Suspense>
      );
    if (error instanceof MissingNameError) {
      return (
        <Placeholder>This view needs the {error.wanted}, which the RTL does not have.</Placeholder>
      );
    }
    const lost = isLostModule(error);
    const retry = (): void => (lost ? location.reload() : this.setState({ error: null }));
    return (
      <Placeholder>
        <Notice tone="bad" actions={<Button onClick={retry}>Retry</Button>}>
          {lost ? 'This view could not be downloaded.' : `This view failed: ${messageOf(error)}`}
        </Notice>
      </Placeholder>
    );
  }
}
