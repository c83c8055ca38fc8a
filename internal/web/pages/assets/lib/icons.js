import {h} from './dom.js';

const STROKES = {
  d20: 'M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5L3 7l4 9-4 1M12 7h9l-4 9 4 1M7 16l5 6 5-6',
  swords: 'M4 4l13 13M20 4L7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3',
  shield: 'M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6z',
  undo: 'M8 5L3 10l5 5M3 10h11a5 5 0 010 10h-3',
  redo: 'M16 5l5 5-5 5M21 10H10a5 5 0 000 10h3',
  close: 'M6 6l12 12M18 6L6 18',
  up: 'M12 19V5M6 11l6-6 6 6',
  down: 'M12 5v14M6 13l6 6 6-6',
  minus: 'M5 12h14',
  plus: 'M12 5v14M5 12h14',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v6M14 11v6',
  sun: 'M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5',
  moon: 'M20 14A8 8 0 1110 4a6.5 6.5 0 0010 10z',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  bot: 'M5 9h14v10H5zM12 9V5M9 13v2M15 13v2',
  hidden: 'M3 12s3-6 9-6 9 6 9 6-3 6-9 6-9-6-9-6M4 4l16 16',
  pen: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  phone: 'M7 2h10v20H7zM11 18h2',
  enter: 'M20 5v8H5M9 9l-4 4 4 4',
};

/** A drawing that goes beside words, or in a button that has a label. @param {keyof typeof STROKES} name */
export const icon = name => h('svg.icon', {viewBox: '0 0 24 24', 'aria-hidden': true}, h('path', {d: STROKES[name]}));
