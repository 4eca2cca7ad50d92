import './pictures.css';

const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

const SPEAKER = 'M3 9.5h3l5-4.5v14l-5-4.5H3Z';

/** In a 24 × 24 box: `line` is drawn with a thick round pen, `solid` is filled. */
const GLYPHS = {
  play: { solid: 'M7 4 20 12 7 20Z' },
  next: { line: 'M4 12h16M13 5l7 7-7 7' },
  back: { line: 'M20 12H4M11 5l-7 7 7 7' },
  home: { solid: 'M12 3 2.5 11.5H5V21h4.5v-6.5h5V21H19v-9.5h2.5Z' },
  pause: { solid: 'M6 4.5h3v15H6ZM15 4.5h3v15h-3Z' },
  check: { line: 'm4 13 5.5 5.5L20 6' },
  close: { line: 'm5.5 5.5 13 13m0-13-13 13' },
  plus: { line: 'M12 4.5v15M4.5 12h15' },
  minus: { line: 'M4.5 12h15' },
  undo: { line: 'M8.5 4 4 8.5 8.5 13M4 8.5h10.5a5.7 5.7 0 0 1 0 11.5H9' },
  again: { line: 'M19.5 15A8 8 0 1 1 17 6', solid: 'M21 3.5V10h-6.5Z' },
  speaker: { solid: SPEAKER, fine: 'M15.2 9a4.5 4.5 0 0 1 0 6M18.5 5.5a9.5 9.5 0 0 1 0 13' },
  mute: { solid: SPEAKER, fine: 'm16 9 6 6m0-6-6 6' },
  microphone: { solid: 'M9.5 5.5a2.5 2.5 0 0 1 5 0V11a2.5 2.5 0 0 1-5 0Z', fine: 'M5 11a7 7 0 0 0 14 0M12 18v3.5' },
  stop: { solid: 'M6 6h12v12H6Z' },
  help: { line: 'M7.5 8c0-6 9.5-6 9.5 0 0 3.5-5 3.5-5 7', solid: circle(12, 20.5, 1.1) },
  adult: {
    solid: `${circle(8.5, 4.5, 2.3)}M4.5 22V13c0-4 8-4 8 0v9Z${circle(18.5, 12, 1.6)}M16.5 22v-3.5c0-2.5 4-2.5 4 0V22Z`,
  },
  settings: {
    line: `${circle(12, 12, 5.3)}M12 2.8v3M12 18.2v3M2.8 12h3M18.2 12h3M5.5 5.5l2 2M16.5 16.5l2 2M5.5 18.5l2-2M16.5 7.5l2-2`,
  },
  lock: { solid: 'M5.5 11.5h13V21h-13Z', fine: 'M8 11V7a4 4 0 0 1 8 0v4' },
  eye: { fine: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0Z', solid: circle(12, 12, 2.5) },
  skip: { solid: 'M4.5 5 14 12l-9.5 7ZM18.5 5h1v14h-1Z' },
  robot: {
    fine: 'M7 8h10q3 0 3 3v7q0 3-3 3H7q-3 0-3-3v-7q0-3 3-3ZM12 8V4M10 17.3h4M1.5 13v3M22.5 13v3',
    solid: circle(9, 13, 0.6) + circle(15, 13, 0.6) + circle(12, 3, 0.9),
  },
  child: {
    fine: `${circle(12, 12.5, 9)}M8.5 15.5q3.5 3 7 0M12 3.5q-2 3.5 1.5 3.5`,
    solid: circle(8.7, 11.3, 0.4) + circle(15.3, 11.3, 0.4),
  },
  team: {
    solid: `${circle(12, 6.5, 2.4)}${circle(4, 9.5, 1.6)}${circle(20, 9.5, 1.6)}M8.5 20v-4.5c0-4 7-4 7 0V20ZM2 20v-3q0-2 3-2v5ZM22 20v-3q0-2-3-2v5Z`,
  },
  map: { fine: 'm3 6 6-2.5L15 6l6-2.5V18l-6 2.5L9 18l-6 2.5ZM9 3.5V18M15 6v14.5' },
  die: {
    fine: 'M7 3h10q4 0 4 4v10q0 4-4 4H7q-4 0-4-4V7q0-4 4-4Z',
    solid: circle(8, 16, 0.7) + circle(12, 12, 0.7) + circle(16, 8, 0.7),
  },
  tablet: { fine: 'M5 4.5h14q3 0 3 3v9q0 3-3 3H5q-3 0-3-3v-9q0-3 3-3Z', solid: circle(18, 12, 0.4) },
  globe: { fine: `${circle(12, 12, 9.5)}M2.5 12h19M12 2.5c-5.5 5-5.5 14 0 19 5.5-5 5.5-14 0-19` },
  fullscreen: { line: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5' },
  'new-tab': { fine: 'M10 5H7Q4 5 4 8v9q0 3 3 3h9q3 0 3-3v-3M11 13 21 3M15 3h6v6' },
  helped: { fine: 'M7 14V5.5M10.7 12V3M14.3 12V3.5M18 14V6.5M7 17l-3.5-4.5', solid: 'M7 12h11v4c0 7-9 7-11 1Z' },
  hop: { line: 'M3 18C4 4 17 3 20 15', solid: 'M15.5 14.5 21 21l2-8Z' },
  count: {
    solid: `${circle(4.5, 4, 1.7)}${circle(12, 4, 1.7)}${circle(19.5, 4, 1.7)}M10.5 16h7.5v2c0 6-8 6-9.5 0Z`,
    fine: 'M12 17V9.5',
  },
  clock: { fine: `${circle(12, 12, 9.5)}M12 6.5V12l3.5 2.5` },
  warning: { fine: 'M12 3 22 20.5H2ZM12 10v3.5M12 17.2v.1' },
  sparkle: { solid: 'M10 5q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8ZM19 2.5l.6 1.9 1.9.6-1.9.6-.6 1.9-.6-1.9-1.9-.6 1.9-.6Z' },
  print: { fine: 'M7 8V3h10v5M7 17H5q-2 0-2-2v-5q0-2 2-2h14q2 0 2 2v5q0 2-2 2h-2M7 13.5h10V21H7Z' },
  up: { line: 'm5 15 7-7 7 7' },
  down: { line: 'm5 9 7 7 7-7' },
  pencil: { fine: 'M3.5 20.5 5 15 16.5 3.5l4 4L9 19ZM14 6l4 4' },
  calendar: { fine: 'M6 5h12q3 0 3 3v10q0 3-3 3H6q-3 0-3-3V8q0-3 3-3ZM3 10.5h18M8 2.5V6M16 2.5V6' },
  drop: { line: 'M12 2.5v9M8 8l4 4 4-4', solid: 'M4 16h16q-1 6-8 6t-8-6Z' },
} satisfies Record<string, Drawing>;

interface Drawing {
  readonly line?: string;
  /** Drawn with a thinner pen, where there is detail. */
  readonly fine?: string;
  readonly solid?: string;
}

export type GlyphName = keyof typeof GLYPHS;

export function Glyph({ name }: { readonly name: GlyphName }) {
  const { line, fine, solid }: Drawing = GLYPHS[name];
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {line && <path d={line} fill="none" stroke-width="3.4" />}
      {fine && <path d={fine} fill="none" stroke-width="2.4" />}
      {solid && <path d={solid} fill="currentColor" stroke-width="2" />}
    </svg>
  );
}
