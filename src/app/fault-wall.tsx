import { Component, type ReactNode } from 'react';
import { Button } from '@/ui/controls/button';

interface Props {
  /** What the ST would call the part inside. */
  name: string;
  children: ReactNode;
}

/** Keeps a fault in one part of the screen from taking the rest with it. */
export class FaultWall extends Component<Props, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { fault: error instanceof Error ? error.message : String(error) };
  }

  override render() {
    if (this.state.fault === undefined) return this.props.children;
    return (
      <div role="alert" className="card m-4 flex flex-col items-start gap-2">
        <h2 className="text-xl">{this.props.name} has stopped working</h2>
        <p>The chronicle is unharmed and its clocks are still running. If this began with your last action, undo it.</p>
        <p className="text-soft">{this.state.fault}</p>
        <Button onClick={() => this.setState({ fault: undefined })}>Try again</Button>
      </div>
    );
  }
}
