export const channels = (colour) => [colour >> 16, (colour >> 8) & 255, colour & 255];

/** The largest difference in any channel. */
export const apart = (a, b) => Math.max(...channels(a).map((value, i) => Math.abs(value - channels(b)[i])));

/** Greys, and the near-greys of text and frames, are not. */
export const isColourful = (colour) => Math.max(...channels(colour)) - Math.min(...channels(colour)) > 60;

/** How many pixels differ between two pictures of one size. */
export function differences(a, b) {
  const others = b.flat();
  return a.flat().filter((colour, i) => apart(colour, others[i]) > 8).length;
}
