import { create } from 'qrcode';
import { useMemo, type ReactNode } from 'react';

/** The blank border that scanners need, in modules. */
const QUIET_ZONE = 4;

export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, data } = useMemo(() => create(text).modules, [text]);
  const squares = [...data].map((isDark, index) =>
    isDark
      ? `M${(index % size) + QUIET_ZONE} ${Math.floor(index / size) + QUIET_ZONE}h1v1h-1z`
      : '',
  );
  const side = size + 2 * QUIET_ZONE;
  return (
    <svg viewBox={`0 0 ${side} ${side}`} role="img" aria-label={label} shapeRendering="crispEdges">
      <rect width={side} height={side} fill="#fff" />
      <path d={squares.join('')} fill="#1c1420" />
    </svg>
  );
}
