// A net as it is shipped: 16 bits a weight, in base 64.
import { Net } from './net.ts';

const LARGEST = 32_767;

interface PackedNumbers {
  /** What one step of the 16 bits is worth. */
  readonly step: number;
  readonly base64: string;
}

export type Weights = readonly { weights: PackedNumbers; biases: PackedNumbers }[];

export const packNet = ({ layers }: Net): Weights =>
  layers.map(({ weights, biases }) => ({ weights: pack(weights), biases: pack(biases) }));

export const unpackNet = (layers: Weights): Net =>
  new Net(
    layers.map(({ weights, biases }) => ({ weights: unpack(weights), biases: unpack(biases) })),
  );

function pack(numbers: Float64Array): PackedNumbers {
  const step = numbers.reduce((most, number) => Math.max(most, Math.abs(number)), 0) / LARGEST || 1;
  const data = new DataView(new ArrayBuffer(2 * numbers.length));
  numbers.forEach((number, at) => data.setInt16(2 * at, Math.round(number / step)));
  const letters = Array.from(new Uint8Array(data.buffer), (byte) => String.fromCharCode(byte));
  return { step, base64: btoa(letters.join('')) };
}

function unpack({ step, base64 }: PackedNumbers): Float64Array {
  const data = new DataView(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)).buffer);
  return Float64Array.from(
    { length: data.byteLength / 2 },
    (_, at) => step * data.getInt16(2 * at),
  );
}
