import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inside, resized, snapped } from './geometry';

const at = fc.integer({ min: -8000, max: 8000 });
const size = fc.integer({ min: 1, max: 4000 });
const rect = fc.record({ x: at, y: at, width: size, height: size });
const SCREEN = { x: -1920, y: 30, width: 1920, height: 1050 };

test('any window is brought wholly onto any screen, and then stays put', () => {
  const check = (area, window) => {
    const placed = inside(area, window);
    expect(placed.x).toBeGreaterThanOrEqual(area.x);
    expect(placed.y).toBeGreaterThanOrEqual(area.y);
    expect(placed.x + placed.width).toBeLessThanOrEqual(area.x + area.width);
    expect(placed.y + placed.height).toBeLessThanOrEqual(area.y + area.height);
    expect(inside(area, placed)).toEqual(placed);
  };
  fc.assert(fc.property(rect, rect, check), { seed: 1 });
});

test('a window snaps to the edges that it is near or over, and to no other', () => {
  const pane = { width: 360, height: 500 };
  expect(snapped(SCREEN, { ...pane, x: -370, y: 10 })).toEqual({ ...pane, x: -360, y: 30 });
  expect(snapped(SCREEN, { ...pane, x: -900, y: 570 })).toEqual({ ...pane, x: -900, y: 580 });
  expect(snapped(SCREEN, { ...pane, x: -900, y: 300 })).toEqual({ ...pane, x: -900, y: 300 });
});

test('a band keeps to the side of the pane that is nearer the edge', () => {
  const band = { width: 120, height: 34 };
  expect(resized(SCREEN, { x: -400, y: 50, width: 360, height: 500 }, band)).toEqual({
    ...band,
    x: -160,
    y: 50,
  });
  expect(resized(SCREEN, { x: -1900, y: 50, width: 360, height: 500 }, band)).toEqual({
    ...band,
    x: -1900,
    y: 50,
  });
});
