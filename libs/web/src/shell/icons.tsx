/** Strokes on a grid of 24 by 24. */
const PATHS = {
  alert: 'M12 4 2.5 20h19zM12 10v4m0 3v.01',
  check: 'm5 12.5 4.5 4.5L19 7',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4v5l3 2',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  cross: 'm6 6 12 12M18 6 6 18',
  dash: 'M7 12h10',
  down: 'M12 5v14m-6-6 6 6 6-6',
  download: 'M12 4v11m-5-5 5 5 5-5M4 20h16',
  edit: 'm4 20 1-5L16 4l4 4L9 19zM14 6l4 4',
  file: 'M6 3h8l5 5v13H6zm7 0v6h6',
  half: 'M5 14c2.5-6 5-4 7-2s4.5 4 7-2',
  info: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 8v5m0-8v.01',
  left: 'M19 12H5m6-6-6 6 6 6',
  play: 'M7 4v16l13-8z',
  plus: 'M12 5v14M5 12h14',
  print: 'M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z',
  question: 'M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.2.8-2 1.5-2 3M12 19v.01',
  right: 'M5 12h14m-6-6 6 6-6 6',
  root: 'm3 13 3-1 3 7 5-14h7',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM20 20l-4.8-4.8',
  speech: 'M4 5h16v11H10l-4 4v-4H4z',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  unfold: 'm7 10 5 5 5-5',
  up: 'M12 19V5m-6 6 6-6 6 6',
  upload: 'M12 15V4M7 9l5-5 5 5M4 20h16',
  user: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21a8 6 0 0 1 16 0',
};

export type IconName = keyof typeof PATHS;

/** Decoration only: what it stands for must be said in words too. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
