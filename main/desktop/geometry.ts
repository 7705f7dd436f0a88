// Where the window goes, as arithmetic on rectangles.

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Size {
  x: number;
  y: number;
}

const PANE: Size = { width: 360, height: 720 };
const MARGIN = 16;
const SNAP_DISTANCE = 24;

const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

/** The nearest rectangle that lies wholly in the area. */
export function inside(area: Rect, rect: Rect): Rect {
  const width = Math.min(rect.width, area.width);
  const height = Math.min(rect.height, area.height);
  return {
    x: clamp(rect.x, area.x, area.x + area.width - width),
    y: clamp(rect.y, area.y, area.y + area.height - height),
    width,
    height,
  };
}

export const firstPlace = (area: Rect): Rect =>
  inside(area, { ...PANE, x: area.x + area.width - PANE.width - MARGIN, y: area.y + MARGIN });

/** Flush with each edge that it was left near, or over. */
export function snapped(area: Rect, rect: Rect): Rect {
  const along = (at: number, first: number, last: number): number => {
    if (at - first < SNAP_DISTANCE) return first;
    return last - at < SNAP_DISTANCE ? last : at;
  };
  return {
    ...rect,
    x: along(rect.x, area.x, area.x + area.width - rect.width),
    y: along(rect.y, area.y, area.y + area.height - rect.height),
  };
}

/** At another size, holding its top and whichever side is nearer the screen's edge. */
export function resized(area: Rect, rect: Rect, { width, height }: Size): Rect {
  const onTheRight = rect.x + rect.width / 2 > area.x + area.width / 2;
  return inside(area, { x: onTheRight ? rect.x + rect.width - width : rect.x, y: rect.y, width, height });
}
