interface TableChange {
  readonly id: string;
  /** Standing answers are stored beside the log. */
  readonly part: 'log' | 'settings';
}

const channel = new BroadcastChannel('parlour.tables');

export const tellOtherTabs = (change: TableChange): void => channel.postMessage(change);

export function hearOtherTabs(hear: (change: TableChange) => void, signal: AbortSignal): void {
  channel.addEventListener('message', ({ data }) => hear(data as TableChange), { signal });
}
