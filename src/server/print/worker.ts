import type { Order } from '../../paper/order.ts';
import { print } from './print.ts';

export default async (order: Order): Promise<Uint8Array> => (await print(order)).pdf;
