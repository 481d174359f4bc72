import { Component, type ReactNode } from 'react';
import { sentenceOf } from '../bridge/ask.ts';
import { Fold } from '../ui/fold.tsx';

/** Keeps a page that cannot be drawn from taking the whole window with it. React allows only a class to do so. */
export class PageBoundary extends Component<{ children: ReactNode }, { problem?: string }> {
  override state: { problem?: string } = {};

  static getDerivedStateFromError = (error: unknown) => ({ problem: sentenceOf(error) });

  override render() {
    if (this.state.problem === undefined) return this.props.children;
    return (
      <main className="empty">
        <h2>This page cannot be shown</h2>
        <p>Nothing that was saved is lost.</p>
        <button className="button" onClick={() => this.setState({ problem: undefined })}>
          Try again
        </button>
        <Fold summary="The cause">{this.state.problem}</Fold>
      </main>
    );
  }
}
