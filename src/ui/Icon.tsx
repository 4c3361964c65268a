import type { ReactNode } from 'react';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  bell: 'M6 17v-6a6 6 0 0 1 12 0v6l1.5 1.5h-15zM10 21h4',
  book: 'M12 6.5C10 5 7 4.5 4 5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V5c-3-.5-6 0-8 1.5v13',
  bot: 'M6 9h12a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-6a2 2 0 0 1 2-2zM12 9V5M9 13v2M15 13v2',
  box: 'M3 5h18v5H3zM5 10v9h14v-9M10 14h4',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4',
  cap: 'M2 9.5L12 5l10 4.5L12 14zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9.5V15',
  branch: 'M3 17h18M6 17c5 0 5-10 11-10h4M17.5 3.5L21 7l-3.5 3.5',
  cards:
    'M10 4h8a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM4.5 8L3 8.5 6 21l4-1',
  chart: 'M4 20h16M7 16v-4M12 16V5M17 16V9',
  chat: 'M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z',
  check: 'M5 13l4.5 4.5L19 7',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3.5 2',
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  crown: 'M5 18L3.5 7.5l5 4L12 5l3.5 6.5 5-4L19 18z',
  die: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1',
  door: 'M13 4H5v16h8M10 12h11M17 8l4 4-4 4',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  end: 'M18 5v14M6 5l7 7-7 7',
  expand: 'M14 4h6v6M20 4l-7 7M10 20H4v-6M4 20l7-7',
  eye: 'M2.5 12C5 7.5 8 6 12 6s7 1.5 9.5 6c-2.5 4.5-5.5 6-9.5 6s-7-1.5-9.5-6zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
  eyeClosed: 'M3 10c2.5 3.5 5.5 5 9 5s6.5-1.5 9-5M6 13.5L4.5 16M12 15v3M18 13.5l1.5 2.5',
  flag: 'M6 21V4M6 5h13l-3.5 4.5L19 14H6',
  flask: 'M9 3h6M10 3v6l-5.5 9.5A1.7 1.7 0 0 0 6 21h12a1.7 1.7 0 0 0 1.5-2.5L14 9V3M7 15h10',
  forward: 'M9 5l7 7-7 7',
  friends:
    'M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 19c0-3 2.5-5 6-5s6 2 6 5M16 5.5a3 3 0 0 1 0 5M18 14.5c2 .7 3 2.3 3 4.5',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-4.5 5-4.5 13 0 18 4.5-5 4.5-13 0-18',
  graph: 'M4 4v16h16M7.5 15l3.5-5 3.5 3L20 6',
  keyboard:
    'M5 6h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM7.5 10h.1M12 10h.1M16.5 10h.1M8 14h8',
  link: 'M10 14l4-4M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11',
  log: 'M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1',
  menu: 'M4 7h16M4 12h16M4 17h16',
  minus: 'M5 12h14',
  moon: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
  mute: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5',
  pause: 'M8.5 5v14M15.5 5v14',
  pencil: 'M4 20l1-4.5L16 4.5l3.5 3.5-11 11zM14 7l3 3',
  phone: 'M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11.5 18h1',
  play: 'M7 5l12 7-12 7z',
  plus: 'M12 5v14M5 12h14',
  printer:
    'M7 8V3h10v5M7 17H5a2 2 0 0 1-2-2v-5a2 2 0 0 1 2-2h14a2 2 0 0 1 2 2v5a2 2 0 0 1-2 2h-2M7 13h10v8H7z',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20h.1M18 18h2v2',
  redo: 'M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H13',
  replay: 'M4 5v5h5M4.5 10A8 8 0 1 1 5 16M10.5 9.5l4 2.5-4 2.5z',
  send: 'M4 12L20 4l-5 16-3.5-6.5zM11.5 13.5L20 4',
  settings:
    'M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM9 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  shield: 'M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zM8.5 12l2.5 2.5 4.5-5',
  skip: 'M5 6l6 6-6 6M13 6l6 6-6 6',
  start: 'M6 5v14M18 5l-7 7 7 7',
  swap: 'M4 8h15l-4-4M20 16H5l4 4',
  sound: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9.5a4 4 0 0 1 0 5M18 6.5a8 8 0 0 1 0 11',
  tent: 'M2.5 20L12 4l9.5 16zM9 20l3-6 3 6',
  trophy:
    'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5c0 3 1.5 4.5 3.5 4.5M16 6h3.5c0 3-1.5 4.5-3.5 4.5M12 14v6M8.5 20h7',
  undo: 'M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  warning: 'M12 4l9 16H3zM12 10v4M12 17h.1',
  words:
    'M6 3h12a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM8 8h8M8 12h8M8 16h4',
  tv: 'M5 5h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM8 21h8',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** Its hotkeys, as `aria-keyshortcuts` names them. */
  keys?: string;
  onClick: () => void;
}

export function IconButton({ icon, label, keys, onClick }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      aria-keyshortcuts={keys}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
