import { svg } from './svg';

/** The guide's hand, with its fingertip at the top left corner. */
export const HAND_SVG = svg(
  '<g transform="translate(4 4) rotate(-38)" stroke="#3b2552" stroke-width="3.5">',
  '<path d="M-9 9a9 9 0 0 1 18 0v29c2-8 14-7 14 3 3-7 14-5 13 5 4-5 12-3 12 6v18q0 15-10 24H-1C-10 84-22 72-28 60c-4-10 8-15 13-7l6 8Z" fill="#fff"/>',
  '<path d="M9 38v14M23 41v12M36 46v9" fill="none" stroke-width="2.5"/>',
  '<rect x="-5" y="90" width="47" height="14" rx="6" fill="#ffc83d"/></g>',
);
