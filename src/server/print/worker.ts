import type { Order } from '../../paper/order.ts';
import { giveWay } from '../give-way.ts';
import { print } from './print.ts';

giveWay();

export default async (order: Order): Promise<Uint8Array> => (await print(order)).pdf;
