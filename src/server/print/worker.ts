import { InputError } from '../../engine/input-error.ts';
import type { Order } from '../../paper/order.ts';
import type { Refusal } from '../../table/messages.ts';
import { print } from './print.ts';

/** An error loses its class on the way out of a thread, so a refusal is returned. */
export default (order: Order): Promise<Uint8Array | Refusal> =>
  print(order).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    return { error: { code: error.code, message: error.message } };
  });
